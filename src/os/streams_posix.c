#define _XOPEN_SOURCE 700 // NOLINT: the C library asks for this name

#include "os/streams.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <unistd.h>

static StreamState outcome(ssize_t count, size_t *size) {
    *size = count > 0 ? (size_t)count : 0;
    if (count > 0)
        return STREAM_READY;
    return count < 0 && (errno == EINTR || errno == EAGAIN) ? STREAM_WAITING : STREAM_ENDED;
}

StreamState os_stream_read(char *bytes, size_t *size, int wait_ms) {
#ifdef __EMSCRIPTEN__
    return outcome(0, size); /* a page has no standard input */
#endif
    if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, wait_ms) > 0)
        return outcome(read(STDIN_FILENO, bytes, *size), size);
    *size = 0;
    return STREAM_WAITING;
}

StreamState os_stream_write(const char *bytes, size_t *size, int wait_ms) {
    struct pollfd out = {.fd = STDOUT_FILENO, .events = POLLOUT};
    if (poll(&out, 1, wait_ms) <= 0) {
        *size = 0;
        return STREAM_WAITING;
    }
    if (*size == 0)
        return out.revents & (POLLERR | POLLHUP) ? STREAM_ENDED : STREAM_READY;
    /* A pipe that has room has it for this much. */
    return outcome(write(STDOUT_FILENO, bytes, *size < PIPE_BUF ? *size : PIPE_BUF), size);
}

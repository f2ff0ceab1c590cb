#define _XOPEN_SOURCE 700 // NOLINT: the C library asks for this name

#include "os/os.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <sched.h>
#include <unistd.h>

/* Waking from sleep can take longer than a quick program takes to answer. So a wait for input first
   spins for this long, yielding the CPU on each turn. */
static const double SPIN_SECONDS = 2e-4;

static bool has_input(int wait_ms) {
    struct pollfd in = {.fd = STDIN_FILENO, .events = POLLIN};
    const double until = os_steady_clock() + SPIN_SECONDS;
    while (wait_ms > 0 && poll(&in, 1, 0) == 0 && os_steady_clock() < until)
        sched_yield();
    return poll(&in, 1, wait_ms) > 0;
}

static StreamState transfer_result(ssize_t count, size_t *size) {
    *size = count > 0 ? (size_t)count : 0;
    if (count > 0)
        return STREAM_READY;
    return count < 0 && (errno == EINTR || errno == EAGAIN) ? STREAM_WAITING : STREAM_ENDED;
}

StreamState os_stdin_read(char *bytes, size_t *size, int wait_ms) {
#ifdef __EMSCRIPTEN__
    return transfer_result(0, size); /* a page has no standard input */
#endif
    if (has_input(wait_ms))
        return transfer_result(read(STDIN_FILENO, bytes, *size), size);
    *size = 0;
    return STREAM_WAITING;
}

StreamState os_stdout_write(const char *bytes, size_t *size, int wait_ms) {
    struct pollfd out = {.fd = STDOUT_FILENO, .events = POLLOUT};
    if (poll(&out, 1, wait_ms) <= 0) {
        *size = 0;
        return STREAM_WAITING;
    }
    if (*size == 0)
        return out.revents & (POLLERR | POLLHUP) ? STREAM_ENDED : STREAM_READY;
    /* A pipe that polls as writable takes PIPE_BUF bytes without blocking. */
    return transfer_result(write(STDOUT_FILENO, bytes, *size < PIPE_BUF ? *size : PIPE_BUF), size);
}

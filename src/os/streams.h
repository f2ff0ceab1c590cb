/* Standard input and output, for talking to another program without ever hanging on it. They go
   past the C library's buffers. Each call waits at most `wait_ms`, which may be 0. */
#ifndef PONG_OS_STREAMS_H
#define PONG_OS_STREAMS_H

#include <stddef.h>

typedef enum {
    STREAM_READY,
    STREAM_WAITING, /* nothing happened in that time, or a signal came */
    STREAM_ENDED    /* the other end has gone */
} StreamState;

/* Reads up to `*size` bytes, and sets that to how many came. */
StreamState os_stdin_read(char *bytes, size_t *size, int wait_ms);

/* Takes up to `*size` bytes to write, and sets that to how many. With none, it only asks whether
   all that it took is out, and there is room for more. */
StreamState os_stdout_write(const char *bytes, size_t *size, int wait_ms);

#endif

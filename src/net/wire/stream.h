/* A socket, with what has come from it and what is yet to go. */
#ifndef PONG_NET_WIRE_STREAM_H
#define PONG_NET_WIRE_STREAM_H

#include "net/wire/http.h"
#include "net/wire/limits.h"
#include "os/os.h"
#include "os/sockets.h"

typedef struct {
    Socket socket;
    bool ended;            /* nothing more will come, though `in` may still hold something */
    bool is_shutting_down; /* nothing more may be written */
    size_t in_start, in_end, out_size;
    uint8_t in[HEAD_LIMIT], out[OUTPUT_BYTES];
} SocketStream;

void stream_open(SocketStream *stream, Socket socket);
void stream_close(SocketStream *stream);

/* Adds what has come to `in`, as far as there is space. */
void stream_fill(SocketStream *stream);

/* Sends all of it, now or in later flushes, or else returns false and sends none. */
bool stream_write(SocketStream *stream, const uint8_t *bytes, size_t size);
PRINTF_LIKE(2) void stream_print(SocketStream *stream, const char *format, ...); /* a head */
void stream_flush(SocketStream *stream);

/* Hangs up once all is sent. To close instead, with bytes unread, could destroy those sent. */
void stream_shutdown(SocketStream *stream);

#endif

/* One WebSocket after its handshake, at either end. It answers pings and closes by itself, pings
   when it is quiet, and reads no faster than limits.h allows. */
#ifndef PONG_NET_WIRE_LANE_H
#define PONG_NET_WIRE_LANE_H

#include "base/error.h"
#include "net/wire/limits.h"
#include "net/wire/websocket.h"
#include "os/os.h"
#include "os/sockets.h"

/* A socket, with what has come from it and what is yet to go. */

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
PRINTF_LIKE(2) void stream_print(SocketStream *stream, const char *format, ...); /* a head */
void stream_flush(SocketStream *stream);

/* Hangs up once all is sent. To close instead, with bytes unread, could destroy those sent. */
void stream_shutdown(SocketStream *stream);

typedef struct {
    double received_at, pinged_at;
    RateLimiter limiter;
    bool is_throttled; /* it has had its share for now, so there is no use in reading */
    int close_code;    /* that the other end gave, or 0 */
    uint32_t masks;    /* a client's generator of them; 0 at a server */
    SocketStream stream;
    WsFrameReader reader;
} Lane;

/* Begins on a stream that is open already. `masks` is 0 at a server, and random at a client. */
void lane_begin(Lane *lane, uint32_t masks, double now);

/* Takes the next text or binary message from what the stream holds. When there is none, it ends
   the lane if the stream has ended or has been silent for `timeout` seconds. */
bool lane_receive(Lane *lane, WsFrame *message, double now, double timeout);

/* A message that finds the lane full is lost. A text must not be, so that ends the lane. */
void lane_send(Lane *lane, const uint8_t *bytes, size_t size);
void lane_send_text(Lane *lane, const char *text);

void lane_close(Lane *lane, int code);
bool lane_is_open(const Lane *lane);

#endif

/* A lane is one WebSocket after its handshake, at a client or a server. It answers ping and close
   frames itself, pings when idle, and reads no faster than limits.h allows. It sits on a
   SocketStream, which also carries the HTTP handshake. */
#ifndef PONG_NET_WIRE_LANE_H
#define PONG_NET_WIRE_LANE_H

#include "base/error.h"
#include "net/wire/limits.h"
#include "net/wire/websocket.h"
#include "os/os.h"
#include "os/sockets.h"

/* A non-blocking socket with input and output buffers. */
typedef struct {
    Socket socket;
    bool ended;            /* nothing more will come, though `in` may still hold something */
    bool is_shutting_down; /* nothing more may be written */
    size_t in_start, in_end, out_size;
    uint8_t in[HEAD_LIMIT], out[OUTPUT_BYTES];
} SocketStream;

void stream_open(SocketStream *stream, Socket socket);
void stream_close(SocketStream *stream);

/* Reads from the socket into `in`, as far as there is space. */
void stream_fill(SocketStream *stream);

/* Queues an HTTP head and tries to send it. If `out` has no room for it all, it is dropped. */
PRINTF_LIKE(2) void stream_print(SocketStream *stream, const char *format, ...);

/* Sends as much of `out` as the socket will take. */
void stream_flush(SocketStream *stream);

/* Shuts down the sending side once `out` is empty. Closing a socket that has unread bytes would
   reset the connection instead, and could lose what was sent. */
void stream_shutdown(SocketStream *stream);

typedef struct {
    double received_at, pinged_at;
    RateLimiter limiter;
    bool is_throttled; /* over its rate limit, so do not poll it for reading */
    int close_code;    /* from the other end's close frame, or 0 */
    uint32_t masks;    /* the state of a client's mask generator; 0 at a server */
    SocketStream stream;
    WsFrameReader reader;
} Lane;

/* `lane->stream` must be open. `masks` is 0 at a server, and random and not 0 at a client. */
void lane_begin(Lane *lane, uint32_t masks, double now);

/* Takes the next text or binary message from what the stream holds. When there is none, it ends
   the lane if the stream has ended or has been silent for `timeout` seconds. */
bool lane_receive(Lane *lane, WsFrame *message, double now, double timeout);

/* If the output buffer is full, a binary message is dropped, and lane_send returns false. A text
   message must not be lost, so the lane is shut down instead. */
bool lane_send(Lane *lane, const uint8_t *bytes, size_t size);
void lane_send_text(Lane *lane, const char *text);

void lane_close(Lane *lane, int code);
bool lane_is_open(const Lane *lane);

#endif

/* WebSocket frames (RFC 6455), with no extensions, for messages of at most MESSAGE_LIMIT bytes.
   There are no sockets here. */
#ifndef PONG_NET_WIRE_WEBSOCKET_H
#define PONG_NET_WIRE_WEBSOCKET_H

#include "base/checksum.h"
#include "net/link.h"

#include <stdbool.h>

/* The head of an HTTP/1 request or response: as much of it as we need. There are no sockets
   here. */

enum { HEAD_LIMIT = 8192, HEAD_VALUE_SIZE = 160, HANDSHAKE_KEY_BYTES = 16 };

typedef enum { HEAD_PARTIAL, HEAD_COMPLETE, HEAD_MALFORMED, HEAD_TOO_LONG } HttpHeadState;

/* Each text is printable ASCII. One that is missing, or too long for its place, is empty. */
typedef struct {
    size_t size; /* with the empty line that ends it */
    int status;  /* of a response; 0 for a request */
    char method[HEAD_VALUE_SIZE];
    char path[HEAD_VALUE_SIZE]; /* without a query */
    bool upgrade;               /* to a WebSocket */
    char version[HEAD_VALUE_SIZE], key[HEAD_VALUE_SIZE],
        accept[HEAD_VALUE_SIZE];         /* Sec-WebSocket- */
    char forwarded_for[HEAD_VALUE_SIZE]; /* the last, which is the one that our proxy added */
    char if_none_match[HEAD_VALUE_SIZE]; /* the entity tags of the copies that it has */
    bool accepts_gzip;
} HttpHead;

/* Takes the cookies out of a request's head, or out of as much of it as has come, and returns the
   size that is left. We set none, but a browser sends those of every program on the same host. */
size_t http_drop_cookies(uint8_t *bytes, size_t size);

/* Reads from the first byte that has come, each time. `head` is of use only if it is whole. */
HttpHeadState http_read_head(const uint8_t *bytes, size_t size, HttpHead *head);

/* The Sec-WebSocket-Accept that answers a HttpHead's key. */
void http_accept_key(const char *key, char accept[BASE64_SIZE(SHA1_SIZE)]);

enum { MASK_SIZE = 4, FRAME_LIMIT = MESSAGE_LIMIT + 14 };
enum { CLOSE_NORMAL = 1000, CLOSE_BAD_FRAME = 1002, CLOSE_NO_CODE = 1005, CLOSE_TOO_LARGE = 1009 };

/* The numbers are the protocol's. */
typedef enum {
    FRAME_CONTINUATION = 0, /* of a message that is not yet whole */
    FRAME_TEXT = 1,
    FRAME_BINARY = 2,
    FRAME_CLOSE = 8,
    FRAME_PING = 9,
    FRAME_PONG = 10,
    FRAME_FAULT = 16 /* ours: the other end broke the rules, and nothing more may be read */
} WsOpcode;

typedef struct {
    WsOpcode kind;
    const uint8_t *bytes; /* good until the next is read */
    size_t size;
    int code; /* of a close, or the one with which to close after a fault */
} WsFrame;

typedef struct {
    bool masked;   /* a client's frames must be, and a server's must not */
    WsOpcode kind; /* of the message being put together, or FRAME_CONTINUATION if there is none */
    size_t size;
    uint8_t message[MESSAGE_LIMIT];
} WsFrameReader;

/* Reads one frame, unmasking it in place, and returns its length, or 0 if more must come first.
   FRAME_LIMIT bytes are always enough. */
size_t ws_frame_read(WsFrameReader *reader, uint8_t *bytes, size_t size, WsFrame *frame);

/* Writes a whole message or a control frame, and returns its length. A server's mask is NULL. */
size_t ws_frame_write(const WsFrame *frame, const uint8_t mask[MASK_SIZE],
                      uint8_t out[FRAME_LIMIT]);

/* Is it this text message? */
bool ws_frame_is_text(const WsFrame *frame, const char *text);

#endif

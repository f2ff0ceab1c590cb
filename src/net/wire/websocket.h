/* Parses HTTP/1 heads, and reads and writes WebSocket frames (RFC 6455) with no extensions, for
   messages of at most MESSAGE_LIMIT bytes. It works on buffers, and uses no sockets. */
#ifndef PONG_NET_WIRE_WEBSOCKET_H
#define PONG_NET_WIRE_WEBSOCKET_H

#include "base/base64.h"
#include "base/checksum.h"
#include "net/link.h"

#include <stdbool.h>

enum { HEAD_LIMIT = 8192, HEAD_VALUE_SIZE = 160, HANDSHAKE_KEY_BYTES = 16 };

typedef enum { HEAD_PARTIAL, HEAD_COMPLETE, HEAD_MALFORMED, HEAD_TOO_LONG } HttpHeadState;

/* The fields that we use from the head of a request or a response. A string is empty if its field
   is missing, too long, or not printable ASCII. */
typedef struct {
    size_t size; /* with the empty line that ends it */
    int status;  /* of a response; 0 for a request */
    char method[HEAD_VALUE_SIZE];
    char path[HEAD_VALUE_SIZE]; /* without a query */
    bool upgrade;               /* to a WebSocket */
    /* Sec-WebSocket-Version, -Key and -Accept. */
    char version[HEAD_VALUE_SIZE], key[HEAD_VALUE_SIZE], accept[HEAD_VALUE_SIZE];
    char forwarded_for[HEAD_VALUE_SIZE]; /* the last address, which our proxy added */
    char if_none_match[HEAD_VALUE_SIZE]; /* the ETags of the client's cached copies */
    bool accepts_gzip;
} HttpHead;

/* Removes the Cookie fields from a head, which may be incomplete, and returns the new size. We set
   no cookies, but a browser sends those of every other server on the same host. */
size_t http_drop_cookies(uint8_t *bytes, size_t size);

/* Parses from the start on every call. `head` is valid only after HEAD_COMPLETE. */
HttpHeadState http_read_head(const uint8_t *bytes, size_t size, HttpHead *head);

/* Computes the Sec-WebSocket-Accept value for a Sec-WebSocket-Key. */
void http_accept_key(const char *key, char accept[BASE64_SIZE(SHA1_SIZE)]);

enum { MASK_SIZE = 4, FRAME_LIMIT = MESSAGE_LIMIT + 14 };
enum { CLOSE_NORMAL = 1000, CLOSE_BAD_FRAME = 1002, CLOSE_NO_CODE = 1005, CLOSE_TOO_LARGE = 1009 };

/* The values are RFC 6455's opcodes. */
typedef enum {
    FRAME_CONTINUATION = 0, /* of a message that is not yet whole */
    FRAME_TEXT = 1,
    FRAME_BINARY = 2,
    FRAME_CLOSE = 8,
    FRAME_PING = 9,
    FRAME_PONG = 10,
    FRAME_FAULT = 16 /* not an opcode: a protocol error, after which reading must stop */
} WsOpcode;

typedef struct {
    WsOpcode kind;
    const uint8_t *bytes; /* valid until the next frame is read, or the input is changed */
    size_t size;
    int code; /* a close frame's code, or the code to close with after a fault */
} WsFrame;

typedef struct {
    /* Only for a message that comes in several frames. As few do, it seldom takes real memory. */
    uint8_t message[MESSAGE_LIMIT];
    bool masked;   /* true at a server: only a client's frames are masked */
    WsOpcode kind; /* of the message being put together, or FRAME_CONTINUATION if there is none */
    size_t size;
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

/* The head of an HTTP/1 request or response: as much of it as we need. There are no sockets
   here. */
#ifndef PONG_NET_WIRE_HTTP_H
#define PONG_NET_WIRE_HTTP_H

#include "base/digest.h"

#include <stdbool.h>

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

#endif

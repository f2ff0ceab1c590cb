#include "net/wire/answer.h"

#include <inttypes.h>
#include <string.h>

static void begin_response(SocketStream *stream, const char *status, const char *fields,
                           const HttpBody *body) {
    stream_print(stream,
                 "HTTP/1.1 %s\r\n%sContent-Type: %s\r\nContent-Length: %lu\r\n"
                 "Cache-Control: no-cache\r\nX-Content-Type-Options: nosniff\r\n"
                 "Referrer-Policy: no-referrer\r\nConnection: close\r\n\r\n",
                 status, fields, body->type, (unsigned long)body->size);
}

static void refuse_with(SocketStream *stream, const char *status, const char *fields,
                        const char *text, HttpBody *body) {
    *body = (HttpBody){"text/plain", (const uint8_t *)text, .size = strlen(text)};
    begin_response(stream, status, fields, body);
}

static void refuse(SocketStream *stream, const char *status, const char *fields, HttpBody *body) {
    refuse_with(stream, status, fields, "Pong has no such page. Ask the host for the whole link.\n",
                body);
}

/* A browser asks again each time, with the tag of its copy, and gets no body if that still holds.
 */
static void send_file(SocketStream *stream, const HttpHead *head, HttpBody *body) {
    char tag[32];
    char fields[128];
    if (body->checksum == 0) {
        begin_response(stream, "200 OK", "", body);
        return;
    }
    (void)snprintf(tag, sizeof tag, "\"%08" PRIx32 "%s\"", body->checksum,
                   body->is_gzipped ? "-gzip" : "");
    const bool has_it = strstr(head->if_none_match, tag) || strcmp(head->if_none_match, "*") == 0;
    (void)snprintf(fields, sizeof fields, "ETag: %s\r\nVary: Accept-Encoding\r\n%s", tag,
                   body->is_gzipped ? "Content-Encoding: gzip\r\n" : "");
    begin_response(stream, has_it ? "304 Not Modified" : "200 OK", fields, body);
    if (has_it)
        body->size = 0;
}

static bool accept_lane(SocketStream *stream, const HttpHead *head, HttpBody *body,
                        SeatRequest *request) {
    char accept[BASE64_SIZE(SHA1_SIZE)];
    if (strcmp(head->version, "13") != 0 ||
        strlen(head->key) != BASE64_SIZE(HANDSHAKE_KEY_BYTES) - 1) {
        refuse(stream, "400 Bad Request", "Sec-WebSocket-Version: 13\r\n", body);
        return false;
    }
    if (!seat_request_parse(request, head->path)) {
        refuse(stream, "404 Not Found", "", body);
        return false;
    }
    http_accept_key(head->key, accept);
    stream_print(stream,
                 "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\n"
                 "Connection: Upgrade\r\nSec-WebSocket-Accept: %s\r\n\r\n",
                 accept);
    return true;
}

/* A chat program may take the punctuation after a link for a part of it. */
static bool redirect_to_code(SocketStream *stream, const char *path, HttpBody *body) {
    const size_t length = path[0] == '/' ? secret_length(path + 1, CODE_LENGTH) : 0;
    const char *rest = path + 1 + length;
    char field[SECRET_SIZE + 16];
    if (length == 0 || (rest[strspn(rest, "/.,;:!)]'*_~")] && rest[0] != '%'))
        return false;
    (void)snprintf(field, sizeof field, "Location: /%.*s\r\n", (int)length, path + 1);
    refuse(stream, "302 Found", field, body);
    return true;
}

bool answer_request(SocketStream *stream, HttpHeadState state, const HttpHead *head,
                    const Site *site, HttpBody *body, SeatRequest *request) {
    const bool head_only = strcmp(head->method, "HEAD") == 0;
    if (state == HEAD_TOO_LONG)
        refuse_with(
            stream, "431 Request Header Fields Too Large", "",
            "This request is too long. Try a shorter address, or clear this host's cookies.\n",
            body);
    else if (state != HEAD_COMPLETE || head->status != 0)
        refuse(stream, "400 Bad Request", "", body);
    else if (!head_only && strcmp(head->method, "GET") != 0)
        refuse(stream, "405 Method Not Allowed", "Allow: GET, HEAD\r\n", body);
    else if (head->upgrade && !head_only)
        return accept_lane(stream, head, body, request);
    else if (site_find(site, head->path, head->accepts_gzip, body))
        send_file(stream, head, body);
    else if (!redirect_to_code(stream, head->path, body))
        refuse(stream, "404 Not Found", "", body);
    if (head_only)
        body->size = 0;
    return false;
}

#include "net/wire/websocket.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    const uint8_t *start, *end;
} Span;

static size_t length_of(Span span) {
    return (size_t)(span.end - span.start);
}

static Span trimmed(Span span) {
    while (span.start < span.end && *span.start <= ' ')
        span.start++;
    while (span.start < span.end && span.end[-1] <= ' ')
        span.end--;
    return span;
}

/* Returns what comes before the first `mark`, or all, and leaves what comes after it. */
static Span cut(Span *rest, char mark) {
    const uint8_t *found = memchr(rest->start, mark, length_of(*rest));
    const Span first = {rest->start, found ? found : rest->end};
    rest->start = found ? found + 1 : rest->end;
    return first;
}

static Span last_in_list(Span list) {
    Span last = cut(&list, ',');
    while (list.start < list.end)
        last = cut(&list, ',');
    return trimmed(last);
}

/* Ignores case. `word` must be in lower case. */
static bool span_equals(Span span, const char *word) {
    for (; span.start < span.end && *word; span.start++, word++) {
        if (tolower(*span.start) != *word)
            return false;
    }
    return span.start == span.end && !*word;
}

static void copy_value(Span span, char word[HEAD_VALUE_SIZE]) {
    size_t length = length_of(span) < HEAD_VALUE_SIZE ? length_of(span) : 0;
    for (size_t i = 0; i < length; i++) {
        if (span.start[i] < ' ' || span.start[i] > '~')
            length = 0;
    }
    memcpy(word, span.start, length);
    word[length] = '\0';
}

static bool is_version(Span span) {
    return span_equals(span, "http/1.1") || span_equals(span, "http/1.0");
}

static bool read_first_line(Span line, HttpHead *head) {
    const Span first = cut(&line, ' ');
    Span second = cut(&line, ' ');
    if (!is_version(first)) {
        copy_value(first, head->method);
        copy_value(cut(&second, '?'), head->path);
        return is_version(line);
    }
    for (size_t i = 0; i < 3 && length_of(second) == 3 && isdigit(second.start[i]); i++)
        head->status = head->status * 10 + second.start[i] - '0';
    return head->status >= 100;
}

/* For an Accept-Encoding such as "br, gzip;q=0.5, *;q=0", where a weight of 0 is a refusal. */
static bool allows_gzip(Span list) {
    bool allows_others = false;
    while (list.start < list.end) {
        Span weight = cut(&list, ',');
        const Span coding = trimmed(cut(&weight, ';'));
        bool is_allowed = length_of(weight) == 0;
        for (; weight.start < weight.end; weight.start++)
            is_allowed |= *weight.start >= '1' && *weight.start <= '9';
        if (span_equals(coding, "gzip"))
            return is_allowed;
        allows_others |= span_equals(coding, "*") && is_allowed;
    }
    return allows_others;
}

static bool read_field(Span line, HttpHead *head) {
    const uint8_t *end = line.end;
    const Span name = cut(&line, ':');
    const Span value = trimmed(line);
    if (span_equals(name, "upgrade"))
        head->upgrade = span_equals(value, "websocket");
    else if (span_equals(name, "sec-websocket-version"))
        copy_value(value, head->version);
    else if (span_equals(name, "sec-websocket-key"))
        copy_value(value, head->key);
    else if (span_equals(name, "sec-websocket-accept"))
        copy_value(value, head->accept);
    else if (span_equals(name, "x-forwarded-for"))
        copy_value(last_in_list(value), head->forwarded_for);
    else if (span_equals(name, "if-none-match"))
        copy_value(value, head->if_none_match);
    else if (span_equals(name, "accept-encoding"))
        head->accepts_gzip |= allows_gzip(value);
    return name.end < end && length_of(name) > 0 && length_of(trimmed(name)) == length_of(name);
}

size_t http_drop_cookies(uint8_t *bytes, size_t size) {
    static const char NAME[] = "cookie:";
    const size_t name_length = sizeof NAME - 1;
    Span rest = {bytes, bytes + size};
    size_t kept = 0;
    for (bool in_head = true; rest.start < rest.end;) {
        const Span line = cut(&rest, '\n');
        size_t length = (size_t)(rest.start - line.start);
        in_head &= length_of(trimmed(line)) > 0;
        /* An incomplete Cookie line keeps its name, so that the next call drops the rest. */
        if (in_head && length >= name_length &&
            span_equals((Span){line.start, line.start + name_length}, NAME))
            length = line.end == rest.end ? name_length : 0;
        memmove(bytes + kept, line.start, length);
        kept += length;
    }
    return kept;
}

HttpHeadState http_read_head(const uint8_t *bytes, size_t size, HttpHead *head) {
    const uint8_t *start = bytes;
    *head = (HttpHead){0};
    for (const uint8_t *at = bytes; at < bytes + size && at < bytes + HEAD_LIMIT; at++) {
        /* This also rejects a TLS handshake at its first byte. */
        if (*at < ' ' && *at != '\r' && *at != '\n' && *at != '\t')
            return HEAD_MALFORMED;
        if (*at != '\n')
            continue;
        const Span line = {start, at > start && at[-1] == '\r' ? at - 1 : at};
        head->size = (size_t)(at + 1 - bytes);
        if (start > bytes && length_of(line) == 0)
            return HEAD_COMPLETE;
        if (!(start == bytes ? read_first_line(line, head) : read_field(line, head)))
            return HEAD_MALFORMED;
        start = at + 1;
    }
    return size >= HEAD_LIMIT ? HEAD_TOO_LONG : HEAD_PARTIAL;
}

void http_accept_key(const char *key, char accept[BASE64_SIZE(SHA1_SIZE)]) {
    static const char SUFFIX[] = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"; /* RFC 6455 fixes it */
    char joined[HEAD_VALUE_SIZE + sizeof SUFFIX];
    uint8_t digest[SHA1_SIZE];
    (void)snprintf(joined, sizeof joined, "%s%s", key, SUFFIX);
    sha1((const uint8_t *)joined, strlen(joined), digest);
    base64_encode(digest, sizeof digest, accept);
}

enum { FINAL = 0x80, RESERVED = 0x70, KIND = 0x0f, CONTROL = 0x08 }; /* in the first byte */
enum { MASKED = 0x80, LENGTH = 0x7f };                               /* in the second */
enum { SHORT_LIMIT = 125, IN_TWO_BYTES = 126, IN_EIGHT_BYTES = 127 };

static bool may_begin(const WsFrameReader *reader, uint8_t first, uint8_t second) {
    const int kind = first & KIND;
    if ((first & RESERVED) || ((second & MASKED) != 0) != reader->masked)
        return false;
    if (kind & CONTROL)
        return kind <= FRAME_PONG && (first & FINAL) && (second & LENGTH) <= SHORT_LIMIT &&
               !(kind == FRAME_CLOSE && (second & LENGTH) == 1);
    return kind <= FRAME_BINARY &&
           (kind == FRAME_CONTINUATION) == (reader->kind != FRAME_CONTINUATION);
}

static size_t fault(WsFrame *frame, int code, size_t size) {
    *frame = (WsFrame){.kind = FRAME_FAULT, .code = code};
    return size;
}

static void add_to_message(WsFrameReader *reader, WsFrame *frame, bool final) {
    if (frame->kind != FRAME_CONTINUATION)
        reader->kind = frame->kind;
    memcpy(reader->message + reader->size, frame->bytes, frame->size);
    reader->size += frame->size;
    frame->kind = FRAME_CONTINUATION;
    if (final) {
        *frame = (WsFrame){.kind = reader->kind, .bytes = reader->message, .size = reader->size};
        reader->kind = FRAME_CONTINUATION;
        reader->size = 0;
    }
}

size_t ws_frame_read(WsFrameReader *reader, uint8_t *bytes, size_t size, WsFrame *frame) {
    if (size < 2)
        return 0;
    if (!may_begin(reader, bytes[0], bytes[1]))
        return fault(frame, CLOSE_BAD_FRAME, size);

    uint64_t length = bytes[1] & LENGTH;
    const size_t mask_at = length == IN_EIGHT_BYTES ? 10 : length == IN_TWO_BYTES ? 4 : 2;
    if (size < mask_at)
        return 0;
    for (size_t i = 2; i < mask_at; i++)
        length = (i > 2 ? length << 8 : 0) | bytes[i];
    const bool control = bytes[0] & CONTROL;
    if (!control && length > MESSAGE_LIMIT - reader->size)
        return fault(frame, CLOSE_TOO_LARGE, size);

    const size_t start = mask_at + (reader->masked ? MASK_SIZE : 0);
    if (size < start + length)
        return 0;
    for (size_t i = 0; reader->masked && i < length; i++)
        bytes[start + i] ^= bytes[mask_at + i % MASK_SIZE];
    *frame = (WsFrame){(WsOpcode)(bytes[0] & KIND), bytes + start, (size_t)length, 0};
    const bool final = bytes[0] & FINAL;
    if (!final || frame->kind == FRAME_CONTINUATION)
        add_to_message(reader, frame, final);
    else if (frame->kind == FRAME_CLOSE)
        frame->code = length > 0 ? bytes[start] << 8 | bytes[start + 1] : CLOSE_NO_CODE;
    return start + (size_t)length;
}

size_t ws_frame_write(const WsFrame *frame, const uint8_t mask[MASK_SIZE],
                      uint8_t out[FRAME_LIMIT]) {
    const bool is_short = frame->size <= SHORT_LIMIT;
    size_t at = 0;
    assert(frame->size <= MESSAGE_LIMIT);
    out[at++] = (uint8_t)(FINAL | frame->kind);
    out[at++] = (uint8_t)((mask ? MASKED : 0U) | (is_short ? frame->size : IN_TWO_BYTES));
    if (!is_short) {
        out[at++] = (uint8_t)(frame->size >> 8);
        out[at++] = (uint8_t)frame->size;
    }
    for (size_t i = 0; mask && i < MASK_SIZE; i++)
        out[at++] = mask[i];
    for (size_t i = 0; i < frame->size; i++)
        out[at++] = (uint8_t)(frame->bytes[i] ^ (mask ? mask[i % MASK_SIZE] : 0));
    return at;
}

bool ws_frame_is_text(const WsFrame *frame, const char *text) {
    return frame->kind == FRAME_TEXT && frame->size == strlen(text) &&
           memcmp(frame->bytes, text, frame->size) == 0;
}

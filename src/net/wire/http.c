#include "net/wire/http.h"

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

/* `word` is in small letters, and the span in any. */
static bool says(Span span, const char *word) {
    for (; span.start < span.end && *word; span.start++, word++) {
        if (tolower(*span.start) != *word)
            return false;
    }
    return span.start == span.end && !*word;
}

static void keep(Span span, char word[HEAD_WORD_SIZE]) {
    size_t length = length_of(span) < HEAD_WORD_SIZE ? length_of(span) : 0;
    for (size_t i = 0; i < length; i++) {
        if (span.start[i] < ' ' || span.start[i] > '~')
            length = 0;
    }
    memcpy(word, span.start, length);
    word[length] = '\0';
}

static bool is_version(Span span) {
    return says(span, "http/1.1") || says(span, "http/1.0");
}

static bool read_first_line(Span line, Head *head) {
    const Span first = cut(&line, ' ');
    Span second = cut(&line, ' ');
    if (!is_version(first)) {
        keep(first, head->method);
        keep(cut(&second, '?'), head->path);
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
        if (says(coding, "gzip"))
            return is_allowed;
        allows_others |= says(coding, "*") && is_allowed;
    }
    return allows_others;
}

static bool read_field(Span line, Head *head) {
    const uint8_t *end = line.end;
    const Span name = cut(&line, ':');
    const Span value = trimmed(line);
    if (says(name, "upgrade"))
        head->upgrade = says(value, "websocket");
    else if (says(name, "sec-websocket-version"))
        keep(value, head->version);
    else if (says(name, "sec-websocket-key"))
        keep(value, head->key);
    else if (says(name, "sec-websocket-accept"))
        keep(value, head->accept);
    else if (says(name, "x-forwarded-for"))
        keep(last_in_list(value), head->forwarded_for);
    else if (says(name, "if-none-match"))
        keep(value, head->if_none_match);
    else if (says(name, "accept-encoding"))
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
        /* An unfinished line keeps its name, by which the rest of it will be known. */
        if (in_head && length >= name_length &&
            says((Span){line.start, line.start + name_length}, NAME))
            length = line.end == rest.end ? name_length : 0;
        memmove(bytes + kept, line.start, length);
        kept += length;
    }
    return kept;
}

HeadState http_read_head(const uint8_t *bytes, size_t size, Head *head) {
    const uint8_t *start = bytes;
    *head = (Head){0};
    for (const uint8_t *at = bytes; at < bytes + size && at < bytes + HEAD_LIMIT; at++) {
        /* A browser that tries TLS first is thus turned away at its first byte. */
        if (*at < ' ' && *at != '\r' && *at != '\n' && *at != '\t')
            return HEAD_MALFORMED;
        if (*at != '\n')
            continue;
        const Span line = {start, at > start && at[-1] == '\r' ? at - 1 : at};
        head->size = (size_t)(at + 1 - bytes);
        if (start > bytes && length_of(line) == 0)
            return HEAD_WHOLE;
        if (!(start == bytes ? read_first_line(line, head) : read_field(line, head)))
            return HEAD_MALFORMED;
        start = at + 1;
    }
    return size >= HEAD_LIMIT ? HEAD_TOO_LONG : HEAD_PARTIAL;
}

void http_accept_key(const char *key, char accept[BASE64_SIZE(SHA1_SIZE)]) {
    static const char SUFFIX[] = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"; /* RFC 6455 fixes it */
    char joined[HEAD_WORD_SIZE + sizeof SUFFIX];
    uint8_t digest[SHA1_SIZE];
    (void)snprintf(joined, sizeof joined, "%s%s", key, SUFFIX);
    sha1((const uint8_t *)joined, strlen(joined), digest);
    base64(digest, sizeof digest, accept);
}

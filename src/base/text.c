#include "base/text.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { BYTE_ORDER_MARK = 0xFEFF, ZERO_WIDTH_SPACE = 0x200B, DOS_END_OF_FILE = 0x1A };

void text_format_at(TextBuffer *buffer, size_t offset, const char *format, va_list arguments) {
    char text[TEXT_BUFFER_SIZE + UTF8_LONGEST]; /* room for the character that crosses the limit */
    (void)vsnprintf(text, sizeof text, format, arguments);
    const size_t length = utf8_prefix_length(text, TEXT_BUFFER_SIZE - 1 - offset);
    memcpy(buffer->text + offset, text, length);
    buffer->text[offset + length] = '\0';
}

void text_set(TextBuffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_format_at(buffer, 0, format, arguments);
    va_end(arguments);
}

void text_append(TextBuffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_format_at(buffer, strlen(buffer->text), format, arguments);
    va_end(arguments);
}

int utf8_decode(const void *text, size_t size, uint32_t *code) {
    static const uint32_t smallest[4] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = text;
    const int more = (bytes[0] >= 0xC0) + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    *code = bytes[0];
    if (bytes[0] < 0x80)
        return 1;
    *code &= 0x3FU >> more;
    bool valid = more > 0 && bytes[0] < 0xF8 && size > (size_t)more;
    for (int i = 1; valid && i <= more; i++) {
        valid = (bytes[i] & 0xC0) == 0x80;
        *code = *code << 6 | (bytes[i] & 0x3FU);
    }
    valid =
        valid && *code >= smallest[more] && *code <= 0x10FFFF && (*code < 0xD800 || *code > 0xDFFF);
    return valid ? 1 + more : 0;
}

int utf8_encode(uint32_t code, char *out) {
    static const unsigned char marks[UTF8_LONGEST] = {0, 0xC0, 0xE0, 0xF0};
    const int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    out[0] = (char)(marks[more] | code >> 6 * more);
    for (int i = 1; i <= more; i++)
        out[i] = (char)(0x80 | (code >> 6 * (more - i) & 0x3F));
    return 1 + more;
}

size_t utf8_valid_length(const void *bytes, size_t size) {
    size_t valid = 0;
    uint32_t code = 0;
    for (int length = 1; valid < size && length > 0; valid += (size_t)length)
        length = utf8_decode((const char *)bytes + valid, size - valid, &code);
    return valid;
}

/* The ASCII character that replaces `code`, or 0 if none does. */
static char ascii_equivalent(uint32_t code) {
    if (code == '\r')
        return '\n';
    if (code == 0xA0 || code == 0x202F || code == 0x3000 || (code >= 0x2000 && code <= 0x200A))
        return ' ';
    return code == 0x2212 ? '-' : '\0';
}

void text_normalise(char *text) {
    const char *end = text + strlen(text);
    char *out = text;
    uint32_t previous = 0;
    for (const char *at = text; at < end;) {
        uint32_t code = 0;
        const int valid = utf8_decode(at, (size_t)(end - at), &code);
        const size_t length = valid > 0 ? (size_t)valid : 1;
        const bool dropped = code == BYTE_ORDER_MARK || code == ZERO_WIDTH_SPACE ||
                             code == DOS_END_OF_FILE || (code == '\n' && previous == '\r');
        if (valid > 0 && ascii_equivalent(code)) {
            *out++ = ascii_equivalent(code);
        } else if (valid == 0 || !dropped) {
            memmove(out, at, length);
            out += length;
        }
        previous = code;
        at += length;
    }
    *out = '\0';
}

bool text_is_control(uint32_t code) {
    static const struct {
        uint32_t first, last;
    } ranges[] = {
        {0x0000, 0x001F}, /* C0 */
        {0x007F, 0x009F}, /* DEL and C1 */
        {0x061C, 0x061C}, /* the Arabic letter mark */
        {0x200E, 0x200F}, /* direction marks */
        {0x2028, 0x202E}, /* line and paragraph separators, direction embeddings and overrides */
        {0x2066, 0x2069}, /* direction isolates */
    };
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++) {
        if (code >= ranges[i].first && code <= ranges[i].last)
            return true;
    }
    return false;
}

static const char *escape(const char *text, bool json, char *out) {
    const char *end = text + strlen(text);
    char *at = out;
    while (text < end) {
        uint32_t code = 0;
        const int length = utf8_decode(text, (size_t)(end - text), &code);
        if (length == 0 && json)
            at += snprintf(at, ESCAPE_GROWTH + 1, "\\ufffd");
        else if (length == 0 || (length == 1 && text_is_control(code) && !json))
            at += snprintf(at, ESCAPE_GROWTH + 1, "\\x%02x", (unsigned char)*text);
        else if (text_is_control(code))
            at += snprintf(at, ESCAPE_GROWTH + 1, "\\u%04x", (uint16_t)code);
        else if (json && (code == '"' || code == '\\'))
            at += snprintf(at, ESCAPE_GROWTH + 1, "\\%c", *text);
        else
            at = (char *)memcpy(at, text, (size_t)length) + length;
        text += length > 0 ? length : 1;
    }
    *at = '\0';
    return out;
}

const char *escape_for_terminal(const char *text, char *out) {
    return escape(text, false, out);
}

const char *escape_for_json(const char *text, char *out) {
    return escape(text, true, out);
}

size_t utf8_prefix_length(const char *text, size_t limit) {
    const size_t size = strlen(text);
    size_t kept = size <= limit ? size : 0;
    while (kept < size) {
        uint32_t code = 0;
        const int length = utf8_decode(text + kept, size - kept, &code);
        const size_t next = kept + (size_t)(length > 0 ? length : 1);
        if (next > limit)
            break;
        kept = next;
    }
    return kept;
}

Excerpt excerpt(const char *text) {
    Excerpt part;
    const size_t length = utf8_prefix_length(text, EXCERPT_LIMIT);
    (void)snprintf(part.text, sizeof part.text, "%.*s%s", (int)length, text,
                   text[length] ? "..." : "");
    return part;
}

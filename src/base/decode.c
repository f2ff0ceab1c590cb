#include "base/decode.h"

#include <stdlib.h>
#include <string.h>

enum { BYTE_ORDER_MARK = 0xFEFF, ZERO_WIDTH_SPACE = 0x200B, DOS_END_OF_FILE = 0x1A };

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

size_t utf8_valid_length(const void *bytes, size_t size) {
    size_t valid = 0;
    uint32_t code = 0;
    for (int length = 1; valid < size && length > 0; valid += (size_t)length)
        length = utf8_decode((const char *)bytes + valid, size - valid, &code);
    return valid;
}

static bool starts_with(const void *bytes, size_t size, const char *mark) {
    return size >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

Encoding text_detect_encoding(const void *bytes, size_t size) {
    if (starts_with(bytes, size, "\xFF\xFE"))
        return ENCODING_UTF16_LITTLE;
    if (starts_with(bytes, size, "\xFE\xFF"))
        return ENCODING_UTF16_BIG;
    return starts_with(bytes, size, "\xEF\xBB\xBF") || utf8_valid_length(bytes, size) == size
               ? ENCODING_UTF8
               : ENCODING_WINDOWS_1252;
}

char *text_to_utf8(const void *bytes, size_t *size) {
    char *text = malloc(UTF8_GROWTH * *size + 1);
    if (!text || !os_to_utf8(text_detect_encoding(bytes, *size), bytes, size, text)) {
        free(text);
        return NULL;
    }
    text[*size] = '\0';
    return text;
}

/* The ASCII character that stands for `code`, or 0. */
static char plain(uint32_t code) {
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
        if (valid > 0 && plain(code)) {
            *out++ = plain(code);
        } else if (valid == 0 || !dropped) {
            memmove(out, at, length);
            out += length;
        }
        previous = code;
        at += length;
    }
    *out = '\0';
}

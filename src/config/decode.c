#include "config/decode.h"

#include <stdbool.h>

enum { REPLACEMENT = 0xFFFD, BYTE_ORDER_MARK = 0xFEFF, DOS_END_OF_FILE = 0x1A };

typedef struct {
    const unsigned char *at, *end;
    Encoding encoding;
} Source;

/* Without a mark, UTF-16 shows by the zero byte that goes with an ASCII first letter. */
Encoding decode_detect(const unsigned char *bytes, size_t size) {
    if (size < 2)
        return ENCODING_UTF8;
    if ((bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] != 0 && bytes[1] == 0))
        return ENCODING_UTF16_LITTLE;
    if ((bytes[0] == 0xFE && bytes[1] == 0xFF) || (bytes[0] == 0 && bytes[1] != 0))
        return ENCODING_UTF16_BIG;
    return ENCODING_UTF8;
}

static bool is_surrogate(uint32_t code) {
    return code >= 0xD800 && code <= 0xDFFF;
}

static uint32_t peek_unit(const Source *source) {
    const int high = source->encoding == ENCODING_UTF16_LITTLE;
    return source->end - source->at < 2 ? REPLACEMENT
                                        : (uint32_t)(source->at[high] << 8 | source->at[1 - high]);
}

static uint32_t read_utf16(Source *source) {
    const uint32_t first = peek_unit(source);
    source->at += source->end - source->at < 2 ? 1 : 2;
    if (!is_surrogate(first))
        return first;
    const uint32_t second = peek_unit(source);
    if (first >= 0xDC00 || second < 0xDC00 || !is_surrogate(second))
        return REPLACEMENT;
    source->at += 2;
    return 0x10000 + ((first - 0xD800) << 10) + (second - 0xDC00);
}

static uint32_t from_windows_1252(unsigned char byte) {
    static const uint16_t from_0x80[32] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

int decode_character(const void *text, size_t size, uint32_t *code) {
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
    valid = valid && *code >= smallest[more] && *code <= 0x10FFFF && !is_surrogate(*code);
    return valid ? 1 + more : 0;
}

/* A byte that starts no valid sequence is taken for Windows-1252. */
static uint32_t read_utf8(Source *source) {
    uint32_t code = 0;
    const int length = decode_character(source->at, (size_t)(source->end - source->at), &code);
    if (length == 0)
        return from_windows_1252(*source->at++);
    source->at += length;
    return code;
}

static char *write_utf8(char *out, uint32_t code) {
    static const uint32_t leads[4] = {0, 0xC0, 0xE0, 0xF0};
    const int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(leads[more] | code >> 6 * more);
    for (int i = more - 1; i >= 0; i--)
        *out++ = (char)(0x80 | (code >> 6 * i & 0x3F));
    return out;
}

static uint32_t plain(uint32_t code) {
    if (code == '\r')
        return '\n';
    if (code == 0xA0 || code == 0x202F || code == 0x3000 || (code >= 0x2000 && code <= 0x200A))
        return ' ';
    return code == 0x2212 ? '-' : code;
}

size_t decode_text(const unsigned char *bytes, size_t size, char *out) {
    Source source = {bytes, bytes + size, decode_detect(bytes, size)};
    char *end = out;
    uint32_t previous = 0;
    while (source.at < source.end) {
        const uint32_t code =
            source.encoding == ENCODING_UTF8 ? read_utf8(&source) : read_utf16(&source);
        const bool invisible = code == BYTE_ORDER_MARK || code == 0x200B || code == DOS_END_OF_FILE;
        if (!invisible && !(code == '\n' && previous == '\r'))
            end = write_utf8(end, plain(code));
        previous = code;
    }
    *end = '\0';
    return (size_t)(end - out);
}

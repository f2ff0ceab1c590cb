#include "config/encode.h"

#include "config/decode.h"

#include <stdbool.h>
#include <string.h>

static bool is_utf8(const unsigned char *bytes, size_t size) {
    uint32_t code = 0;
    int length = 1;
    for (size_t at = 0; at < size && length > 0; at += (size_t)length)
        length = decode_character(bytes + at, size - at, &code);
    return length > 0;
}

/* Moves past the first character. A stray byte stands for itself. */
static uint32_t take_character(const char **text, const char *end) {
    uint32_t code = 0;
    const int length = decode_character(*text, (size_t)(end - *text), &code);
    code = length > 0 ? code : (unsigned char)**text;
    *text += length > 0 ? length : 1;
    return code;
}

static unsigned char *put_unit(unsigned char *out, uint32_t unit, Encoding encoding) {
    const int high = encoding == ENCODING_UTF16_LITTLE;
    out[high] = (unsigned char)(unit >> 8);
    out[1 - high] = (unsigned char)unit;
    return out + 2;
}

static size_t to_utf16(const char *text, const char *end, Encoding encoding, unsigned char *out) {
    unsigned char *at = out;
    while (text < end) {
        const uint32_t code = take_character(&text, end);
        if (code >= 0x10000)
            at = put_unit(at, 0xD800 + ((code - 0x10000) >> 10), encoding);
        at = put_unit(at, code < 0x10000 ? code : 0xDC00 + (code & 0x3FF), encoding);
    }
    return (size_t)(at - out);
}

/* The byte that decodes to `code`, or 0. */
static unsigned char byte_for(uint32_t code) {
    for (int byte = 0x80; byte <= 0xFF && code >= 0x80; byte++) {
        char decoded[4];
        uint32_t its_code = 0;
        const size_t length = decode_text(&(unsigned char){(unsigned char)byte}, 1, decoded);
        if (decode_character(decoded, length, &its_code) > 0 && its_code == code)
            return (unsigned char)byte;
    }
    return code < 0x80 ? (unsigned char)code : 0;
}

/* Returns 0 if a character is missing there, or if some bytes would be mistaken for UTF-8. */
static size_t to_windows_1252(const char *text, const char *end, unsigned char *out) {
    size_t size = 0;
    uint32_t code = 0;
    while (text < end)
        out[size++] = byte_for(take_character(&text, end));
    for (size_t at = 0; at < size; at++) {
        if (out[at] == 0 || decode_character(out + at, size - at, &code) > 1)
            return 0;
    }
    return size;
}

size_t encode_like(const unsigned char *file, size_t file_size, const char *text,
                   unsigned char *out) {
    const Encoding encoding = decode_detect(file, file_size);
    const char *end = text + strlen(text);
    if (encoding != ENCODING_UTF8)
        return to_utf16(text, end, encoding, out);
    size_t size = is_utf8(file, file_size) ? 0 : to_windows_1252(text, end, out);
    if (size == 0) {
        size = (size_t)(end - text);
        memcpy(out, text, size);
    }
    return size;
}

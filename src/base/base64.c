#include "base/base64.h"

#include <string.h>

static const char STANDARD_DIGITS[] =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
static const char URL_DIGITS[] = BASE64_URL_DIGITS;

size_t base64_digit_count(size_t size) {
    return (size * 8 + 5) / 6;
}

/* Each digit is the next six bits, which lie within two neighbouring bytes. */
static void encode(const unsigned char *bytes, size_t size, const char *alphabet, char *text) {
    for (size_t bit = 0; bit < size * 8; bit += 6) {
        const size_t at = bit / 8;
        const unsigned pair = (unsigned)bytes[at] << 8 | (at + 1 < size ? bytes[at + 1] : 0U);
        *text++ = alphabet[pair >> (10 - bit % 8) & 0x3F];
    }
    *text = '\0';
}

void base64_encode(const void *bytes, size_t size, char *text) {
    size_t length = base64_digit_count(size);
    encode(bytes, size, STANDARD_DIGITS, text);
    while (length % 4 != 0)
        text[length++] = '=';
    text[length] = '\0';
}

void base64_url_encode(const void *bytes, size_t size, char *text) {
    encode(bytes, size, URL_DIGITS, text);
}

void base64_url_decode(const char *digits, size_t count, char *out) {
    unsigned bits = 0;
    int held = 0; /* how many of the low bits are not yet written */
    for (size_t i = 0; i < count; i++) {
        bits = (bits << 6 | (unsigned)(strchr(URL_DIGITS, digits[i]) - URL_DIGITS)) & 0xFFFF;
        held += 6;
        if (held >= 8) {
            held -= 8;
            *out++ = (char)(bits >> held);
        }
    }
    *out = '\0';
}

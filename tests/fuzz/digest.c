#include "base/base64.h"
#include "base/checksum.h"
#include "play.h"

#include <stdlib.h>
#include <string.h>

static unsigned value_of(char digit) {
    if (digit == '+' || digit == '/')
        return digit == '+' ? 62 : 63;
    return (unsigned)(digit <= '9'   ? digit - '0' + 52
                      : digit <= 'Z' ? digit - 'A'
                                     : digit - 'a' + 26);
}

static void check_base64(const uint8_t *bytes, size_t size) {
    char *text = malloc(BASE64_SIZE(size));
    base64_encode(bytes, size, text);
    fuzz_require(strlen(text) + 1 == BASE64_SIZE(size) && strcspn(text, "=") == (8 * size + 5) / 6,
                 text);
    for (size_t bit = 0; bit < 8 * size; bit++)
        fuzz_require((value_of(text[bit / 6]) >> (5 - bit % 6) & 1) ==
                         (bytes[bit / 8] >> (7 - bit % 8) & 1U),
                     text);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    uint8_t whole[SHA1_SIZE];
    uint8_t part[SHA1_SIZE];
    check_base64(bytes, size);
    sha1(bytes, size, whole);
    sha1(bytes, size - (size > 0), part);
    fuzz_require((memcmp(whole, part, SHA1_SIZE) == 0) == (size == 0),
                 "the last byte did not count");
    return 0;
}

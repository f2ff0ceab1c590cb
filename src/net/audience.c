#include "net/audience.h"

#include <string.h>

enum { COUNT_AT = TAG_SIZE, NEWCOMERS_AT, CODE_AT };

bool has_tag(const uint8_t *bytes, size_t size, const char *tag) {
    return size >= TAG_SIZE && memcmp(bytes, tag, TAG_SIZE) == 0;
}

bool is_watch_code(const char *code) {
    return strncmp(code, WATCH_CODE_PREFIX, strlen(WATCH_CODE_PREFIX)) == 0 &&
           strspn(code, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789") == WATCH_CODE_LENGTH &&
           code[WATCH_CODE_LENGTH] == '\0';
}

void audience_write(const Audience *audience, uint8_t bytes[AUDIENCE_BYTES]) {
    memcpy(bytes, TAG_ROOM, TAG_SIZE);
    bytes[COUNT_AT] = (uint8_t)audience->count;
    bytes[NEWCOMERS_AT] = (uint8_t)audience->newcomers;
    memcpy(bytes + CODE_AT, audience->code, WATCH_CODE_LENGTH);
}

bool audience_read(Audience *audience, const uint8_t *bytes, size_t size) {
    if (size != AUDIENCE_BYTES || !has_tag(bytes, size, TAG_ROOM))
        return false;
    Audience read = {bytes[COUNT_AT], bytes[NEWCOMERS_AT], ""};
    memcpy(read.code, bytes + CODE_AT, WATCH_CODE_LENGTH);
    if (read.newcomers > read.count || !is_watch_code(read.code))
        return false;
    *audience = read;
    return true;
}

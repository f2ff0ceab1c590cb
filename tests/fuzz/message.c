/* Whatever is taken for a message must be written back as the very same bytes. */
#include "net/message.h"
#include "net/audience.h"
#include "play.h"

#include <stdlib.h>
#include <string.h>

enum { HEADER_SIZE = 8 };

static void try_message(const uint8_t *bytes, size_t size, size_t prefix) {
    static uint8_t written[MESSAGE_LIMIT];
    const uint8_t ours[HEADER_SIZE] = {'P',
                                       'O',
                                       'N',
                                       'G',
                                       0,
                                       PROTOCOL_VERSION,
                                       (uint8_t)(RULES_VERSION >> 8),
                                       (uint8_t)RULES_VERSION};
    Message message;
    uint8_t *whole = malloc(prefix + size + (size == 0)); /* so that an overrun is seen */
    if (!whole)
        return;
    memcpy(whole, ours, prefix);
    memcpy(whole + prefix, bytes, size);
    size += prefix;
    message_read(&message, whole, size);
    Audience audience;
    if (audience_read(&audience, whole, size)) {
        audience_write(&audience, written);
        fuzz_require(memcmp(written, whole, size) == 0, "an audience was misread");
    }
    if (message.kind != MESSAGE_OTHER_VERSION && message.kind != MESSAGE_INVALID)
        fuzz_require(message_write(&message, written) == size && memcmp(written, whole, size) == 0,
                     "a message was read that would not have been written");
    free(whole);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    if (size + HEADER_SIZE <= MESSAGE_LIMIT) {
        try_message(bytes, size, 0);
        try_message(bytes, size, HEADER_SIZE);
    }
    return 0;
}

#include "net/wire/invitation.h"
#include "play.h"

#include <stdlib.h>
#include <string.h>

typedef bool (*Parser)(Invitation *invitation, const char *text, Error *error);

/* What is read goes into a request, so it must be plain. Written out, it must read the same. */
static void check(Parser parse, const char *text) {
    static Error error;
    Invitation read;
    Invitation again;
    if (!parse(&read, text, &error)) {
        fuzz_require(strstr(error.text, "which is like") != NULL, error.text);
        return;
    }
    const InviteLink invite_link = invitation_link(&read, REACH_RELAY);
    for (const char *at = invite_link.link; *at; at++)
        fuzz_require(*at > ' ' && *at <= '~', invite_link.link);
    fuzz_require(parse(&again, invite_link.link, &error) && again.secure == read.secure &&
                     again.port == read.port && strcmp(again.host, read.host) == 0 &&
                     strcmp(again.code, read.code) == 0,
                 invite_link.link);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char *text = memcpy(calloc(size + 1, 1), bytes, size);
    check(invitation_parse, text);
    check(invitation_parse_relay, text);
    free(text);
    return 0;
}

#include "net/wire/http.h"
#include "net/wire/claim.h"
#include "net/wire/site.h"
#include "play.h"

#include <string.h>

static void check_plain(const char *word) {
    fuzz_require(strlen(word) < HEAD_WORD_SIZE, "a word has no end");
    for (; *word; word++)
        fuzz_require(*word >= ' ' && *word <= '~', "a word could break a line of the response");
}

static void check_claim(const Claim *claim) {
    char path[CLAIM_PATH_SIZE];
    Claim again;
    fuzz_require(claim_parse(&again, claim_path(claim, path)) && again.role == claim->role &&
                     again.lane == claim->lane && secrets_match(again.code, claim->code) &&
                     secrets_match(again.token, claim->token),
                 path);
}

static void check_without_cookies(const uint8_t *bytes, const Head *head) {
    static uint8_t copy[HEAD_LIMIT];
    Head again;
    memcpy(copy, bytes, head->size);
    const size_t size = http_drop_cookies(copy, head->size);
    fuzz_require(http_read_head(copy, size, &again) == HEAD_WHOLE && again.size == size &&
                     strcmp(again.path, head->path) == 0 && strcmp(again.key, head->key) == 0,
                 "more than the cookies was dropped");
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static const Site SITE = {.has_game = true};
    Head head;
    Head shorter;
    Claim claim;
    Content content;
    char accept[BASE64_SIZE(SHA1_SIZE)];
    const HeadState state = http_read_head(bytes, size, &head);
    fuzz_require(state != HEAD_PARTIAL || size < HEAD_LIMIT, "it waits for more than we can hold");
    if (state != HEAD_WHOLE)
        return 0;
    fuzz_require(head.size <= size &&
                     http_read_head(bytes, head.size - 1, &shorter) == HEAD_PARTIAL,
                 "the head does not end where it is said to");
    const char *const words[] = {head.method, head.path,          head.version,      head.key,
                                 head.accept, head.forwarded_for, head.if_none_match};
    for (size_t i = 0; i < sizeof words / sizeof words[0]; i++)
        check_plain(words[i]);
    if (strcmp(head.method, "GET") == 0)
        check_without_cookies(bytes, &head);
    http_accept_key(head.key, accept);
    if (claim_parse(&claim, head.path))
        check_claim(&claim);
    fuzz_require(!site_find(&SITE, head.path, head.accepts_gzip, &content) ||
                     !strstr(head.path, ".."),
                 head.path);
    return 0;
}

#include "net/wire/invitation.h"
#include "net/wire/site.h"
#include "net/wire/websocket.h"
#include "play.h"

#include <string.h>

static void check_plain(const char *word) {
    fuzz_require(strlen(word) < HEAD_VALUE_SIZE, "a word has no end");
    for (; *word; word++)
        fuzz_require(*word >= ' ' && *word <= '~', "a word could break a line of the response");
}

static void check_claim(const SeatRequest *request) {
    char path[SEAT_PATH_SIZE];
    SeatRequest again;
    fuzz_require(seat_request_parse(&again, seat_request_path(request, path)) &&
                     again.role == request->role && again.lane == request->lane &&
                     secrets_match(again.code, request->code) &&
                     secrets_match(again.token, request->token),
                 path);
}

static void check_without_cookies(const uint8_t *bytes, const HttpHead *head) {
    static uint8_t copy[HEAD_LIMIT];
    HttpHead again;
    memcpy(copy, bytes, head->size);
    const size_t size = http_drop_cookies(copy, head->size);
    fuzz_require(http_read_head(copy, size, &again) == HEAD_COMPLETE && again.size == size &&
                     strcmp(again.path, head->path) == 0 && strcmp(again.key, head->key) == 0,
                 "more than the cookies was dropped");
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static const Site SITE = {.has_game = true};
    HttpHead head;
    HttpHead shorter;
    SeatRequest request;
    HttpBody content;
    char accept[BASE64_SIZE(SHA1_SIZE)];
    const HttpHeadState state = http_read_head(bytes, size, &head);
    fuzz_require(state != HEAD_PARTIAL || size < HEAD_LIMIT, "it waits for more than we can hold");
    if (state != HEAD_COMPLETE)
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
    if (seat_request_parse(&request, head.path))
        check_claim(&request);
    fuzz_require(!site_find(&SITE, head.path, head.accepts_gzip, &content) ||
                     !strstr(head.path, ".."),
                 head.path);
    return 0;
}

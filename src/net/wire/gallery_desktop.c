#include "net/wire/gallery.h"

#include "base/checksum.h"
#include "net/wire/connect_error.h"

#include <assert.h>
#include <string.h>

static const double BURST_SECONDS = 1;

void gallery_open(Gallery *gallery, const char *room_code, const char *host_token) {
    char both[2 * SECRET_SIZE];
    uint8_t digest[SHA1_SIZE];
    const int length = snprintf(both, sizeof both, "%s/%s", room_code, host_token);
    sha1((const uint8_t *)both, (size_t)length, digest);
    /* The two codes share one letter, by which a proxy sends both to the same relay. */
    int at = snprintf(gallery->code, SECRET_SIZE, WATCH_CODE_PREFIX "%c", room_code[0]);
    for (const uint8_t *pair = digest; at < WATCH_CODE_LENGTH; pair += 2)
        gallery->code[at++] = secret_letter((uint32_t)pair[0] << 8 | pair[1]);
}

void gallery_close(Gallery *gallery) {
    for (int i = 0; i < gallery->count; i++)
        lane_close(gallery->at[i].lane, REFUSED_NO_ROOM);
    *gallery = (Gallery){0};
}

/* These two return `count` if there is no such spectator. */
static int find_token(const Gallery *gallery, const char token[SECRET_SIZE]) {
    int index = 0;
    while (index < gallery->count && !secrets_match(gallery->at[index].token, token))
        index++;
    return index;
}

static int find_lane(const Gallery *gallery, const Lane *lane) {
    int index = 0;
    while (index < gallery->count && gallery->at[index].lane != lane)
        index++;
    return index;
}

bool gallery_has_token(const Gallery *gallery, const char token[SECRET_SIZE]) {
    return find_token(gallery, token) < gallery->count;
}

void gallery_enter(Gallery *gallery, const char token[SECRET_SIZE], Lane *lane) {
    const int index = find_token(gallery, token);
    assert(index < SPECTATOR_LIMIT);
    if (index < gallery->count)
        lane_close(gallery->at[index].lane, CLOSE_NORMAL);
    else
        gallery->count++;
    gallery->at[index] = (Spectator){lane, token, .is_newcomer = true};
}

void gallery_leave(Gallery *gallery, const Lane *lane) {
    const int index = find_lane(gallery, lane);
    if (index < gallery->count)
        gallery->at[index] = gallery->at[--gallery->count];
}

void gallery_hear(Gallery *gallery, const Lane *lane, const uint8_t *bytes, size_t size) {
    const int index = find_lane(gallery, lane);
    if (index < gallery->count)
        gallery->at[index].is_newcomer = has_tag(bytes, size, TAG_LATE);
}

Audience gallery_audience(const Gallery *gallery) {
    Audience audience = {.count = gallery->count};
    memcpy(audience.code, gallery->code, WATCH_CODE_LENGTH);
    for (int i = 0; i < gallery->count; i++)
        audience.newcomers += gallery->at[i].is_newcomer;
    return audience;
}

void gallery_broadcast(Gallery *gallery, const uint8_t *bytes, size_t size, double now) {
    const bool is_for_all = has_tag(bytes, size, TAG_CAST);
    const double cost = fmax((double)size, FRAME_MIN_COST_BYTES) / GALLERY_BYTES_PER_SECOND;
    if (size <= TAG_SIZE || gallery->limiter.paid_at > now)
        return;
    for (const Spectator *one = gallery->at; one < gallery->at + gallery->count; one++) {
        if (!is_for_all && !one->is_newcomer)
            continue;
        (void)rate_limiter_charge(&gallery->limiter, now, cost, BURST_SECONDS);
        if (!lane_send(one->lane, bytes + TAG_SIZE, size - TAG_SIZE))
            stream_shutdown(&one->lane->stream);
    }
}

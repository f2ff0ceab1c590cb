/* A room's spectators, at the server. They enter by a code of their own, on one lane each. The
   gallery copies the host's broadcast to them, so a host sends it to a relay once however many
   watch. It never waits for a spectator: one whose lane is full is dropped.

   A Gallery starts as all zeros. */
#ifndef PONG_NET_WIRE_GALLERY_H
#define PONG_NET_WIRE_GALLERY_H

#include "net/audience.h"
#include "net/wire/invitation.h"
#include "net/wire/lane.h"

typedef struct {
    Lane *lane;        /* borrowed until gallery_leave */
    const char *token; /* the same */
    bool is_newcomer;
} Spectator;

typedef struct {
    char code[SECRET_SIZE];
    int count;
    Spectator at[SPECTATOR_LIMIT];
    RateLimiter limiter;
} Gallery;

/* Makes the gallery's code from the room's code and the host's token. So it is the same when a host
   opens its room again, and neither code can be worked out from the other. */
void gallery_open(Gallery *gallery, const char *room_code, const char *host_token);

/* Closes every lane, and forgets the code. */
void gallery_close(Gallery *gallery);

bool gallery_has_token(const Gallery *gallery, const char token[SECRET_SIZE]);

/* There must be a place, or a spectator with this token, whose older lane is then closed. */
void gallery_enter(Gallery *gallery, const char token[SECRET_SIZE], Lane *lane);
void gallery_leave(Gallery *gallery, const Lane *lane);

/* Takes a message from a spectator's lane. It can only say whether that one is a newcomer. */
void gallery_hear(Gallery *gallery, const Lane *lane, const uint8_t *bytes, size_t size);

/* Passes on a message that has TAG_CAST or TAG_LATE, without its tag. It is lost if the gallery is
   over GALLERY_BYTES_PER_SECOND. */
void gallery_broadcast(Gallery *gallery, const uint8_t *bytes, size_t size, double now);

Audience gallery_audience(const Gallery *gallery);

#endif

/* A server's limits, and the rate limiter that enforces some of them. docs/relay.md states each
   limit. Times are in seconds. */
#ifndef PONG_NET_WIRE_LIMITS_H
#define PONG_NET_WIRE_LIMITS_H

#include <math.h>

enum {
    ROOM_LIMIT = 500,
    ROOMS_PER_ADDRESS = 32, /* for a public address */
    SEAT_TIMEOUT = 20,      /* for a host to return, to a full relay or after a restart */
    ROOM_TIMEOUT = 600,     /* a room waits this long for its host, who may be in a chat app */

    RELAY_SPECTATOR_LIMIT = 2000,      /* in all its rooms; SPECTATOR_LIMIT is for each */
    GALLERY_BYTES_PER_SECOND = 256000, /* to all of a room's spectators together */

    UNSEATED_LIMIT = 256, /* connections that are not a seated player's lanes */
    UNSEATED_PER_ADDRESS = 64,
    ACCEPTS_PER_ROUND = 32,
    UNSEATED_TIMEOUT = 10,   /* to send a whole request, or to take one slice of a file */
    CLOSE_TIMEOUT = 2,       /* for the other end to close after we have */
    SILENCE_LIMIT = 8,       /* on a lane; an idle lane is pinged every second */
    PHONE_SILENCE_LIMIT = 2, /* after which a phone is away */

    COOKIE_BYTES = 1000000, /* in a request; a browser keeps at most 180 of 4 kB for a host */

    FREE_GUESSES = 8, /* wrong codes from one address before it is slowed down */
    GUESSES_PER_SECOND = 4,
    LONGEST_QUEUE_WAIT = 8, /* a guess that would wait longer is refused unchecked */

    LANE_BYTES_PER_SECOND = 256000, /* any more stays in the socket until later */
    FRAME_MIN_COST_BYTES = 256,     /* a smaller frame is charged as this many bytes */
    OUTPUT_BYTES = 16384,           /* a lane's output buffer; what does not fit is lost */

    FILE_BYTES_PER_SECOND = 8000000,   /* shared by all downloads */
    FILE_BYTES_DURING_A_MATCH = 128000 /* leaves a host's bandwidth to the match */
};

typedef struct {
    double paid_at; /* the time by which all work so far is within the rate */
} RateLimiter;

/* A token bucket, which starts as all zeros. Charges work that takes `seconds` at the allowed rate,
   and returns the time from which that work is allowed. Up to `burst` seconds of idle time count as
   credit. */
static inline double rate_limiter_charge(RateLimiter *limiter, double now, double seconds,
                                         double burst) {
    limiter->paid_at = fmax(limiter->paid_at, now - burst) + seconds;
    return limiter->paid_at;
}

#endif

/* What a server allows. docs/relay.md states each of these. Times are in seconds. */
#ifndef PONG_NET_WIRE_LIMITS_H
#define PONG_NET_WIRE_LIMITS_H

#include "os/address.h"

#include <math.h>

enum {
    ROOM_LIMIT = 500,
    ROOMS_PER_ADDRESS = 32, /* for a public address */
    SEAT_TIMEOUT = 20,      /* for a player with no lane, which outlasts the match's own wait */
    ROOM_TIMEOUT = 120,     /* for a host with none, whose phone may be showing a chat */

    UNSEATED_LIMIT = 256, /* connections that are not a seated player's lanes */
    UNSEATED_PER_ADDRESS = 64,
    ACCEPTS_PER_ROUND = 32,
    UNSEATED_TIMEOUT = 10, /* for a whole request, and for each slice of a file to be taken */
    CLOSE_TIMEOUT = 2,     /* for the other end to hang up after us */
    SILENCE_LIMIT = 8,     /* on a lane, which is pinged every second that it is quiet */

    COOKIE_BYTES = 1000000, /* in a request; a browser keeps at most 180 of 4 kB for a host */

    FREE_GUESSES = 8, /* wrong ones from an address, before its tries must take turns */
    GUESSES_PER_SECOND = 4,
    LONGEST_QUEUE_WAIT = 8, /* a try that would wait longer is refused unread */

    LANE_BYTES_PER_SECOND = 256000, /* more is left unread until its time */
    FRAME_MIN_COST_BYTES = 256,     /* what a smaller frame counts as */
    OUTPUT_BYTES = 16384,           /* waiting to be sent on a lane; more is lost */

    FILE_BYTES_PER_SECOND = 8000000,   /* shared by all downloads */
    FILE_BYTES_DURING_A_MATCH = 128000 /* from a host, whose line the match needs */
};

/* Spaces out work so that it keeps to a rate. It starts as all zeros. */

typedef struct {
    double paid_at; /* when all the work so far will have been paid for */
} RateLimiter;

/* Adds work that costs `seconds`, and returns when it is paid for. Idle time is saved up to pay
   for a burst, but no more than `burst` of it. */
static inline double rate_limiter_charge(RateLimiter *limiter, double now, double seconds,
                                         double burst) {
    limiter->paid_at = fmax(limiter->paid_at, now - burst) + seconds;
    return limiter->paid_at;
}

/* Slows the guessing of codes. After a few wrong tries from an address, each of its tries waits for
   a turn before it is looked at. The right code must wait too, or a guesser would learn that a code
   is wrong from the wait itself. All zeros is a fresh one. */

enum { GUESS_QUEUES = 4096 };

typedef struct {
    uint64_t salt; /* random, so that nobody can choose whose queue to share */
    RateLimiter queues[GUESS_QUEUES];
} GuessLimiter;

/* Gives a try its turn, which may be now or earlier. False if the queue is too long. */
bool guess_limiter_schedule(GuessLimiter *guesses, const Address *from, double now, double *turn);

/* For a try that was queued, and then proved right or was never looked at. */
void guess_limiter_refund(GuessLimiter *guesses, const Address *from);

#endif

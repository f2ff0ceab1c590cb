/* Slows the guessing of codes. After a few wrong tries from an address, each of its tries waits for
   a turn before it is looked at. The right code must wait too, or a guesser would learn that a code
   is wrong from the wait itself. All zeros is a fresh one. */
#ifndef PONG_NET_WIRE_TRIES_H
#define PONG_NET_WIRE_TRIES_H

#include "net/wire/meter.h"
#include "os/address.h"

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

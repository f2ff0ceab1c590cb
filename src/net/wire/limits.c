#include "net/wire/limits.h"

static const double TURN = 1.0 / GUESSES_PER_SECOND;

static RateLimiter *queue_of(GuessLimiter *guesses, const Address *from) {
    uint64_t hash = guesses->salt;
    for (int i = 0; i < ADDRESS_BYTES; i++) {
        hash = (hash ^ from->bytes[i]) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 32;
    }
    return &guesses->queues[hash % GUESS_QUEUES];
}

bool guess_limiter_schedule(GuessLimiter *guesses, const Address *from, double now, double *turn) {
    RateLimiter *queue = queue_of(guesses, from);
    if (queue->paid_at + TURN > now + LONGEST_QUEUE_WAIT)
        return false;
    *turn = rate_limiter_charge(queue, now, TURN, FREE_GUESSES * TURN);
    return true;
}

void guess_limiter_refund(GuessLimiter *guesses, const Address *from) {
    queue_of(guesses, from)->paid_at -= TURN;
}

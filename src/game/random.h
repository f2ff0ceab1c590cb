/* Seeded random numbers (SplitMix64). Rules, bots and looks each own a stream. */
#ifndef PONG_GAME_RANDOM_H
#define PONG_GAME_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random) {
    uint64_t z = random->state += 0x9E3779B97F4A7C15U;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9U;
    z = (z ^ z >> 27) * 0x94D049BB133111EBU;
    return z ^ z >> 31;
}

/* Streams with different numbers are unrelated, even for the same seed. */
static inline Random random_stream(uint64_t seed, uint64_t stream) {
    Random random = {seed};
    random.state = random_next(&random) + stream;
    return (Random){random_next(&random)};
}

/* Evenly spread from `low` up to `high`. */
static inline double random_between(Random *random, double low, double high) {
    return low + (high - low) * ((double)(random_next(random) >> 11) / 9007199254740992.0);
}

/* 0 to count - 1. */
static inline int random_below(Random *random, int count) {
    return (int)(random_next(random) % (uint64_t)count);
}

/* A bell curve about 0 with a standard deviation of 1. */
static inline double random_normal(Random *random) {
    double sum = 0;
    for (int i = 0; i < 12; i++)
        sum += random_between(random, -0.5, 0.5);
    return sum;
}

#endif

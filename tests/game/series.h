/* A hundred seeded matches between two bots. */
#ifndef PONG_TESTS_SERIES_H
#define PONG_TESTS_SERIES_H

#include "support/game.h"

enum { SERIES_MATCHES = 100 };

typedef struct {
    int wins[SIDES];
    int64_t points, hits, stalls;
} Series;

/* Plays the setup to its end, or for ten minutes. */
const Match *series_match(const Setup *setup);

/* Fails the test unless every match ends. */
Series series_play(const char *arena, Who p1, Who p2);

#endif

/* Is an arena fair? Two like bots play a series in it, a few ticks at a time, so that a window can
   go on answering. It points into itself, so it must not be moved once it has begun. */
#ifndef PONG_RECORD_FAIRNESS_H
#define PONG_RECORD_FAIRNESS_H

#include "record/series.h"

/* The same as --headless --matches 100 plays, seeds and all. */
enum { FAIRNESS_MATCHES = 100, FAIRNESS_MATCH_SECONDS = 600 };

typedef struct {
    Arena arena; /* a copy */
    Session session;
    Series series; /* of the matches that are over */
} Fairness;

void fairness_begin(Fairness *fairness, const Arena *arena, const Rules *rules);

/* Plays on for a small piece of work: a few ticks, or one that is full of bounces. */
void fairness_advance(Fairness *fairness);

static inline bool fairness_is_done(const Fairness *fairness) {
    return fairness->series.matches == FAIRNESS_MATCHES;
}

/* Is the split of the wins more uneven than luck would make it, 99 times in 100? */
bool series_is_lopsided(const Series *series);

#endif

/* Practice for Smash: an endless rally with a wall, and an observer that says how well each of the
   person's swings was timed. The observer borrows its Practice. */
#ifndef PONG_GAME_PRACTICE_H
#define PONG_GAME_PRACTICE_H

#include "game/session.h"

typedef enum {
    VERDICT_NONE, /* no ball has come yet */
    VERDICT_CAUGHT,
    VERDICT_EARLY,
    VERDICT_LATE,
    VERDICT_NO_SWING,
    VERDICT_MISSED /* the paddle was not in the ball's way */
} SwingVerdict;

/* Until a practice begins, all but `swing_seconds` is 0. */
typedef struct {
    double swing_seconds; /* the length of the person's swing */
    SwingVerdict verdict; /* on the latest ball */
    /* For a swing, the seconds by which it began after the best moment. A swing within half of
       `swing_seconds` of that moment catches the ball. */
    double lateness;
    int catches;
    double swung_at, arrived_at; /* the latest of each, in match time; 0 for never */
} Practice;

/* The person plays side 0. `arena` must be an empty court with paddles. */
MatchSetup practice_setup(const Arena *arena, uint64_t seed);

Observer practice_observer(Practice *practice);

#endif

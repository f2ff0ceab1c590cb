/* A match that was recorded, and a list of what an observer is told. */
#ifndef PONG_TESTS_RECORDING_TAKEN_H
#define PONG_TESTS_RECORDING_TAKEN_H

#include "record/recording/playhead.h"
#include "record/recording/tape.h"
#include "support/game.h"

/* Plays up to `seconds` of a match onto `tape`, with no judge, and then sets the one game up again
   as it was at the start. */
Game *taken_play(Tape *tape, const char *flags, const char *arena, double seconds);

/* An event, with copies of what it pointed to. */
typedef struct {
    Event event;
    Leg leg;
    Hit hit; /* its id is ID_NONE if there was none */
} Told;

enum { TOLD_LIMIT = 20000 };

/* Legs, and the events that a recording keeps. */
typedef struct {
    int count;
    Told all[TOLD_LIMIT];
    Vec2 player_velocities[SIDES];
} Tellings;

/* Empties the list. */
Observer taken_listen(Tellings *tellings);

#endif

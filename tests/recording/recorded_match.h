/* Helpers that record a match, and log the events that an observer gets. */
#ifndef PONG_TESTS_RECORDING_RECORDED_MATCH_H
#define PONG_TESTS_RECORDING_RECORDED_MATCH_H

#include "record/recording/playhead.h"
#include "record/recording/tape.h"
#include "support/game.h"

/* Records up to `seconds` of a match on `tape`, with no judge. Returns a static game, set up afresh
   for the same match. */
Game *record_match(Tape *tape, const char *flags, const char *arena, double seconds);

/* An event, with copies of what it pointed to. */
typedef struct {
    Event event;
    Leg leg;
    Hit hit; /* its id is ID_NONE if there was none */
} LoggedEvent;

enum { EVENT_LOG_LIMIT = 20000 };

/* Holds the legs, and the events that a recording stores. */
typedef struct {
    int count;
    LoggedEvent all[EVENT_LOG_LIMIT];
    Vec2 player_velocities[SIDES];
} EventLog;

/* Empties the log, and returns the observer that fills it. */
Observer event_log_start(EventLog *log);

#endif

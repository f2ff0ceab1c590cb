/* A match together with whoever plays it: bots, a script, or people. */
#ifndef PONG_GAME_SESSION_H
#define PONG_GAME_SESSION_H

#include "game/bot.h"

/* From `tick` on, a side holds `input`. */
typedef struct {
    int64_t tick;
    int line; /* orders cues of the same tick */
    int side;
    Input input;
} Cue;

typedef struct {
    Cue *cues; /* in order of time */
    int count;
    bool names[SIDES]; /* the sides that have a cue */
} Script;

/* All that decides a match, but for what people press. */
typedef struct {
    const Arena *arena;
    const Script *script; /* may be NULL */
    Rules rules;
    Who who[SIDES];
    uint64_t seed;
    bool has_ball; /* the first ball is given here, not served */
    Vec2 ball_position, ball_direction;
} Setup;

typedef struct {
    Setup setup;
    Match match;
    Bot bots[SIDES];
    int next_cue;
    Input scripted[SIDES];
} Session;

/* False if the setup's ball is inside a solid; the match then starts with a serve. */
bool session_init(Session *session, const Setup *setup);

/* Is this side played live, by neither a bot nor the script? */
bool session_is_person(const Session *session, int side);

/* Fills in the coming tick's input for the sides that no person plays. Call it once per tick. */
void session_inputs(Session *session, Input inputs[SIDES]);

#endif

/* Timed input. */
#ifndef PONG_GAME_SCRIPT_H
#define PONG_GAME_SCRIPT_H

#include "game/court.h"
#include "game/input.h"

/* From `tick` on, a side holds `input`. */
typedef struct {
    int64_t tick;
    int line; /* orders cues of the same tick */
    int side;
    Input input;
} ScriptCue;

typedef struct {
    ScriptCue *cues; /* in order of time */
    int count;
    bool names[SIDES]; /* the sides that have a cue */
} Script;

/* How far one side has got through a script. */
typedef struct {
    const Script *script;
    int side;
    int next_cue;
    Input held;
} ScriptCursor;

/* What the side holds in this tick. Ticks must come in order. */
Input script_input(ScriptCursor *place, int64_t tick);

#endif

/* The match that the player came for, with its trace, replay history and key hints. */
#ifndef PONG_APP_MATCH_CURRENT_H
#define PONG_APP_MATCH_CURRENT_H

#include "app/input/rumble.h"
#include "app/match/key_hints.h"
#include "app/match/replay.h"
#include "app/screens/menu.h"
#include "record/trace.h"
#include "view/court/inspector.h"
#include "view/ui/hud.h"

#define RESUME_SECONDS 1.2

typedef struct {
    Playback playback;
    Trace trace;
    int started;        /* matches so far; each gets the next seed */
    int64_t ticks_left; /* of --seconds */
    double resume_in;   /* seconds of countdown before play resumes */
    bool stepping;      /* paused, with the menu out of the way */

    History history;
    History last_point;
    bool has_point;
    double replay_in; /* seconds until a replay that nobody asked for, or 0 */

    KeyHints hints;
    Rumble rumble;
    Inspector inspector;
    int points; /* of both sides, as of the last tick */
    bool match_point;
} CurrentMatch;

/* Sets up the first match without starting it. */
bool current_init(App *app, Error *error);

/* Starts a new match between these two, by the current options. */
void current_start(App *app, Who left, Who right);
void current_rematch(App *app);

/* Reads the arena's file again, if it has one. A broken one is reported, and changes nothing. */
void current_reload_arena(App *app);

void current_advance(App *app, double seconds);

/* Plays exactly one tick, however long it takes. */
void current_step(App *app);

/* Goes back to play, after a countdown. */
void current_resume(App *app);

/* Pauses, if a person is in the middle of a match and would lose by it going on. */
void current_interrupt(App *app);

/* Draws the match, and the debug overlay if it is on. */
void current_draw(App *app);

#endif

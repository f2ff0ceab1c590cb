/* The match that the player came for, with its trace, replay history and key hints. */
#ifndef PONG_APP_PLAY_H
#define PONG_APP_PLAY_H

#include "app/live.h"
#include "app/menu.h"
#include "app/replay.h"
#include "record/trace.h"
#include "view/hud.h"

#define RESUME_SECONDS 1.2

typedef struct {
    Live live;
    Trace trace;
    int started;        /* matches so far; each gets the next seed */
    int64_t ticks_left; /* of --seconds */
    double hold;        /* seconds of countdown before play resumes */
    bool stepping;      /* paused, with the menu out of the way */

    History history;
    History last_point;
    bool has_point;
    double replay_in; /* seconds until a replay that nobody asked for, or 0 */

    KeyHint hints[SIDES];
    bool moved[SIDES], acted[SIDES];
} Play;

/* Sets up the first match without starting it. */
bool play_init(App *app, Error *error);

/* Starts a new match between these two, by the current options. */
void play_start(App *app, Who left, Who right);
void play_rematch(App *app);

/* Reads the arena's file again, if it has one. A broken one is reported, and changes nothing. */
void play_reload_arena(App *app);

void play_advance(App *app, double seconds);

/* Plays exactly one tick, however long it takes. */
void play_step(App *app);

/* Goes back to play, after a countdown. */
void play_resume(App *app);

/* Pauses, if a person is in the middle of a match and would lose by it going on. */
void play_interrupt(App *app);

/* Draws the match, and the debug overlay if it is on. */
void play_draw(App *app);

#endif

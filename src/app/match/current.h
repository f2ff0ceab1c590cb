/* The match that the player came for, with all that observes it. It knows nothing of screens.

   There always is one: behind the title it is set up but not played. It points into itself, so it
   must not be moved, and it borrows what current_init is given until current_deinit. */
#ifndef PONG_APP_MATCH_CURRENT_H
#define PONG_APP_MATCH_CURRENT_H

#include "app/common/screen.h"
#include "app/input/controls.h"
#include "app/match/control_hints.h"
#include "app/match/playback.h"
#include "app/match/progress.h"
#include "config/invocation.h"
#include "record/recording/tape.h"
#include "run/harness.h"
#include "view/court/debug_overlay.h"

#define RESUME_SECONDS PEER_RESUME_SECONDS /* offline too */

typedef struct CurrentMatch {
    const Invocation *invocation;
    Harness *harness;
    Controls *controls;
    Sound *sound;
    Notice *notice;

    Playback playback;
    Tape tape;
    Hints hints;
    Rumble rumble;
    DebugOverlay debug_overlay;
    PresentObservers observers;
    Peer *peer; /* borrowed while the match is online, and otherwise NULL */

    int points;            /* of both sides together, as of the last tick */
    bool match_point;      /* likewise, for either side */
    bool skipped_briefing; /* a person was put straight into it, and has not been told its rules */
    bool has_point;        /* one has been scored, */
    int64_t point_tick;    /* and the last was in this tick */
    Recording last_point;  /* what current_open_last_point last opened */
    double replay_in;      /* seconds until a replay that nobody asked for, or 0 */
    double resume_in;      /* seconds of countdown before play goes on, or 0 */

    /* These go on from one match to the next. */
    const Arena *
        workshop_arena; /* the workshop's, while it is played in place of the chosen one; or NULL */
    Progress progress;
    int match_count;            /* matches so far; each gets the next seed */
    double watched_seconds;     /* seconds of recordings, which use up --seconds too */
    int64_t ticks_played;       /* offline */
    bool reported_record_error; /* that --record has failed to write */
    double frame_seconds;       /* the work of a frame, for the debug overlay */
} CurrentMatch;

/* Sets up the first match. `current` must be all zeros. */
void current_init(CurrentMatch *current, const Invocation *invocation, Harness *harness,
                  Controls *controls, Sound *sound, Notice *notice);
void current_deinit(CurrentMatch *current);

/* Starts a new match between these two, by the options as they now are. */
void current_start(CurrentMatch *current, PlayerKind left, PlayerKind right);

/* Starts a stage of the Tour, which neither follows the options nor changes them. False, with a
   notice, if there is no memory for its arena. */
bool current_start_stage(CurrentMatch *current, int stage);

/* Starts the same stage again, or a match between the same two. False as for a stage. */
bool current_restart(CurrentMatch *current);

/* Where a player stands: in the match, or behind the title in the chosen arena. */
SidePlace current_side_place(const Context *context, int side);

/* Starts the match that an online peer has agreed on. */
void current_start_online(CurrentMatch *current, Peer *peer);

/* False for a stage or a trial, which have their own. */
bool current_is_in_chosen_arena(const CurrentMatch *current);

/* If it is, goes on with the same score in that arena as it now is, from a new serve. */
void current_change_arena(CurrentMatch *current);

bool current_is_over(const CurrentMatch *current);
bool current_has_person(const CurrentMatch *current);

/* The person's returns so far in the endless stage, which has no other score; elsewhere, -1. */
int current_endless_returns(const CurrentMatch *current);

/* The score in words, such as "3 - 1" or "12 returns". Returns `out`. */
enum { SCORE_TEXT_SIZE = 32 };
const char *current_score_text(const CurrentMatch *current, char out[SCORE_TEXT_SIZE]);

/* Would a person lose a score, if it were dropped now? That of a trial does not count. */
bool current_is_at_stake(const CurrentMatch *current);

/* Would it go on without this end, if that turned to something else? */
bool current_is_running_online(const CurrentMatch *current);

/* Plays `seconds` more, or less if the budget runs out. */
void current_advance(CurrentMatch *current, double seconds, FrameBudget *budget);

/* Has the run come to an end that its flags set: --seconds, a failed trace, or a stdin player that
   has no more to say? */
bool current_run_is_over(const CurrentMatch *current);

/* Plays exactly one tick, however long it takes. */
void current_step(CurrentMatch *current);

/* Opens the last point's final seconds as `last_point`. False if there has been none; or, with a
   notice, if it cannot be had. */
bool current_open_last_point(CurrentMatch *current);

/* Sets the countdown that comes before play goes on. */
void current_resume(CurrentMatch *current);

/* Lets `seconds` of that countdown pass. */
void current_count_down(CurrentMatch *current, double seconds, FrameBudget *budget);

/* Draws the match, and the debug overlay if it is on. `hints` may be NULL. */
void current_draw(const CurrentMatch *current, Canvas *canvas, const HudHints *hints);

/* Draws the court faintly, to go behind a card. It is slow, so only for a screen that rests. */
void current_draw_dimmed(const CurrentMatch *current, Canvas *canvas);

#endif

/* The match that the user is playing, with its observers: the tape, the hints, the records and the
   debug overlay. It knows nothing of screens.

   There is always a current match: behind the title it is set up but not played. A CurrentMatch
   holds pointers into itself, so it must not be moved. It borrows what current_init is given until
   current_deinit. */
#ifndef PONG_APP_MATCH_CURRENT_H
#define PONG_APP_MATCH_CURRENT_H

#include "app/common/roster.h"
#include "app/input/controls.h"
#include "app/match/control_hints.h"
#include "app/match/current_cup.h"
#include "app/match/lessons.h"
#include "app/match/playback.h"
#include "app/match/progress.h"
#include "config/invocation.h"
#include "record/recording/tape.h"
#include "run/harness.h"
#include "view/court/debug_overlay.h"

#define RESUME_SECONDS PEER_RESUME_SECONDS /* the countdown after a pause, offline too */

typedef struct CurrentMatch {
    const Invocation *invocation;
    Harness *harness;
    Controls *controls;
    Sound *sound;
    Notice *notice;
    Roster *roster;

    Playback playback;
    Tape tape;
    Hints hints;
    Lessons lessons;
    CourtMargins margins; /* chosen as the match starts, so that the court never moves in play */
    DebugOverlay debug_overlay;
    PresentObservers observers;
    Peer *peer; /* borrowed while the match is online, and otherwise NULL */

    int points;            /* both scores added up, as of the last tick */
    bool match_point;      /* either side had match point, as of the last tick */
    bool skipped_briefing; /* a person has not seen the rules, so play shows them */
    bool has_point;        /* a point has been scored in this match */
    int64_t point_tick;    /* the tick in which the last point was scored */
    Recording last_point;  /* what current_open_last_point last opened */
    double replay_in;      /* seconds until an automatic replay, or 0 */
    double resume_in;      /* seconds of countdown before play goes on, or 0 */

    /* The rest last from one match to the next. */
    const Arena *workshop_arena; /* being tried in place of the chosen arena; or NULL */
    CurrentCup *cup;             /* whose next match this is, and which gets its result; or NULL */
    Progress progress;
    int match_count;            /* matches so far; each gets the next seed */
    double watched_seconds;     /* time spent watching recordings; counts towards --seconds */
    int64_t ticks_played;       /* offline ticks in all matches; counts towards --seconds */
    bool reported_record_error; /* the user has been told that --record cannot write */
    double frame_seconds;       /* average work per frame, for the debug overlay */
} CurrentMatch;

/* Sets up the first match. `current` must be all zeros, but for its `roster`. */
void current_init(CurrentMatch *current, const Invocation *invocation, Harness *harness,
                  Controls *controls, Sound *sound, Notice *notice);
void current_deinit(CurrentMatch *current);

/* Starts a new match between these two players, with the current options. */
void current_start(CurrentMatch *current, PlayerKind left, PlayerKind right);

/* The same, for two players or for four. */
void current_start_with(CurrentMatch *current, const PlayerKind who[PLAYER_LIMIT], bool doubles);

/* Starts a cup's next match. `cup` stays set until the caller clears it. */
void current_start_in_cup(CurrentMatch *current, CurrentCup *cup);

/* Starts a stage of the Tour, which neither follows the options nor changes them. False, with a
   notice, if there is no memory for its arena. */
bool current_start_stage(CurrentMatch *current, int stage);

/* Starts the same stage again, or a match between the same players. Fails as current_start_stage
   does. */
bool current_restart(CurrentMatch *current);

/* Starts the match that an online peer has agreed on. */
void current_start_online(CurrentMatch *current, Peer *peer);

/* Is the match in the arena that the options name? False in the Tour and for the workshop's
   arena. */
bool current_is_in_chosen_arena(const CurrentMatch *current);

/* If the match is in the chosen arena, moves it to that arena's latest version. It keeps the score,
   and continues from a new serve. */
void current_change_arena(CurrentMatch *current);

bool current_is_over(const CurrentMatch *current);
bool current_has_person(const CurrentMatch *current);

/* Is the match between two named people at this machine, whose tally the roster keeps? */
bool current_has_tally(const CurrentMatch *current);

/* The person's returns so far in the endless stage, which has no other score; elsewhere, -1. */
int current_endless_returns(const CurrentMatch *current);

/* Would a person lose a score if the match were dropped now? Not when trying the workshop's
   arena. */
bool current_is_at_stake(const CurrentMatch *current);

/* Is it an online match at which this end is only a spectator? */
static inline bool current_is_spectating(const CurrentMatch *current) {
    return current->peer && current->peer->is_spectator;
}

/* Is an online match in play, so that it would go on while this end showed another screen? */
bool current_is_running_online(const CurrentMatch *current);

/* The seconds of play in a real second: under 1 with --game-speed, while an offline match lasts. */
double current_game_speed(const CurrentMatch *current);

/* Plays on for `seconds` of real time, or less if the budget runs out. */
void current_advance(CurrentMatch *current, double seconds, FrameBudget *budget);

/* Has the run reached an end that its flags set? That is --seconds running out, a failed trace, or
   the end of a stdin player's input. */
bool current_run_is_over(const CurrentMatch *current);

/* Plays exactly one tick of an offline match, however long it takes. For the records, that counts
   as slower time. */
void current_step(CurrentMatch *current);

/* Opens the last point's final seconds as `last_point`. False if no point has been scored; or, with
   a notice, if the tape no longer has it. */
bool current_open_last_point(CurrentMatch *current);

/* Sets the countdown that comes before play goes on. */
void current_resume(CurrentMatch *current);

/* Lets `seconds` of that countdown pass. */
void current_count_down(CurrentMatch *current, double seconds, FrameBudget *budget);

/* Draws the match, and the debug overlay if it is on. `hints` may be NULL. */
void current_draw(const CurrentMatch *current, Canvas *canvas, const HudHints *hints);

#endif

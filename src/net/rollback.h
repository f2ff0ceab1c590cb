/* Rollback netcode: plays one match between two ends, without waiting for the other end's inputs.
   It uses no sockets and no clock.

   The local input acts at once, and the remote input is guessed to be the same as the last one
   received. So there are two sessions: `predicted`, which is drawn, and behind it `confirmed`,
   which plays a tick only when both inputs are known. When a guess proves wrong, the predicted
   ticks are simulated again from the confirmed state.

   A Rollback points into itself, so it must not be moved. It needs no freeing. */
#ifndef PONG_NET_ROLLBACK_H
#define PONG_NET_ROLLBACK_H

#include "game/match.h"
#include "game/session.h"
#include "net/effect_dedup.h"

enum { SYNC_HISTORY = 4 }; /* hashes kept; the ends are never this many seconds apart */

typedef struct {
    int64_t ticks;
    uint64_t hash;
    bool is_last;
} SyncHash;

/* Detects a desync by comparing the ends' hashes of the confirmed match, taken each second and at
   the end. */
typedef struct {
    int64_t count, ticks; /* how many hashes we have taken, and how many ticks confirmed */
    SyncHash own[SYNC_HISTORY], theirs;
    bool has_theirs;
    bool is_agreed;   /* both matches have ended, with the same hash */
    bool is_desynced; /* two hashes of the same tick differ */
} SyncCheck;

enum {
    /* The most ticks for which the other end's input may be guessed. */
    PREDICTION_WINDOW = TICK_RATE * 3 / 10,
    /* The most inputs that an end may have sent without an acknowledgement. */
    UNACKED_LIMIT = 2 * PREDICTION_WINDOW + 2,
    /* The size of each ring buffer of inputs, and so the most that a spectator can be behind. */
    INPUT_HISTORY = 2048,
    CAST_TICKS = 120 /* the most in one ConfirmedInputs */
};

/* What one end sends the other about a match. Each report supersedes all earlier ones. */
typedef struct {
    int64_t first; /* the tick of inputs[0] */
    int count;
    Input inputs[UNACKED_LIMIT]; /* all the sender's unacknowledged inputs */
    int64_t acknowledged;        /* how many of the receiver's inputs the sender has */
    SyncHash check;              /* the sender's latest hash */
} InputReport;

/* What spectators are sent of a match: both sides' inputs for some confirmed ticks. */
typedef struct {
    int64_t first;
    int count;
    Input inputs[CAST_TICKS][SIDES];
    SyncHash check;
} ConfirmedInputs;

/* Callbacks by which the caller limits and follows the work of one frame. Either may be NULL. */
typedef struct {
    bool (*allows)(void *context);     /* is there time for another tick or bot decision? */
    void (*after_tick)(void *context); /* called after each confirmed tick */
    void *context;
} Pace;

typedef struct {
    Session *confirmed;  /* borrowed */
    Session predicted;   /* its observers see each tick once, as first predicted */
    Session resimulated; /* catches up after a rollback, and then replaces `predicted` */
    bool is_resimulating;
    EffectDedup dedup;

    int side;
    int64_t limit;    /* the match stops after this many ticks */
    double remainder; /* seconds into the next predicted tick; if above 0, its input was read */
    double hold;      /* seconds to wait before predicting further */

    Input inputs[SIDES][INPUT_HISTORY]; /* ring buffers, indexed by tick */
    int64_t known[SIDES];               /* how many inputs each side has given */
    Input guesses[INPUT_HISTORY];       /* the remote input that each prediction used */
    int64_t acknowledged;               /* how many of our inputs the other end has */
    double lead;                        /* ticks by which this end is ahead, smoothed */

    bool is_watching;  /* see rollback_watch */
    bool expects_more; /* the watched match is in play. The caller keeps this up to date */

    SyncCheck sync;
    bool is_finished; /* the confirmed match has a winner, or has reached its limit */

    int64_t rollbacks;
    double waited;       /* seconds for which prediction has now been waiting for inputs */
    double longest_wait; /* the highest value of `waited` */
} Rollback;

/* `confirmed` is a session that has just been set up, at any tick of its match. The caller may go
   on reading it, and its observers get exactly the events of an offline match. The input source of
   `side` (a person, bot or script) moves to the predicted session.

   `effects` is the observer for sounds, animations and rumble; its `notify` may be NULL. It gets
   each bounce or hit once, as soon as it is predicted, and a goal, let or win once it is confirmed.
   An event that reaches it late carries the current predicted time as its `match_time`. */
void rollback_begin(Rollback *rollback, Session *confirmed, int side, int64_t limit,
                    Observer effects);

/* Confirms or rolls back what it can, and predicts `seconds` further. It predicts less if `pace`
   stops it, if the other end is behind, or if the remote inputs are overdue. */
void rollback_play(Rollback *rollback, double seconds, Pace pace);

/* Call when the other end has left. That end may have confirmed the tick that is only part played
   here, so this makes the next rollback_play complete the tick, if both its inputs are known. */
void rollback_finish_tick(Rollback *rollback);

/* Call when the other end has lost the match, and is to go on from the confirmed one. Its later
   inputs are forgotten. Ours stand, and are sent again. */
void rollback_restart_other(Rollback *rollback);

/* Gives the match to draw: the prediction, advanced through the partial tick, without any point
   that is not yet confirmed. `trails` gets the legs of that partial tick, and may be NULL. */
void rollback_show(Rollback *rollback, const Observer *trails, Match *shown);

/* Delays prediction by `seconds`, plus the time by which this end is ahead of the other. */
void rollback_hold(Rollback *rollback, double seconds);

void rollback_report(const Rollback *rollback, InputReport *report);

/* Reports must arrive in order, though some may be missing. False if the report is impossible. */
bool rollback_receive(Rollback *rollback, const InputReport *report);

/* Spectators. */

/* Gives the confirmed ticks from `first` on, or from the oldest that is still kept. */
void rollback_report_confirmed(const Rollback *rollback, int64_t first, ConfirmedInputs *report);

/* Call after rollback_begin at an end that has no player. Nothing is then guessed: rollback_play
   plays the ticks received, at a speed that keeps a few in hand for when the next are late. */
void rollback_watch(Rollback *rollback);

/* False, changing nothing, if some ticks were missed, or there is no room for these. */
bool rollback_receive_confirmed(Rollback *rollback, const ConfirmedInputs *report);

#endif

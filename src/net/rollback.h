/* A match between two ends, neither of which waits for the other. It has no sockets and no clock.

   Your own input acts at once, and the other's is guessed to be what it last was. So there are two
   sessions: the `present`, which is drawn, and behind it the `confirmed`, which plays only ticks
   whose inputs are both known. When a guess proves wrong, the present is played again from there.

   It points into itself, so it must not be moved, and needs no freeing. */
#ifndef PONG_NET_ROLLBACK_H
#define PONG_NET_ROLLBACK_H

#include "game/match.h"
#include "game/session.h"
#include "net/effect_dedup.h"

/* Compares the two ends' confirmed matches, by a hash for each second and one for the end. */

enum { SYNC_HISTORY = 4 }; /* the ends are never that many seconds apart */

typedef struct {
    int64_t ticks;
    uint64_t hash;
    bool is_last;
} SyncHash;

/* It begins as all zeros. */
typedef struct {
    int64_t count, ticks; /* of our own checks, and of our match */
    SyncHash own[SYNC_HISTORY], theirs;
    bool has_theirs;
    bool is_agreed;   /* both matches have ended, with the same hash */
    bool is_desynced; /* they differ */
} SyncCheck;

SyncHash sync_latest(const SyncCheck *sync);

enum {
    PREDICTION_WINDOW =
        TICK_RATE * 3 / 10, /* ticks that the present may be ahead of the confirmed */
    UNACKED_LIMIT =
        2 * PREDICTION_WINDOW + 2, /* so neither end lacks more of the other's inputs than this */
    INPUT_HISTORY = 256            /* inputs that are kept */
};

/* All that one end tells the other about a match. Each report makes earlier ones needless. */
typedef struct {
    int64_t first; /* the tick of inputs[0] */
    int count;
    Input inputs[UNACKED_LIMIT]; /* all of the sender's that are not acknowledged */
    int64_t acknowledged;        /* how many of the receiver's it has */
    SyncHash check;              /* its latest */
} InputReport;

/* What a frame lends to the ticks that it plays. Either call may be NULL. */
typedef struct {
    bool (*allows)(void *context);     /* is there time for one more tick, or a bot's thinking? */
    void (*after_tick)(void *context); /* follows each confirmed tick */
    void *context;
} Pace;

typedef struct {
    Session *confirmed;  /* borrowed */
    Session predicted;   /* its own observers are told each tick once, as it was first guessed */
    Session resimulated; /* the present, while it is being played again */
    bool is_resimulating;
    EffectDedup dedup;

    int side;
    int64_t limit;    /* of the match's ticks */
    double remainder; /* seconds into the present's coming tick, whose inputs have then been read */
    double hold;      /* seconds for which the present is yet to stand still */

    Input inputs[SIDES][INPUT_HISTORY]; /* by tick */
    int64_t known[SIDES];               /* how many there have been */
    Input guesses[INPUT_HISTORY];       /* the other's, as the present was played */
    int64_t acknowledged;               /* how many of ours the other has */
    double lead;                        /* ticks by which this end is ahead, smoothed */

    SyncCheck sync;
    bool is_finished; /* the confirmed match has a winner, or has reached its limit */

    int64_t rollbacks;
    double waited;       /* seconds for which the present has now stood still, for want of inputs */
    double longest_wait; /* the most of that */
} Rollback;

/* Takes over `confirmed`, which has just been set up, and stays the caller's to watch and to read:
   its observers are told exactly what an offline match would tell them. This side's source, be it
   a person, bot or script, moves to the present.

   `effects` is for all that is seen, heard and felt, and may have no `notify`. It is told of each
   bounce or blow once, as soon as it is predicted, and of a goal, let or win once it is confirmed.
   What comes late carries the present's `moment`. */
void rollback_begin(Rollback *rollback, Session *confirmed, int side, int64_t limit,
                    Observer effects);

/* Confirms and corrects what it can, and plays `seconds` more; less if the pace does not allow it,
   if the other end is behind, or if its inputs are overdue. */
void rollback_play(Rollback *rollback, double seconds, Pace pace);

/* For when no more time will pass. The other end may have confirmed the tick that has begun here,
   so the next rollback_play ends it too, if it can be confirmed. */
void rollback_finish_tick(Rollback *rollback);

/* The match to draw: the present, played on to this very moment, but with no point that is not
   confirmed. `trails` is told the legs of that last part of a tick, and may be NULL. */
void rollback_show(Rollback *rollback, const Observer *trails, Match *shown);

/* Holds the present back by `seconds`, and by as much more as it is ahead of the other's. */
void rollback_hold(Rollback *rollback, double seconds);

void rollback_report(const Rollback *rollback, InputReport *report);

/* Reports must come in order, but any may be left out. False if no honest end could have sent
   it. */
bool rollback_receive(Rollback *rollback, const InputReport *report);

#endif

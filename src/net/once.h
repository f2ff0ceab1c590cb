/* Lets each effect of a predicted match through once, however often its tick is played again.

   An effect is known by its cause, such as a bounce off that paddle, and by roughly when it came: a
   hit that a late input moves by a few ticks is still the same hit. */
#ifndef PONG_NET_ONCE_H
#define PONG_NET_ONCE_H

#include "game/event.h"

enum {
    ONCE_LIMIT = 64,             /* effects that are remembered */
    ONCE_SLACK = 72,             /* ticks by which one may move */
    ONCE_MEMORY = 2 * ONCE_SLACK /* so a rollback must be no longer than the slack */
};

typedef struct {
    EventType type;
    int subject;   /* the solid, brick or side */
    double moment; /* as it was told */
    int64_t tick;  /* as it was last played */
    bool undone;   /* it was told, but has not come again since a rollback */
} Told;

typedef struct {
    Observer audience;
    double present;      /* the match's time, as far as the audience has seen it */
    int64_t noted_since; /* effects before this tick may have been told without room for a note */
    int count;
    Told told[ONCE_LIMIT];
} Once;

/* For a tick that is played for the first time: all but the end of a point, and old effects. */
Observer once_first(Once *once);

/* For a tick that is played again: only the effects that were missed, as of now. */
Observer once_again(Once *once);

/* For a confirmed tick: only the end of a point, as of now. */
Observer once_confirmed(Once *once);

/* For a part of a tick: only where the balls go. Its effects come with the whole tick. */
Observer once_preview(Observer *audience);

/* The ticks from this one on are about to be played again. */
void once_undo(Once *once, int64_t tick);

#endif

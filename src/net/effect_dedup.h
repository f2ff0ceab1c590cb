/* Lets each effect of a predicted match through once, however often its tick is played again.

   An effect is known by its cause, such as a bounce off that paddle, and by roughly when it came: a
   hit that a late input moves by a few ticks is still the same hit. */
#ifndef PONG_NET_EFFECT_DEDUP_H
#define PONG_NET_EFFECT_DEDUP_H

#include "game/event.h"

enum {
    DEDUP_LIMIT = 64,              /* effects that are remembered */
    DEDUP_SLACK = 72,              /* ticks by which one may move */
    DEDUP_MEMORY = 2 * DEDUP_SLACK /* so a rollback must be no longer than the slack */
};

typedef struct {
    EventType type;
    int subject;   /* the solid, brick or side */
    double moment; /* as it was told */
    int64_t tick;  /* as it was last played */
    bool undone;   /* it was told, but has not come again since a rollback */
} SentEffect;

typedef struct {
    Observer listener;
    double now;            /* the match's time, as far as the audience has seen it */
    int64_t tracked_since; /* effects before this tick may have been told without room for a note */
    int count;
    SentEffect sent[DEDUP_LIMIT];
} EffectDedup;

/* For a tick that is played for the first time: all but the end of a point, and old effects. */
Observer dedup_predicted(EffectDedup *dedup);

/* For a tick that is played again: only the effects that were missed, as of now. */
Observer dedup_replayed(EffectDedup *dedup);

/* For a confirmed tick: only the end of a point, as of now. */
Observer dedup_confirmed(EffectDedup *dedup);

/* For a part of a tick: only where the balls go. Its effects come with the whole tick. */
Observer dedup_preview(Observer *listener);

/* The ticks from this one on are about to be played again. */
void dedup_undo(EffectDedup *dedup, int64_t tick);

#endif

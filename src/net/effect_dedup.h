/* Rollback plays some ticks several times. This filter passes each of their effects (events that
   start a sound, sparks or a rumble) to a listener only once.

   Two effects count as the same if they have the same type and subject and are close in time,
   because a late input may move a paddle hit by a few ticks. The events that end a point are held
   back until they are confirmed, so that a goal is never taken back.

   Start from all zeros, and set `listener`. */
#ifndef PONG_NET_EFFECT_DEDUP_H
#define PONG_NET_EFFECT_DEDUP_H

#include "game/event.h"

enum {
    DEDUP_LIMIT = 64,              /* the most effects that are remembered */
    DEDUP_SLACK = 72,              /* ticks by which a rollback may delay an effect */
    DEDUP_MEMORY = 2 * DEDUP_SLACK /* ticks for which an effect is remembered */
};

typedef struct {
    EventType type;
    int subject;   /* the solid, brick or side */
    double moment; /* when the listener was told that it happened */
    int64_t tick;  /* the tick of its latest simulation */
    bool undone;   /* a rollback undid it, and it has not happened again yet */
} SentEffect;

typedef struct {
    Observer listener;
    double now;            /* the match time that the listener has reached */
    int64_t tracked_since; /* before this tick, `sent` may have overflowed */
    int count;
    SentEffect sent[DEDUP_LIMIT];
} EffectDedup;

/* Observes a tick's first simulation. Passes all events except repeats and the end of a point. */
Observer dedup_predicted(EffectDedup *dedup);

/* Observes a tick's simulation after a rollback. Passes only new effects, stamped with `now`, and
   not one that closely follows another just like it. */
Observer dedup_replayed(EffectDedup *dedup);

/* Observes a confirmed tick. Passes only the end of a point, stamped with `now`. */
Observer dedup_confirmed(EffectDedup *dedup);

/* Observes a partial tick. Passes only the balls' paths: the effects come with the whole tick. */
Observer dedup_preview(Observer *listener);

/* Call before rolling back to `tick`. */
void dedup_undo(EffectDedup *dedup, int64_t tick);

#endif

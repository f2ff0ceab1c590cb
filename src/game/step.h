/* What the parts of one step share. Private to the game. */
#ifndef PONG_GAME_STEP_H
#define PONG_GAME_STEP_H

#include "game/match.h"

typedef struct {
    Match *match;
    const Arena *arena;
    const Input *inputs; /* by side */
    double dt;
    Effort *effort;           /* what the balls may still spend */
    const Observer *observer; /* may be NULL */
    World world;              /* the players' bodies come first, by side, and then the spinners */
} Step;

static inline void step_tell(const Step *step, Event event) {
    if (step->observer)
        step->observer->notify(step->observer->context, &event);
}

/* Announces something that happens as the step ends. */
static inline void step_announce(const Step *step, EventType type, int side, Vec2 position) {
    step_tell(step, (Event){.type = type, .time = step->dt, .side = side, .position = position});
}

/* Hears the step's contacts, tells the observer, and applies the rules to them. */
ContactListener step_listener(Step *step);

#endif

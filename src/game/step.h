/* What the parts of one step share. It lasts for that step, and is private to the game. */
#ifndef PONG_GAME_STEP_H
#define PONG_GAME_STEP_H

#include "game/match.h"

struct Step {
    Match *match;
    const Arena *arena;
    const RuleSet *rule_set;
    const Input *inputs; /* by side */
    int64_t tick;
    double began, dt;         /* the match's time, and the seconds to play */
    Effort *effort;           /* what the balls may still spend */
    const Observer *observer; /* may be NULL */
    ContactListener listener; /* tells the observer of a contact, and applies the rules to it */
    World world;
};

/* Fills in what every event has, and tells the observer. */
static inline void step_emit(const Step *step, Event *event) {
    if (!step->observer)
        return;
    event->tick = step->tick;
    event->dt = step->dt;
    event->match_time = step->began + event->time;
    event->rally = step->match->stats.rally;
    event->match = step->match;
    step->observer->notify(step->observer->context, event);
}

/* Tells of something that happens as the step ends. */
static inline void step_emit_at_end(const Step *step, EventType type, int side, Vec2 position) {
    if (step->observer)
        step_emit(step,
                  &(Event){.type = type, .time = step->dt, .side = side, .position = position});
}

#endif

/* The context that the game's modules share during one step. tick.c makes it on the stack, and it
   lasts only for that step. */
#ifndef PONG_GAME_STEP_H
#define PONG_GAME_STEP_H

#include "game/match.h"

struct Step {
    Match *match;
    const Arena *arena;
    const RuleSet *rule_set;
    const Input *inputs; /* by player */
    int64_t tick;
    double began, dt;         /* the match time at its start, and its length, in seconds */
    Effort *effort;           /* the work that the balls' flights may still do */
    const Observer *observer; /* may be NULL */
    EventSet wanted;          /* the events that the observer is sent; none without one */
    ContactListener listener; /* emits each contact, and applies the rules to it */
    bool has_forward;         /* there are forward paddles, and balls can hit them */
    double opens_at[SIDES];   /* if so: as in Event */
    World world;
};

static inline bool step_wants(const Step *step, EventType type) {
    return (step->wanted & event_bit(type)) != 0;
}

static inline Body *step_player_body(Step *step, int player) {
    return &step->world.bodies[player]; /* bodies_build_world adds the players first */
}

/* Fills in the fields that every event has, and passes the event to the observer. */
static inline void step_emit(const Step *step, Event *event) {
    if (!step_wants(step, event->type))
        return;
    event->tick = step->tick;
    event->dt = step->dt;
    event->match_time = step->began + event->time;
    event->rally = step->match->stats.rally;
    event->match = step->match;
    step->observer->notify(step->observer->context, event);
}

/* Emits an event that happens at the end of the step. */
static inline void step_emit_at_end(const Step *step, EventType type, int side, Vec2 position) {
    if (step_wants(step, type))
        step_emit(step,
                  &(Event){.type = type, .time = step->dt, .side = side, .position = position});
}

/* The same, for something that a player did or suffered. */
static inline void step_emit_for_player(const Step *step, EventType type, int player,
                                        Vec2 position) {
    if (step_wants(step, type))
        step_emit(step, &(Event){type, step->dt, player_side(player), .position = position,
                                 .player = player});
}

#endif

/* One more ball. */
#include "game/step.h"

#include <stddef.h>

static const double SPLIT_ANGLE = 20 * DEGREE;

/* A new ball peels off the first one in flight, as soon as there is one and a slot is free. */
static void split_ball(const Step *step, int side, PickupEffect *effect) {
    Match *match = step->match;
    const MatchBall *parent = NULL;
    MatchBall *child = NULL;
    for (int slot = BALL_LIMIT - 1; slot >= 0; slot--) {
        if (!match->balls[slot].live)
            child = &match->balls[slot];
        else if (match->balls[slot].hold.stage == HOLD_NONE)
            parent = &match->balls[slot];
    }
    if (!parent || !child)
        return;
    /* It heads for the catcher's opponent, on the flatter side of its parent's course. */
    Vec2 course = {fabs(parent->velocity.x), parent->velocity.y};
    if (match->tally.rally_smashes > 0 && vec2_length(course) > parent->pace)
        course = vec2_scale(vec2_unit(course), parent->pace); /* it comes with no warning */
    const Vec2 turned =
        vec2_rotate(course, trig_direction(course.y > 0 ? -SPLIT_ANGLE : SPLIT_ANGLE));
    *child = *parent;
    child->serial = match->next_serial++;
    child->velocity = vec2(turned.x * side_facing(side), turned.y);
    child->hitter = side;
    child->touches = 0;
    effect->uses = 0;
}

const Pickup SPLIT_PICKUP = {
    .name = "split",
    .effect = {.uses = 1},
    .scale = 1,
    .act = split_ball,
    .icon = {.color = 0xFFD95A,
             .text = "\xC3\x97"
                     "2",
             .place = 2},
};

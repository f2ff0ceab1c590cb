#include "app/input/rumble.h"

#include "game/collider.h"
#include "view/smash_intensity.h"

typedef struct {
    double strength, seconds;
} Jolt;

static const Jolt HIT = {0.44, 0.07};
static const Jolt CATCH = {0.5, 0.14};
static const Jolt SMASH = {0.55, 0.16};
static const Jolt CONCEDED = {0.8, 0.35};

/* Heat takes it towards full strength, and three times the length. */
static void shake(const Rumble *rumble, int side, Jolt jolt, double heat) {
    for (int seat = 0; seat < SIDES; seat++) {
        if (seating_moves(&rumble->seating, seat, side))
            pads_rumble(rumble->pads, seat, jolt.strength + (1 - jolt.strength) * heat,
                        jolt.seconds * (1 + 2 * heat));
    }
}

static void feel(void *context, const Event *event) {
    const Rumble *rumble = context;
    const Hit *hit = event->type == EVENT_LEG ? event->leg->hit : NULL;
    if (hit && hit->group == GROUP_PLAYER)
        shake(rumble, collider_of(rumble->arena, hit->id).index, HIT, 0);
    else if (event->type == EVENT_CATCH)
        shake(rumble, event->side, CATCH, smash_intensity(event->count));
    else if (event->type == EVENT_SMASH)
        shake(rumble, event->side, SMASH, smash_intensity(event->count));
    else if (event->type == EVENT_GOAL && !event->late)
        shake(rumble, 1 - event->side, CONCEDED, 0);
}

Observer rumble_observer(Rumble *rumble) {
    return (Observer){feel, rumble};
}

#include "app/input/rumble.h"

#include "game/collider.h"

static void feel(void *context, const Event *event) {
    Rumble *rumble = context;
    const Hit *hit = event->type == EVENT_LEG ? event->leg->hit : NULL;
    if (!hit || hit->group != GROUP_PLAYER)
        return;
    const int side = collider_of(rumble->arena, hit->id).index;
    for (int seat = 0; seat < SIDES; seat++) {
        if (seating_moves(&rumble->seating, seat, side))
            pads_rumble(rumble->pads, seat);
    }
}

Observer rumble_observer(Rumble *rumble) {
    return (Observer){feel, rumble};
}

#include "app/match/hints.h"

static bool is_ready(ControlHintId id, const Match *match, int side) {
    return !control_hint_at(id)->is_ready || control_hint_at(id)->is_ready(match, side);
}

static void note_input(void *context, const Event *event) {
    Hints *hints = context;
    for (int side = 0; side < SIDES && event->type == EVENT_INPUT; side++) {
        for (int id = 0; id < HINT_COUNT && !controls_is_only_nudged(hints->controls, side); id++) {
            if (is_ready((ControlHintId)id, event->match, side))
                hints->practice[side][id] +=
                    control_hint_at((ControlHintId)id)->practice(event, side);
        }
    }
}

Observer hints_start(Hints *hints, const Controls *controls) {
    *hints = (Hints){controls, .has_paused = hints->has_paused};
    return (Observer){note_input, hints};
}

HudHints hints_list(const Hints *hints, Canvas *canvas, const Match *match, bool can_replay) {
    const Controls *controls = hints->controls;
    HudHints list = {.pause.side = NOBODY, .foot.side = NOBODY};
    for (int side = 0; side < SIDES; side++) {
        unsigned left_out = 0;
        for (int id = 0; id < HINT_COUNT; id++) {
            if (hints->practice[side][id] >= 1 || !is_ready((ControlHintId)id, match, side))
                left_out |= 1U << id;
        }
        list.sides[side] = hints_legend(controls, canvas, match, side, left_out);
    }
    if (!hints->has_paused && !controls->has_pointer && seating_has_person(&controls->seating))
        hints_add_shortcut(&list.pause, controls, COMMAND_PAUSE);
    if (can_replay)
        hints_add_shortcut(&list.foot, controls, COMMAND_REPLAY);
    return list;
}

#include "app/match/key_hints.h"

#include "app/input/keyboard.h"
#include "view/ui/key_caps.h"

static const double FADE_OUT_SECONDS = 0.6;

static bool can_fire(const Match *match, int side) {
    return match->players[side].effects[PICKUP_BLASTER].uses > 0;
}

static void note_keys(void *context, const Event *event) {
    KeyHints *hints = context;
    for (int side = 0; side < SIDES && event->type == EVENT_INPUT; side++) {
        const Input input = event->inputs[side];
        hints->sides[side].moved |= input.y != 0 || (input.x != 0 && hints->mode->axis.x != 0);
        hints->sides[side].fired |= input.action && can_fire(event->match, side);
    }
}

Observer key_hints_start(KeyHints *hints, const Seating *seating, const Mode *mode) {
    hints->mode = mode;
    for (int side = 0; side < SIDES; side++) {
        const bool person = seating->is_person[side]; /* nobody else has anything to learn */
        hints->sides[side] = (KeyHint){.moved = !person, .fired = !person, .move_opacity = person};
    }
    return (Observer){note_keys, hints};
}

void key_hints_update(KeyHints *hints, const Match *match, double seconds) {
    for (int side = 0; side < SIDES; side++) {
        KeyHint *hint = &hints->sides[side];
        if (hint->moved)
            hint->move_opacity = real_max(hint->move_opacity - seconds / FADE_OUT_SECONDS, 0);
        hint->shows_action = !hint->fired && can_fire(match, side);
    }
}

static void label_caps(KeyCaps *caps, Canvas *canvas, const Mode *mode, const int keys[CONTROLS]) {
    const bool level = mode->axis.x != 0;
    keyboard_label(canvas, keys[level ? CONTROL_LEFT : CONTROL_UP],
                   caps->moves[caps->move_count++]);
    if (level && mode->jumps)
        keyboard_label(canvas, keys[CONTROL_UP], caps->moves[caps->move_count++]);
    keyboard_label(canvas, keys[level ? CONTROL_RIGHT : CONTROL_DOWN],
                   caps->moves[caps->move_count++]);
    keyboard_label(canvas, keys[CONTROL_ACTION], caps->action);
}

void key_hints_draw(const KeyHints *hints, Canvas *canvas, const Preferences *prefs) {
    for (int side = 0; side < SIDES; side++) {
        const KeyHint *hint = &hints->sides[side];
        if (hint->move_opacity <= 0 && !hint->shows_action)
            continue;
        KeyCaps caps = {.move_opacity = hint->move_opacity, .action_opacity = hint->shows_action};
        label_caps(&caps, canvas, hints->mode, prefs->keys[side]);
        key_caps_draw(canvas, &caps, hints->mode, side);
    }
}

#include "app/input/gate.h"

#include <string.h>

static const double QUICK_SECONDS = 0.4;    /* between the presses of a double click, or mashing */
static const double REACTION_SECONDS = 0.7; /* to notice a screen that nobody asked for */
static const double ARROW_SECONDS = 1; /* after play; from then on, arrow keys are not mashing */
static const double SAME_PLACE = 40;   /* window units: about a fingertip */

void gate_change_screen(Gate *gate, bool after_play, bool by_itself) {
    gate->changed_at = gate->now;
    gate->ready_at = gate->now + (after_play && by_itself ? REACTION_SECONDS : 0);
    for (Press *press = gate->recent; press < gate->recent + GATE_MEMORY; press++) {
        press->from_play = after_play && (press->from_play || !press->is_old);
        press->is_old = true;
        press->is_held = false;
    }
}

/* Does `command` quickly repeat `earlier`? People mash several keys at once, so any two of the
   players' controls count as a repeat. */
static bool repeats(const Gate *gate, const Press *earlier, Command command) {
    const Command *first = &earlier->command;
    if (gate->now - earlier->time >= QUICK_SECONDS)
        return false;
    if (first->type == COMMAND_PRESS || command.type == COMMAND_PRESS)
        return first->type == command.type &&
               vec2_length(vec2_sub(first->at, command.at)) < SAME_PLACE;
    if (command_is_direction(first->type) && command_is_direction(command.type) &&
        gate->now - gate->changed_at >= ARROW_SECONDS)
        return false;
    return (first->is_play_control && command.is_play_control) ||
           (first->type == COMMAND_ACCEPT && command.type == COMMAND_ACCEPT);
}

static bool admit_press(Gate *gate, Command command) {
    const Press *last = &gate->recent[0];
    const bool is_double_click =
        command.type == COMMAND_PRESS && last->is_old && repeats(gate, last, command);
    const bool is_too_soon = command.is_play_control && gate->now < gate->ready_at;
    bool is_mashing = false;
    for (const Press *press = gate->recent; press < gate->recent + GATE_MEMORY; press++)
        is_mashing |= press->from_play && repeats(gate, press, command);
    const bool admitted = !is_double_click && !is_too_soon && !is_mashing;
    memmove(gate->recent + 1, gate->recent, (GATE_MEMORY - 1) * sizeof *gate->recent);
    gate->recent[0] = (Press){command, gate->now, .from_play = is_mashing, .is_held = admitted};
    return admitted;
}

/* For a pointer that has moved, lifted or been cancelled. */
static bool admit_pointer(Gate *gate, Command *command) {
    for (Press *press = gate->recent; press < gate->recent + GATE_MEMORY; press++) {
        if (press->command.type != COMMAND_PRESS)
            continue;
        if (press->command.pointer != command->pointer) {
            command->has_later_press = true;
            continue;
        }
        if (!press->is_held)
            break;
        command->from = press->command.at;
        command->drags = press->is_held = command->type == COMMAND_POINT;
        return !command->has_later_press || command->type == COMMAND_CLICK;
    }
    command->has_later_press = false;
    return command->type == COMMAND_POINT && command->device == DEVICE_MOUSE;
}

bool gate_admits(Gate *gate, Command *command) {
    const Press *last = &gate->recent[0];
    if (command->type == COMMAND_POINT || command->type == COMMAND_CLICK ||
        command->type == COMMAND_CANCEL)
        return admit_pointer(gate, command);
    if (command->type == COMMAND_WHEEL)
        return true;
    if (command->repeat)
        return last->is_held && command->type == last->command.type &&
               command->key == last->command.key;
    return admit_press(gate, *command);
}

double gate_since_tap_in(const Gate *gate, Rect area) {
    for (const Press *press = gate->recent; press < gate->recent + GATE_MEMORY; press++) {
        if (press->from_play && press->command.type == COMMAND_PRESS &&
            rect_contains(rect_inset(area, -SAME_PLACE / 2), press->command.at))
            return gate->now - press->time;
    }
    return HUGE_VAL;
}

#include "app/input/gate.h"

/* A run ends with so long a rest. It takes longer to notice a screen that nobody asked for. */
static const double REST = 0.4;
static const double UNASKED_REST = 0.7;

/* After this long, somebody who presses arrow after arrow is trying to work the menu. */
static const double ARROW_PATIENCE = 1;

static double rest(const Gate *gate) {
    return gate->unasked ? UNASKED_REST : REST;
}

void gate_shut(Gate *gate, bool after_play, bool unasked) {
    *gate = (Gate){after_play, unasked, .opener = gate->last, .last = gate->last};
    gate->open_at = rest(gate);
}

static bool is_in_run(const Gate *gate, Command press) {
    const bool again = press.type == gate->opener.type && press.key == gate->opener.key;
    if (gate->after_play)
        return press.plays || (again && gate->unasked);
    return again && (press.type == COMMAND_ACCEPT || press.type == COMMAND_PRESS);
}

static bool admits_press(Gate *gate, Command press, double age) {
    gate->last = press;
    if (age < gate->open_at && is_in_run(gate, press)) {
        gate->open_at = age + rest(gate);
        if (!command_is_direction(press.type) || gate->unasked || age < ARROW_PATIENCE)
            return false;
    } else if (!gate->after_play) {
        gate->open_at = 0;
    }
    return true;
}

static bool is_down(const Gate *gate, const Command *command) {
    return gate->pointer.type == COMMAND_PRESS && gate->pointer.pointer == command->pointer;
}

static bool admits_move(const Gate *gate, Command *move, double age) {
    move->drags = is_down(gate, move);
    move->from = gate->pointer.at;
    return move->drags ||
           (move->device != DEVICE_TOUCH && (!gate->after_play || age >= gate->open_at));
}

bool gate_admits(Gate *gate, Command *command, double age) {
    if (command->type == COMMAND_POINT)
        return admits_move(gate, command, age);
    if (command->type == COMMAND_CLICK) {
        if (!is_down(gate, command))
            return false;
        command->from = gate->pointer.at;
        gate->pointer = (Command){0};
        return true;
    }
    if (command->repeat)
        return gate->heard && command->type == gate->last.type && command->key == gate->last.key;
    const bool admitted = admits_press(gate, *command, age);
    gate->heard = admitted;
    if (command->type == COMMAND_PRESS)
        gate->pointer = admitted ? *command : (Command){0};
    return admitted;
}

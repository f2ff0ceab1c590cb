#include "app/input/controls.h"

bool controls_reach(const Session *session, int seat, int side) {
    return session_is_person(session, side) &&
           (seat == side || session->setup.who[seat] != WHO_HUMAN);
}

static Input combine(Input a, Input b) {
    return (Input){(int8_t)SDL_clamp(a.x + b.x, -INPUT_FULL, INPUT_FULL),
                   (int8_t)SDL_clamp(a.y + b.y, -INPUT_FULL, INPUT_FULL), a.action || b.action};
}

void controls_read(Controls *controls, const Options *options, const Session *session,
                   Input inputs[SIDES]) {
    for (int side = 0; side < SIDES; side++) {
        Input input = {0};
        for (int seat = 0; seat < SIDES; seat++) {
            if (controls_reach(session, seat, side))
                input = combine(combine(input, keyboard_input(&controls->keyboard, options, seat)),
                                pads_input(&controls->pads, seat, session->setup.arena->mode));
        }
        if (input.x != 0 || input.y != 0)
            pointers_release(&controls->pointers, side);
        if (session_is_person(session, side))
            inputs[side] = combine(input, pointers_input(&controls->pointers, session, side));
    }
    controls_forget_taps(controls);
}

void controls_forget_taps(Controls *controls) {
    keyboard_forget_taps(&controls->keyboard);
    pads_forget_taps(&controls->pads);
    pointers_forget_taps(&controls->pointers);
}

void controls_leave_menu(Controls *controls) {
    controls_forget_taps(controls);
    for (int side = 0; side < SIDES; side++)
        pointers_release(&controls->pointers, side);
}

void controls_release(Controls *controls) {
    controls->keyboard = (Keyboard){0};
    pads_release(&controls->pads);
    controls_leave_menu(controls);
}

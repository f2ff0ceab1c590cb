#include "app/input/controls.h"

static Input combine(Input a, Input b) {
    return (Input){(int8_t)SDL_clamp(a.x + b.x, -INPUT_FULL, INPUT_FULL),
                   (int8_t)SDL_clamp(a.y + b.y, -INPUT_FULL, INPUT_FULL), a.action || b.action};
}

static Input read_devices(void *context, const Match *match, int side) {
    Controls *controls = context;
    Input input = {0};
    for (int seat = 0; seat < SIDES; seat++) {
        if (seating_moves(&controls->seating, seat, side))
            input =
                combine(combine(input, keyboard_input(&controls->keyboard, controls->prefs, seat)),
                        pads_input(&controls->pads, seat, controls->arena->mode));
    }
    if (input.x != 0 || input.y != 0)
        pointers_release(&controls->pointers, side);
    return combine(input, pointers_input(&controls->pointers, match, controls->arena, side));
}

/* A tap lasts until both sides have been read. */
static void use_up_taps(void *context, const Event *event) {
    if (event->type == EVENT_INPUT)
        controls_forget_taps(context);
}

void controls_attach(Controls *controls, Session *session) {
    controls->seating = seating_of(session);
    controls->arena = session->setup.arena;
    for (int side = 0; side < SIDES; side++) {
        if (controls->seating.is_person[side])
            session_control(session, side, (Controller){read_devices, controls});
    }
    session_watch(session, (Observer){use_up_taps, controls});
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

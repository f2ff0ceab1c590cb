#include "app/input/pads.h"

/* A worn stick rests up to 8000 off centre, and may not reach its very end. */
static const double DEAD_ZONE = 8200;
static const double FULL_TILT = 31000;

/* In a menu, the stick counts as pushed once it tilts past PUSHED, until it returns below
   RELEASED. */
static const double PUSHED = 0.55;
static const double RELEASED = 0.3;

static const double FIRST_REPEAT = 0.4; /* seconds */
static const double REPEAT = 0.11;

enum { RUMBLE_GAP_MS = 200 };

static Pad *find_pad(Pads *pads, SDL_JoystickID id) {
    for (Pad *pad = pads->seats; pad < pads->seats + PLAYER_LIMIT; pad++) {
        if (pad->controller && pad->id == id)
            return pad;
    }
    return NULL;
}

/* Picks an empty seat. It prefers one from which this model was unplugged, and then one from which
   any pad was. NOBODY if all are taken. */
static int best_seat(const Pads *pads, SDL_JoystickGUID model) {
    int best = NOBODY;
    int best_priority = -1;
    for (int seat = 0; seat < PLAYER_LIMIT; seat++) {
        const Pad *pad = &pads->seats[seat];
        const int priority =
            pad->was_unplugged +
            (pad->was_unplugged && SDL_memcmp(&pad->model, &model, sizeof model) == 0);
        if (!pad->controller && priority > best_priority) {
            best = seat;
            best_priority = priority;
        }
    }
    return best;
}

int pads_add(Pads *pads, int device_index) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    const SDL_JoystickGUID model = SDL_JoystickGetDeviceGUID(device_index);
    const int seat = best_seat(pads, model);
    if (seat == NOBODY || find_pad(pads, id))
        return NOBODY;
    SDL_GameController *controller = SDL_GameControllerOpen(device_index);
    if (!controller)
        return NOBODY;
    pads->seats[seat] = (Pad){.controller = controller, .id = id, .model = model};
    return seat;
}

int pads_move_up(Pads *pads, int count) {
    for (int spare = count; spare < PLAYER_LIMIT; spare++) {
        for (int empty = 0; empty < count && pads->seats[spare].controller; empty++) {
            if (!pads->seats[empty].controller) {
                pads->seats[empty] = pads->seats[spare];
                pads->seats[spare] = (Pad){0};
                return empty;
            }
        }
    }
    return NOBODY;
}

int pads_assign_spare(Pads *pads, int count) {
    int seat = pads_move_up(pads, count);
    for (int index = 0; index < SDL_NumJoysticks() && seat == NOBODY; index++)
        seat = pads_add(pads, index);
    return seat;
}

void pads_init(Pads *pads) {
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    for (int index = 0; index < SDL_NumJoysticks(); index++)
        pads_add(pads, index);
}

int pads_remove(Pads *pads, SDL_JoystickID id) {
    Pad *pad = find_pad(pads, id);
    if (!pad)
        return NOBODY;
    SDL_GameControllerClose(pad->controller);
    *pad = (Pad){.model = pad->model, .was_unplugged = true};
    return (int)(pad - pads->seats);
}

void pads_close(Pads *pads) {
    for (int seat = 0; seat < PLAYER_LIMIT; seat++)
        pads_remove(pads, pads->seats[seat].id);
}

void pads_swap(Pads *pads, int seat, int other) {
    const Pad first = pads->seats[seat];
    pads->seats[seat] = pads->seats[other];
    pads->seats[other] = first;
}

/* -1 to 1, rising from 0 at the edge of the dead zone. */
static double tilt(int value) {
    return copysign(real_clamp((fabs((double)value) - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE), 0, 1),
                    value);
}

static Command hold_direction(Pad *pad, CommandType direction) {
    pad->held_direction = direction;
    pad->repeat_in = FIRST_REPEAT;
    return (Command){direction, DEVICE_PAD, .is_play_control = true};
}

static Command stick_event(Pad *pad, const SDL_ControllerAxisEvent *event) {
    if (event->axis != SDL_CONTROLLER_AXIS_LEFTX && event->axis != SDL_CONTROLLER_AXIS_LEFTY)
        return (Command){0};
    const CommandType less = event->axis == SDL_CONTROLLER_AXIS_LEFTX ? COMMAND_LEFT : COMMAND_UP;
    const CommandType more =
        event->axis == SDL_CONTROLLER_AXIS_LEFTX ? COMMAND_RIGHT : COMMAND_DOWN;
    const double amount = tilt(event->value);
    if ((pad->stick_direction == less && amount > -RELEASED) ||
        (pad->stick_direction == more && amount < RELEASED)) {
        if (pad->held_direction == pad->stick_direction)
            pad->held_direction = COMMAND_NONE;
        pad->stick_direction = COMMAND_NONE;
    }
    if (pad->stick_direction != COMMAND_NONE || fabs(amount) <= PUSHED)
        return (Command){0};
    pad->stick_direction = amount < 0 ? less : more;
    return hold_direction(pad, pad->stick_direction);
}

Command pads_event(Pads *pads, const SDL_Event *event) {
    static const CommandType meanings[SDL_CONTROLLER_BUTTON_MAX] = {
        [SDL_CONTROLLER_BUTTON_DPAD_UP] = COMMAND_UP,
        [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = COMMAND_DOWN,
        [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = COMMAND_LEFT,
        [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = COMMAND_RIGHT,
        [SDL_CONTROLLER_BUTTON_A] = COMMAND_ACCEPT,
        [SDL_CONTROLLER_BUTTON_B] = COMMAND_BACK,
        [SDL_CONTROLLER_BUTTON_START] = COMMAND_PAUSE,
        [SDL_CONTROLLER_BUTTON_Y] = COMMAND_REPLAY};
    const bool stick = event->type == SDL_CONTROLLERAXISMOTION;
    Pad *pad = find_pad(pads, stick ? event->caxis.which : event->cbutton.which);
    if (pad && stick)
        return stick_event(pad, &event->caxis);
    const int button = event->cbutton.button;
    if (!pad || button >= SDL_CONTROLLER_BUTTON_MAX)
        return (Command){0};
    const CommandType type = meanings[button] == COMMAND_NONE ? COMMAND_OTHER : meanings[button];
    if (event->type == SDL_CONTROLLERBUTTONUP)
        return pad->held_direction == type ? hold_direction(pad, COMMAND_NONE) : (Command){0};
    pad->tapped |= 1U << button;
    const bool is_play_control =
        button == SDL_CONTROLLER_BUTTON_A || button == SDL_CONTROLLER_BUTTON_X;
    return command_is_direction(type)
               ? hold_direction(pad, type)
               : (Command){type, DEVICE_PAD, .is_play_control = is_play_control, .button = button};
}

Command pads_repeat(Pads *pads, int seat, double seconds) {
    Pad *pad = &pads->seats[seat];
    pad->repeat_in -= seconds;
    if (pad->repeat_in > 0)
        return (Command){0};
    pad->repeat_in = REPEAT;
    return (Command){pad->held_direction, DEVICE_PAD, .repeat = true};
}

void pads_release(Pads *pads) {
    for (Pad *pad = pads->seats; pad < pads->seats + PLAYER_LIMIT; pad++)
        pad->stick_direction = pad->held_direction = COMMAND_NONE;
}

static bool is_down(const Pad *pad, SDL_GameControllerButton button) {
    return (pad->tapped >> button & 1) || SDL_GameControllerGetButton(pad->controller, button);
}

static double axis(const Pad *pad, SDL_GameControllerAxis stick, SDL_GameControllerButton less,
                   SDL_GameControllerButton more) {
    return tilt(SDL_GameControllerGetAxis(pad->controller, stick)) + is_down(pad, more) -
           is_down(pad, less);
}

Input pads_input(const Pads *pads, int seat, const Mode *mode) {
    const Pad *pad = &pads->seats[seat];
    if (!pad->controller)
        return (Input){0};
    const bool a = is_down(pad, SDL_CONTROLLER_BUTTON_A);
    const double x = axis(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                          SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    const double y = axis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_CONTROLLER_BUTTON_DPAD_UP,
                          SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    return (Input){input_axis(x), input_axis(a && mode->jumps ? -1 : y),
                   (a && !mode->jumps) || is_down(pad, SDL_CONTROLLER_BUTTON_X)};
}

static double total_tilt(const Pads *pads, SDL_GameControllerAxis which) {
    double total = 0;
    for (const Pad *pad = pads->seats; pad < pads->seats + PLAYER_LIMIT; pad++)
        total += pad->controller ? tilt(SDL_GameControllerGetAxis(pad->controller, which)) : 0;
    return total;
}

ViewInput pads_view_input(const Pads *pads) {
    return (ViewInput){{total_tilt(pads, SDL_CONTROLLER_AXIS_RIGHTX),
                        total_tilt(pads, SDL_CONTROLLER_AXIS_RIGHTY)},
                       total_tilt(pads, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) -
                           total_tilt(pads, SDL_CONTROLLER_AXIS_TRIGGERLEFT)};
}

void pads_forget_taps(Pads *pads) {
    for (int seat = 0; seat < PLAYER_LIMIT; seat++)
        pads->seats[seat].tapped = 0;
}

void pads_rumble(Pads *pads, int seat, double strength, double seconds) {
    Pad *pad = &pads->seats[seat];
    if (!pad->controller ||
        (strength <= pad->rumble_strength && SDL_GetTicks() - pad->rumbled_at < RUMBLE_GAP_MS))
        return;
    pad->rumbled_at = SDL_GetTicks();
    pad->rumble_strength = strength;
    const Uint16 motors = (Uint16)(strength * SDL_MAX_UINT16);
    SDL_GameControllerRumble(pad->controller, motors, motors,
                             (Uint32)(1000 * seconds)); /* not every pad can rumble */
}

#include "app/input/controls.h"

#include "game/collider.h"
#include "view/smash_intensity.h"
#include "view/ui/play_layout.h"

static Input combine(Input a, Input b) {
    return (Input){(int8_t)SDL_clamp(a.x + b.x, -INPUT_FULL, INPUT_FULL),
                   (int8_t)SDL_clamp(a.y + b.y, -INPUT_FULL, INPUT_FULL), a.action || b.action};
}

static PointerArea pointer_area(const Controls *controls) {
    return (PointerArea){play_layout(controls->canvas, controls->arena->mode).court,
                         &controls->seating};
}

static bool is_idle(Input input) {
    return input.x == 0 && input.y == 0 && !input.action;
}

static Input read_seat(Controls *controls, int seat, int player) {
    const Input keys = keyboard_input(&controls->keyboard, controls->prefs, seat);
    const Input pad = pads_input(&controls->pads, seat, controls->arena->mode);
    if (!is_idle(keys) || !is_idle(pad))
        controls->devices[player] = is_idle(pad) ? DEVICE_KEYS : DEVICE_PAD;
    return combine(keys, pad);
}

static Input read_phone(const Controls *controls, const Match *match, int player) {
    const PhoneGrip *grip = &controls->phones[player];
    return pointers_steer(match, controls->arena, player, grip->steers ? &grip->target : NULL,
                          grip->is_pressed || grip->has_tapped);
}

Input controls_read(Controls *controls, const Match *match, int player) {
    const PointerArea area = pointer_area(controls);
    Input input = {0};
    for (int seat = 0; seat < controls->seating.count; seat++) {
        if (seating_moves(&controls->seating, seat, player))
            input = combine(input, read_seat(controls, seat, player));
    }
    if (area.court.rotated) /* paddles move sideways, so Left and Right steer too */
        input = combine((Input){.y = input.x}, (Input){0, input.y, input.action});
    if (input.x != 0 || input.y != 0) { /* the keys steer, but a click still counts */
        input.action |= pointers_action_is_pressed(&controls->pointers, match, player);
        pointers_release(&controls->pointers, player);
        controls->phones[player].steers = false;
    }
    if (controls->seating.has_phone[player]) {
        controls->devices[player] = DEVICE_PHONE;
        input = combine(input, read_phone(controls, match, player));
    }
    if (controls->phones[player].steers)
        return input;
    const PointerKind pointer = controls->pointers.players[player].kind;
    controls->has_pointer |= pointer != POINTER_NONE;
    if (pointer == POINTER_FINGER)
        controls->devices[player] = DEVICE_TOUCH;
    else if (controls->pointers.is_steered_by_mouse[player])
        controls->devices[player] = DEVICE_MOUSE;
    return combine(input,
                   pointers_input(&controls->pointers, &area, match, controls->arena, player));
}

bool controls_mouse_is_only_nudged(const Controls *controls, int player) {
    const Pointers *pointers = &controls->pointers;
    return pointers->players[player].kind == POINTER_MOUSE &&
           !pointers->is_steered_by_mouse[player];
}

static Input read_devices(void *context, const Match *match, int player) {
    return controls_read(context, match, player);
}

Device controls_likely_device(const Controls *controls, int seat, bool alone) {
    if (alone)
        return controls->last_device;
    if (controls->pads.seats[seat].controller)
        return DEVICE_PAD;
    return controls->last_device == DEVICE_TOUCH ? DEVICE_TOUCH : DEVICE_KEYS;
}

Command controls_pointer_event(Controls *controls, const SDL_Event *event) {
    const PointerArea area = pointer_area(controls);
    return pointers_event(&controls->pointers, event, controls->canvas, &area);
}

void controls_note_device(Controls *controls, Command command) {
    if (command.type != COMMAND_POINT && command.type != COMMAND_WHEEL)
        controls->last_device = command.device;
    controls->has_pointer |= command.type == COMMAND_PRESS;
}

void controls_free_pointers(Controls *controls) {
    const PointerArea area = pointer_area(controls);
    pointers_reassign(&controls->pointers, &area);
}

/* EVENT_INPUT comes after all players have been read, so all have seen the taps. */
static void forget_taps_after_tick(void *context, const Event *event) {
    if (event->type == EVENT_INPUT)
        controls_forget_taps(context);
}

static void guess_devices(Controls *controls) {
    const Seating *seating = &controls->seating;
    for (int player = 0; player < PLAYER_LIMIT; player++) {
        const bool alone = seating_person_count(seating) == seating->is_person[player];
        controls->devices[player] =
            seating->has_phone[player]
                ? DEVICE_PHONE
                : controls_likely_device(controls, seating_seat(seating, player), alone);
    }
}

void controls_give_to_phone(Controls *controls, int player, bool has_phone) {
    if (controls->seating.has_phone[player] == has_phone)
        return;
    controls->seating.has_phone[player] = has_phone;
    controls->phones[player] = (PhoneGrip){0};
    guess_devices(controls);
}

void controls_attach(Controls *controls, Session *session) {
    controls->session = session;
    controls->seating = seating_of(session);
    controls->arena = session->setup.arena;
    for (int seat = 0; seat < SIDES && !session->match.rules.doubles; seat++)
        pads_move_up(&controls->pads, SIDES);
    controls->keyboard.for_four = session->match.rules.doubles;
    guess_devices(controls);
    for (int player = 0; player < PLAYER_LIMIT; player++) {
        controls->phones[player] = (PhoneGrip){0};
        controls->pointers.is_steered_by_mouse[player] = false;
        if (controls->seating.is_person[player])
            session_set_controller(session, player, (Controller){read_devices, controls});
    }
}

Observer controls_observer(Controls *controls) {
    return (Observer){forget_taps_after_tick, controls};
}

void controls_forget_taps(Controls *controls) {
    keyboard_forget_taps(&controls->keyboard);
    pads_forget_taps(&controls->pads);
    pointers_forget_taps(&controls->pointers);
    for (int player = 0; player < PLAYER_LIMIT; player++)
        controls->phones[player].has_tapped = false;
}

void controls_leave_menu(Controls *controls) {
    controls_forget_taps(controls);
    controls_free_pointers(controls);
    for (int player = 0; player < PLAYER_LIMIT; player++)
        controls->phones[player].steers = false;
}

void controls_release(Controls *controls) {
    controls->keyboard = (Keyboard){.for_four = controls->keyboard.for_four};
    controls->pointers = (Pointers){0};
    pads_release(&controls->pads);
    controls_leave_menu(controls);
}

typedef struct {
    double strength, seconds;
} RumblePulse;

static const RumblePulse HIT = {0.44, 0.07};
static const RumblePulse CATCH = {0.5, 0.14};
static const RumblePulse SMASH = {0.55, 0.16};
static const RumblePulse CONCEDED = {0.8, 0.35};

/* `intensity`, from 0 to 1, raises the pulse towards full strength and three times its length. */
static void shake(Controls *controls, int player, RumblePulse pulse, double intensity) {
    const double seconds = pulse.seconds * (1 + 2 * intensity);
    controls->phones[player].buzz_seconds =
        real_max(controls->phones[player].buzz_seconds, seconds);
    for (int seat = 0; seat < controls->seating.count; seat++) {
        if (seating_moves(&controls->seating, seat, player))
            pads_rumble(&controls->pads, seat, pulse.strength + (1 - pulse.strength) * intensity,
                        seconds);
    }
}

static void rumble_on_event(void *context, const Event *event) {
    Controls *controls = context;
    const Hit *hit = event->type == EVENT_LEG ? event->leg->hit : NULL;
    if (hit && hit->group == GROUP_PLAYER)
        shake(controls, collider_of(controls->arena, hit->id).index, HIT, 0);
    else if (event->type == EVENT_CATCH)
        shake(controls, event->player, CATCH, smash_intensity(event->count));
    else if (event->type == EVENT_SMASH || (event->type == EVENT_LAUNCH && event->rally > 0))
        shake(controls, event->player, SMASH, smash_intensity(smash_level(event)));
    else if (event->type == EVENT_GOAL && !event->late)
        for (int loser = 1 - event->side; loser < PLAYER_LIMIT; loser += SIDES)
            shake(controls, loser, CONCEDED, 0);
}

Observer controls_rumble_observer(Controls *controls) {
    return (Observer){rumble_on_event, controls};
}

#include "app/input/pointers.h"

#include "game/player.h"
#include "game/smash.h"

Seating seating_of(const Session *session) {
    Seating seating = {.count = match_player_count(&session->match)};
    for (int player = 0; player < seating.count; player++) {
        seating.starts[player] = session->match.players[player].position;
        seating.is_person[player] = session_is_local_human(session, player);
        seating.is_bot[player] =
            session->setup.who[player] != PLAYER_HUMAN || session->setup.is_remote[player];
    }
    return seating;
}

int seating_person_count(const Seating *seating) {
    int count = 0;
    for (int player = 0; player < PLAYER_LIMIT; player++)
        count += seating->is_person[player];
    return count;
}

bool seating_has_person(const Seating *seating) {
    return seating_person_count(seating) > 0;
}

static int handiest_seat(const Seating *seating, int player) {
    const int people = seating_person_count(seating);
    int seat = 0;
    for (int late = people; player >= SIDES && late <= player; late++) {
        while (seat < people && !seating->is_bot[seat])
            seat++;
        if (late == player && seat < people)
            return seat;
        seat += seating->is_person[late];
    }
    return player;
}

static bool may_use_seat(const Seating *seating, int seat, int player) {
    return seating->is_person[player] &&
           (seat == player || seat == handiest_seat(seating, player) ||
            (seating->is_bot[seat] && seating_person_count(seating) == 1));
}

/* Those who need a seat choose first, as if the phones were bots. */
static Seating without_phones(Seating seating) {
    for (int player = 0; player < PLAYER_LIMIT; player++) {
        seating.is_person[player] &= !seating.has_phone[player];
        seating.is_bot[player] |= seating.has_phone[player];
    }
    return seating;
}

int seating_seat(const Seating *seating, int player) {
    const Seating needy = without_phones(*seating);
    return handiest_seat(seating->has_phone[player] ? seating : &needy, player);
}

bool seating_moves(const Seating *seating, int seat, int player) {
    const Seating needy = without_phones(*seating);
    if (!seating->has_phone[player])
        return may_use_seat(&needy, seat, player);
    for (int other = 0; other < PLAYER_LIMIT; other++) {
        if (may_use_seat(&needy, seat, other))
            return false;
    }
    return may_use_seat(seating, seat, player);
}

static const double MOUSE_TAKEOVER = 40; /* court units that the mouse must move to take a player */
/* Further travel, after which it is steering and not a nudge. */
static const double MOUSE_STEERING = 300;
static const double FINGER_TAKEOVER = 10; /* window units; a thumb at rest rolls less */
static const double GRIP_SLIP = 40;       /* court units over which a thumb may slip */

/* A flick goes at least this far up, in window units, within this time. */
static const double FLICK_HEIGHT = 24;
enum { FLICK_MS = 150 };

enum { MOUSE_ID = -1 };

/* The person in that half of the court who began nearest; or if it has none, in the other half. */
static int player_for(const PointerArea *area, Vec2 pixel) {
    const Seating *seating = area->seating;
    const Vec2 at = viewport_from_pixel(&area->court, pixel);
    int side = side_at(at.x);
    if (!seating_side_has_person(seating, side))
        side = 1 - side;
    const int partner = player_partner(side);
    const bool is_nearer = vec2_length(vec2_sub(at, seating->starts[partner])) <
                           vec2_length(vec2_sub(at, seating->starts[side]));
    return seating->is_person[partner] && (is_nearer || !seating->is_person[side]) ? partner : side;
}

static Command pointer_command(CommandType type, Device device, int64_t id, const Canvas *canvas,
                               Vec2 pixel) {
    return (Command){type, device, .is_play_control = true, .pointer = id,
                     .at = viewport_from_pixel(&canvas->window_view, pixel)};
}

static PlayerPointer *mouse_player(Pointers *pointers) {
    for (PlayerPointer *pointer = pointers->players; pointer < pointers->players + PLAYER_LIMIT;
         pointer++) {
        if (pointer->kind == POINTER_MOUSE)
            return pointer;
    }
    return NULL;
}

/* Once the mouse has steered a player it keeps that player, even in the other half. */
static int player_for_mouse(const Pointers *pointers, const PointerArea *area, Vec2 at) {
    for (int player = 0; player < PLAYER_LIMIT; player++) {
        if (pointers->is_steered_by_mouse[player] && area->seating->is_person[player])
            return player;
    }
    return player_for(area, at);
}

static PlayerPointer *take_with_mouse(Pointers *pointers, const PointerArea *area, Vec2 at) {
    PlayerPointer *old = mouse_player(pointers);
    PlayerPointer *pointer = &pointers->players[player_for_mouse(pointers, area, at)];
    if (old && old != pointer)
        *old = (PlayerPointer){0};
    *pointer = (PlayerPointer){POINTER_MOUSE, at, .travel = old == pointer ? pointer->travel : 0};
    return pointer;
}

static Vec2 mouse_pixel(const Canvas *canvas, int x, int y) {
    int width = 1;
    int height = 1;
    SDL_GetWindowSize(canvas->window, &width, &height);
    return vec2((x + 0.5) * canvas->width / width, (y + 0.5) * canvas->height / height);
}

static Command mouse_moved(Pointers *pointers, const SDL_MouseMotionEvent *event,
                           const Canvas *canvas, const PointerArea *area) {
    const Vec2 at = mouse_pixel(canvas, event->x, event->y);
    const Vec2 from = mouse_pixel(canvas, event->x - event->xrel, event->y - event->yrel);
    const double moved = vec2_length(vec2_sub(at, from)) / area->court.scale;
    PlayerPointer *pointer = mouse_player(pointers);
    if (pointer) {
        pointer->target = at;
        pointer->travel += moved;
        pointers->is_steered_by_mouse[pointer - pointers->players] |=
            pointer->travel > MOUSE_STEERING;
    } else {
        pointer = &pointers->players[player_for_mouse(pointers, area, at)];
        pointer->travel += moved;
        if (pointer->travel > MOUSE_TAKEOVER)
            take_with_mouse(pointers, area, at);
    }
    /* A window that opens under a resting mouse gets a motion event, which must select nothing. */
    return pointer_command(moved > 0 ? COMMAND_POINT : COMMAND_NONE, DEVICE_MOUSE, MOUSE_ID, canvas,
                           at);
}

static Command mouse_button(Pointers *pointers, const SDL_MouseButtonEvent *event,
                            const Canvas *canvas, const PointerArea *area) {
    const Vec2 at = mouse_pixel(canvas, event->x, event->y);
    const bool down = event->type == SDL_MOUSEBUTTONDOWN;
    if (event->button != SDL_BUTTON_LEFT)
        return (Command){.type = down && event->button == SDL_BUTTON_RIGHT ? COMMAND_ESCAPE
                                                                           : COMMAND_NONE,
                         .device = DEVICE_MOUSE};
    PlayerPointer *pointer = down ? take_with_mouse(pointers, area, at) : mouse_player(pointers);
    if (pointer) {
        pointer->pressed = down;
        pointer->tapped |= down;
    }
    return pointer_command(down ? COMMAND_PRESS : COMMAND_CLICK, DEVICE_MOUSE, MOUSE_ID, canvas,
                           at);
}

static Command mouse_wheel(const SDL_MouseWheelEvent *event, const Canvas *canvas) {
    int x = 0;
    int y = 0;
    SDL_GetMouseState(&x, &y);
    Command command =
        pointer_command(COMMAND_WHEEL, DEVICE_MOUSE, MOUSE_ID, canvas, mouse_pixel(canvas, x, y));
    command.notches = event->preciseY;
    return command;
}

static bool is_steered_by_finger(const Pointers *pointers, int player) {
    for (const Finger *finger = pointers->fingers; finger < pointers->fingers + FINGER_LIMIT;
         finger++) {
        if (finger->steers && finger->player == player)
            return true;
    }
    return false;
}

static void rest_fingers(Pointers *pointers, int player) {
    for (Finger *finger = pointers->fingers; finger < pointers->fingers + FINGER_LIMIT; finger++) {
        if (finger->player == player) {
            finger->steers = false;
            finger->rested_at = finger->at;
        }
    }
}

static void steer_with(Pointers *pointers, Finger *finger) {
    PlayerPointer *pointer = &pointers->players[finger->player];
    rest_fingers(pointers, finger->player);
    finger->steers = true;
    *pointer = (PlayerPointer){POINTER_FINGER, finger->at, .tapped = pointer->tapped,
                               .landed = pointer->landed, .flicked = pointer->flicked};
}

static bool is_on_court(const PointerArea *area, Vec2 pixel) {
    return SDL_PointInRect(&(SDL_Point){(int)pixel.x, (int)pixel.y}, &area->court.area);
}

/* The finger with this id; or else a free slot for it; or NULL if there is none. */
static Finger *find_finger(Pointers *pointers, SDL_FingerID id) {
    Finger *spare = NULL;
    for (Finger *finger = pointers->fingers; finger < pointers->fingers + FINGER_LIMIT; finger++) {
        if (finger->down && finger->id == id)
            return finger;
        if (!finger->down)
            spare = finger;
    }
    return spare;
}

static void finger_down(Pointers *pointers, Finger *finger) {
    if (is_steered_by_finger(pointers, finger->player)) {
        pointers->players[finger->player].tapped = true;
    } else {
        steer_with(pointers, finger);
        pointers->players[finger->player].landed = true;
    }
}

/* Follows a finger to `at`, and returns true if that completes a flick upwards. */
static bool detect_flick(Finger *finger, Vec2 at, Uint32 time, double unit) {
    if (at.y >= finger->at.y || time - finger->rise_time > FLICK_MS) {
        finger->rise_from = at.y >= finger->at.y ? at : finger->at;
        finger->rise_time = time;
    }
    const Vec2 moved = vec2_sub(at, finger->rise_from);
    if (-moved.y < real_max(FLICK_HEIGHT * unit, fabs(moved.x) / 2))
        return false;
    finger->rise_from = at;
    return true;
}

static Command finger_event(Pointers *pointers, const SDL_TouchFingerEvent *event,
                            const Canvas *canvas, const PointerArea *area) {
    const Vec2 at = {(double)event->x * canvas->width, (double)event->y * canvas->height};
    Finger *finger = find_finger(pointers, event->fingerId);
    if (!finger)
        return (Command){0};
    if (event->type == SDL_FINGERUP && event->pressure < 0) {
        *finger = (Finger){0};
        return pointer_command(COMMAND_CANCEL, DEVICE_TOUCH, event->fingerId, canvas, at);
    }
    if (!finger->down || event->type == SDL_FINGERDOWN)
        *finger = (Finger){true, false, event->fingerId, player_for(area, at), at, at,
                           at,   at,    event->timestamp};
    const bool flicked = detect_flick(finger, at, event->timestamp, canvas->window_view.scale);
    finger->at = at;
    if (event->type == SDL_FINGERDOWN) {
        finger_down(pointers, finger);
        return pointer_command(COMMAND_PRESS, DEVICE_TOUCH, finger->id, canvas, at);
    }
    if (finger->steers)
        pointers->players[finger->player].target = at;
    else if (vec2_length(vec2_sub(at, finger->rested_at)) >
             FINGER_TAKEOVER * canvas->window_view.scale)
        steer_with(pointers, finger);
    pointers->players[finger->player].flicked |= flicked;
    if (event->type == SDL_FINGERMOTION)
        return pointer_command(COMMAND_POINT, DEVICE_TOUCH, finger->id, canvas, at);
    *finger = (Finger){0};
    return pointer_command(COMMAND_CLICK, DEVICE_TOUCH, event->fingerId, canvas, at);
}

static bool is_trackpad(SDL_TouchID device) {
    const SDL_TouchDeviceType type = SDL_GetTouchDeviceType(device);
    return type == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || type == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
}

Command pointers_event(Pointers *pointers, const SDL_Event *event, const Canvas *canvas,
                       const PointerArea *area) {
    if (event->type == SDL_MOUSEWHEEL)
        return mouse_wheel(&event->wheel, canvas);
    /* SDL repeats each touch as a mouse event, and can repeat a mouse as a touch. */
    if (event->type == SDL_MOUSEMOTION && event->motion.which != SDL_TOUCH_MOUSEID)
        return mouse_moved(pointers, &event->motion, canvas, area);
    if ((event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) &&
        event->button.which != SDL_TOUCH_MOUSEID)
        return mouse_button(pointers, &event->button, canvas, area);
    if ((event->type == SDL_FINGERDOWN || event->type == SDL_FINGERUP ||
         event->type == SDL_FINGERMOTION) &&
        event->tfinger.touchId != SDL_MOUSE_TOUCHID && !is_trackpad(event->tfinger.touchId))
        return finger_event(pointers, &event->tfinger, canvas, area);
    return (Command){0};
}

bool pointers_action_is_pressed(const Pointers *pointers, const Match *match, int player) {
    const PlayerPointer *pointer = &pointers->players[player];
    return pointer->tapped || pointer->pressed ||
           (pointer->landed && match->rules.rule_set == RULES_SMASH);
}

Input pointers_steer(const Match *match, const Arena *arena, int player, const Vec2 *target,
                     bool action) {
    const Mode *mode = arena->mode;
    const MatchBall *held = smash_held_ball(match, player);
    Input input = {0};
    if (target)
        input = held ? smash_point_at(held, *target)
                     : player_steer(match, mode, player, vec2_dot(*target, mode->axis));
    input.action = action;
    if (mode->jumps && action)
        input.y = -INPUT_FULL;
    return input;
}

Input pointers_input(const Pointers *pointers, const PointerArea *area, const Match *match,
                     const Arena *arena, int player) {
    const PlayerPointer *pointer = &pointers->players[player];
    if (pointer->kind == POINTER_NONE)
        return (Input){0};
    const Vec2 target = viewport_from_pixel(&area->court, pointer->target);
    Input input = pointers_steer(match, arena, player, &target,
                                 pointers_action_is_pressed(pointers, match, player));
    if (arena->mode->jumps && pointer->flicked)
        input.y = -INPUT_FULL;
    return input;
}

bool pointers_mouse_steers(const Pointers *pointers, const Seating *seating) {
    for (int player = 0; player < PLAYER_LIMIT; player++) {
        if (pointers->players[player].kind == POINTER_MOUSE && seating->is_person[player])
            return true;
    }
    return false;
}

static void clear_pointer(Pointers *pointers, int player) {
    pointers->players[player] = (PlayerPointer){0};
    rest_fingers(pointers, player);
}

void pointers_release(Pointers *pointers, int player) {
    clear_pointer(pointers, player);
    pointers->is_steered_by_mouse[player] = false;
}

void pointers_reassign(Pointers *pointers, const PointerArea *area) {
    const Pointers before = *pointers;
    for (int player = 0; player < PLAYER_LIMIT; player++)
        clear_pointer(pointers, player);
    for (int i = 0; i < FINGER_LIMIT; i++) {
        Finger *finger = &pointers->fingers[i];
        if (!finger->down)
            continue;
        finger->player = player_for(area, finger->landed_at);
        /* A finger that lies still beside the court is only holding the phone. */
        const double moved = vec2_length(vec2_sub(finger->at, finger->landed_at));
        if ((before.fingers[i].steers && moved > GRIP_SLIP * area->court.scale) ||
            (is_on_court(area, finger->at) && !is_steered_by_finger(pointers, finger->player)))
            steer_with(pointers, finger);
    }
}

void pointers_forget_taps(Pointers *pointers) {
    for (PlayerPointer *pointer = pointers->players; pointer < pointers->players + PLAYER_LIMIT;
         pointer++)
        pointer->tapped = pointer->landed = pointer->flicked = false;
}

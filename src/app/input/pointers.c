#include "app/input/pointers.h"

#include "game/player.h"

static const double MOUSE_TAKEOVER = 40; /* units of travel */

/* Where players jump, a finger this far above the ground jumps. */
static const double JUMP_LINE = 260;

/* A lone person has the whole screen; two have a half each. */
static int side_for(const Seating *seating, Vec2 at) {
    const int side = side_at(at.x);
    return seating->is_person[side] ? side : 1 - side;
}

static Grip *mouse_grip(Pointers *pointers) {
    for (Grip *grip = pointers->grips; grip < pointers->grips + SIDES; grip++) {
        if (grip->kind == GRIP_MOUSE)
            return grip;
    }
    return NULL;
}

static Grip *take_with_mouse(Pointers *pointers, const Seating *seating, Vec2 at) {
    Grip *old = mouse_grip(pointers);
    if (old)
        *old = (Grip){0};
    Grip *grip = &pointers->grips[side_for(seating, at)];
    *grip = (Grip){.kind = GRIP_MOUSE, .target = at};
    pointers->used = true;
    return grip;
}

static Vec2 mouse_position(const Canvas *canvas, int x, int y) {
    int width = 1;
    int height = 1;
    SDL_GetWindowSize(canvas->window, &width, &height);
    return canvas_locate(canvas, vec2((x + 0.5) / width, (y + 0.5) / height));
}

static Command mouse_moved(Pointers *pointers, const SDL_MouseMotionEvent *event,
                           const Canvas *canvas, const Seating *seating) {
    const Vec2 at = mouse_position(canvas, event->x, event->y);
    const Vec2 from = mouse_position(canvas, event->x - event->xrel, event->y - event->yrel);
    const double moved = vec2_length(vec2_sub(at, from));
    Grip *grip = mouse_grip(pointers);
    double *travel = &pointers->grips[side_for(seating, at)].travel;
    *travel += moved;
    if (grip)
        grip->target = at;
    else if (*travel > MOUSE_TAKEOVER)
        take_with_mouse(pointers, seating, at);
    /* A window that opens under a resting mouse hears of a motion, which must select nothing. */
    return (Command){.type = moved > 0 ? COMMAND_POINT : COMMAND_NONE, .at = at};
}

static Command mouse_button(Pointers *pointers, const SDL_MouseButtonEvent *event,
                            const Canvas *canvas, const Seating *seating) {
    const Vec2 at = mouse_position(canvas, event->x, event->y);
    const bool down = event->type == SDL_MOUSEBUTTONDOWN;
    if (event->button != SDL_BUTTON_LEFT)
        return (Command){.type = down && event->button == SDL_BUTTON_RIGHT ? COMMAND_ESCAPE
                                                                           : COMMAND_NONE};
    Grip *grip = down ? take_with_mouse(pointers, seating, at) : mouse_grip(pointers);
    if (grip) {
        grip->pressed = down;
        grip->tapped |= down;
    }
    return (Command){.type = down ? COMMAND_CLICK : COMMAND_NONE, .at = at};
}

static Command finger(Pointers *pointers, const SDL_TouchFingerEvent *event, const Canvas *canvas,
                      const Seating *seating) {
    const Vec2 at = canvas_locate(canvas, vec2(event->x, event->y));
    if (event->type == SDL_FINGERDOWN) {
        Grip *grip = &pointers->grips[side_for(seating, at)];
        if (grip->kind == GRIP_FINGER && grip->pressed)
            grip->tapped = true;
        else
            *grip = (Grip){
                .kind = GRIP_FINGER, .finger = event->fingerId, .target = at, .pressed = true};
        pointers->used = true;
        return (Command){.type = COMMAND_CLICK, .at = at};
    }
    for (Grip *grip = pointers->grips; grip < pointers->grips + SIDES; grip++) {
        if (grip->kind == GRIP_FINGER && grip->finger == event->fingerId && grip->pressed) {
            grip->target = at;
            grip->pressed = event->type != SDL_FINGERUP; /* the player still goes on to the spot */
        }
    }
    return (Command){0};
}

static bool is_trackpad(SDL_TouchID device) {
    const SDL_TouchDeviceType type = SDL_GetTouchDeviceType(device);
    return type == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || type == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
}

Command pointers_event(Pointers *pointers, const SDL_Event *event, const Canvas *canvas,
                       const Seating *seating) {
    /* SDL repeats each touch as a mouse event, and can repeat a mouse as a touch. */
    if (event->type == SDL_MOUSEMOTION && event->motion.which != SDL_TOUCH_MOUSEID)
        return mouse_moved(pointers, &event->motion, canvas, seating);
    if ((event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) &&
        event->button.which != SDL_TOUCH_MOUSEID)
        return mouse_button(pointers, &event->button, canvas, seating);
    if ((event->type == SDL_FINGERDOWN || event->type == SDL_FINGERUP ||
         event->type == SDL_FINGERMOTION) &&
        event->tfinger.touchId != SDL_MOUSE_TOUCHID && !is_trackpad(event->tfinger.touchId))
        return finger(pointers, &event->tfinger, canvas, seating);
    return (Command){0};
}

static bool is_high_finger(const Grip *grip, const Ground *ground) {
    return grip->kind == GRIP_FINGER && grip->pressed && ground->count > 0 &&
           grip->target.y < ground_height(ground, grip->target.x) - JUMP_LINE;
}

Input pointers_input(const Pointers *pointers, const Match *match, const Arena *arena, int side) {
    const Grip *grip = &pointers->grips[side];
    const Mode *mode = arena->mode;
    if (grip->kind == GRIP_NONE)
        return (Input){0};
    Input input = player_steer(match, mode, side, vec2_dot(grip->target, mode->axis));
    input.action = grip->tapped || (grip->kind == GRIP_MOUSE && grip->pressed);
    if (mode->jumps && (input.action || is_high_finger(grip, &arena->ground)))
        input.y = -INPUT_FULL;
    return input;
}

bool pointers_mouse_steers(const Pointers *pointers, const Seating *seating) {
    for (int side = 0; side < SIDES; side++) {
        if (pointers->grips[side].kind == GRIP_MOUSE && seating->is_person[side])
            return true;
    }
    return false;
}

void pointers_release(Pointers *pointers, int side) {
    pointers->grips[side] = (Grip){0};
}

void pointers_forget_taps(Pointers *pointers) {
    for (int side = 0; side < SIDES; side++)
        pointers->grips[side].tapped = false;
}

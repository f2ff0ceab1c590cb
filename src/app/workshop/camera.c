#include "app/workshop/camera.h"

#include "app/workshop/layout.h"

static const Vec2 MIDDLE = {COURT_WIDTH / 2, COURT_HEIGHT / 2};

/* In window units. */
static const double CLOSEST = 3;      /* the length of a court unit, at the highest zoom */
static const double OVERHANG = 56;    /* how far the view can pan past the court's edge */
static const double PINCH_REACH = 60; /* how far from the court one finger of a pinch can land */
static const double REVEAL_MARGIN = 40;
static const double KEY_PAN = 40, STICK_PAN = 500; /* for a press, and in a second */

/* In doublings: for a key's press, for a notch of the wheel, and in a second. */
static const double KEY_ZOOM = 0.5, WHEEL_ZOOM = 0.25, TRIGGER_ZOOM = 2.5;

/* Brings the zoom and the offset within their limits, which depend on the window's size. */
static Camera limited(Camera camera, const Canvas *canvas, const Viewport *whole) {
    const double unit = canvas->window_view.scale / whole->scale;
    camera.level = real_clamp(camera.level, 0, log2(CLOSEST * unit));
    const double zoom = exp2(camera.level);
    const double overhang = real_min(camera.level, 1) * OVERHANG * unit / zoom;
    const Vec2 reach = vec2_step(vec2(overhang, overhang), MIDDLE, 1 - 1 / zoom);
    camera.offset = vec2(real_clamp(camera.offset.x, -reach.x, reach.x),
                         real_clamp(camera.offset.y, -reach.y, reach.y));
    return camera;
}

Viewport camera_view(const Camera *camera, const Canvas *canvas) {
    Viewport view = workshop_layout(canvas).view;
    if (!camera_is_zoomed(camera))
        return view;
    const Camera now = limited(*camera, canvas, &view);
    const Vec2 middle = viewport_to_pixel(&view, MIDDLE);
    view.scale *= exp2(now.level);
    view.origin = vec2_step(middle, vec2_add(MIDDLE, now.offset), -view.scale);
    return view;
}

/* Zooms by `doublings`, and brings what was at the pixel `from` to the pixel `to`. */
static void move(Camera *camera, const Canvas *canvas, Vec2 from, Vec2 to, double doublings) {
    const Viewport whole = workshop_layout(canvas).view;
    const Viewport before = camera_view(camera, canvas);
    const Vec2 held = vec2_sub(viewport_from_pixel(&before, from), MIDDLE);
    camera->level = limited(*camera, canvas, &whole).level + doublings;
    camera->level = camera->level < 1e-6 ? 0 : limited(*camera, canvas, &whole).level;
    camera->offset = vec2_step(held, vec2_sub(viewport_to_pixel(&whole, MIDDLE), to),
                               1 / (whole.scale * exp2(camera->level)));
    *camera = limited(*camera, canvas, &whole);
}

/* `by` is in window units. */
static void pan(Camera *camera, const Canvas *canvas, Vec2 by) {
    move(camera, canvas, vec2_scale(by, canvas->window_view.scale), vec2(0, 0), 0);
}

/* The pixel nearest to this one that is well within the view. */
static Vec2 well_within(const Viewport *view, const Canvas *canvas, Vec2 pixel) {
    const double margin = REVEAL_MARGIN * canvas->window_view.scale;
    const SDL_Rect area = view->area;
    return vec2(real_clamp(pixel.x, area.x + margin, area.x + area.w - margin),
                real_clamp(pixel.y, area.y + margin, area.y + area.h - margin));
}

static void zoom_on(Camera *camera, const Canvas *canvas, Vec2 point, double doublings) {
    const Viewport view = camera_view(camera, canvas);
    const Vec2 pixel = viewport_to_pixel(&view, point);
    move(camera, canvas, pixel, well_within(&view, canvas, pixel), doublings);
}

void camera_reveal(Camera *camera, const Canvas *canvas, Vec2 point) {
    zoom_on(camera, canvas, point, 0);
}

void camera_begin_drag(Camera *camera, const Canvas *canvas, Vec2 at) {
    camera->is_dragged = true;
    camera->grip = viewport_to_pixel(&canvas->window_view, at);
}

/* Moves the view with the pinch's two fingers; or if `begins`, only notes where they are. Returns
   false if one has lifted, or neither has moved. */
static bool follow_pinch(Camera *camera, const Context *context, bool begins) {
    const Finger *fingers = context->controls->pointers.fingers;
    Vec2 at[2];
    int count = 0;
    for (const Finger *finger = fingers; finger < fingers + FINGER_LIMIT && count < 2; finger++) {
        if (finger->down && (finger->id == camera->fingers[0] || finger->id == camera->fingers[1]))
            at[count++] = finger->at;
    }
    if (count < 2)
        return false;
    const Vec2 grip = vec2_scale(vec2_add(at[0], at[1]), 0.5);
    const double spread = real_max(vec2_length(vec2_sub(at[0], at[1])), 1);
    const bool moves =
        !begins && (spread != camera->spread || vec2_length(vec2_sub(grip, camera->grip)) > 0);
    if (moves)
        move(camera, context->canvas, camera->grip, grip, log2(spread / camera->spread));
    camera->grip = grip;
    camera->spread = spread;
    return moves;
}

bool camera_begin_pinch(Camera *camera, const Context *context, Command press, bool is_dragging) {
    const Finger *fingers = context->controls->pointers.fingers;
    const Rect court = workshop_layout(context->canvas).court;
    const Rect near = rect_inset(court, -PINCH_REACH);
    const bool goes_on = camera->is_pinched;
    camera->is_pinched = false;
    for (const Finger *other = fingers; other < fingers + FINGER_LIMIT; other++) {
        const Vec2 at = viewport_from_pixel(&context->canvas->window_view, other->at);
        if (!other->down || other->id == press.pointer)
            continue;
        if (is_dragging || (rect_contains(court, at) && rect_contains(near, press.at)) ||
            (rect_contains(near, at) && rect_contains(court, press.at)) ||
            (goes_on && (other->id == camera->fingers[0] || other->id == camera->fingers[1]))) {
            camera->is_pinched = true;
            camera->is_dragged = false;
            camera->fingers[0] = other->id;
            camera->fingers[1] = press.pointer;
            follow_pinch(camera, context, true);
            break;
        }
    }
    return camera->is_pinched;
}

static bool key_command(Camera *camera, const Canvas *canvas, Command command, Vec2 subject) {
    const SDL_Keycode key = SDL_GetKeyFromScancode((SDL_Scancode)command.key);
    const bool is_arrow = command.key >= SDL_SCANCODE_RIGHT && command.key <= SDL_SCANCODE_UP;
    if (command.is_play_control && !is_arrow) /* a player's keys act as arrows here */
        return false;
    if (command.ctrl && is_arrow)
        pan(camera, canvas, vec2_scale(command_direction(command.type), KEY_PAN));
    else if (key == SDLK_PLUS || key == SDLK_EQUALS || key == SDLK_KP_PLUS || key == SDLK_PAGEUP)
        zoom_on(camera, canvas, subject, KEY_ZOOM);
    else if (key == SDLK_MINUS || key == SDLK_KP_MINUS || key == SDLK_PAGEDOWN)
        zoom_on(camera, canvas, subject, -KEY_ZOOM);
    else if (command.key == SDL_SCANCODE_0 || key == SDLK_KP_0 || key == SDLK_HOME)
        *camera = (Camera){0};
    else
        return false;
    return true;
}

bool camera_command(Camera *camera, const Context *context, Command command, Vec2 subject) {
    const Canvas *canvas = context->canvas;
    const Vec2 pixel = viewport_to_pixel(&canvas->window_view, command.at);
    if (command.device == DEVICE_KEYS)
        return key_command(camera, canvas, command, subject);
    if (command.device == DEVICE_PAD) {
        if (command.button == SDL_CONTROLLER_BUTTON_RIGHTSTICK)
            *camera = (Camera){0};
        return command.button == SDL_CONTROLLER_BUTTON_RIGHTSTICK;
    }
    if (command.device == DEVICE_TOUCH && camera->is_pinched)
        return true;
    if (command.type == COMMAND_WHEEL) {
        if (rect_contains(workshop_layout(canvas).court, command.at))
            move(camera, canvas, pixel, pixel, WHEEL_ZOOM * command.notches);
        return true;
    }
    camera->is_dragged &= command.drags;
    if (camera->is_dragged) {
        move(camera, canvas, camera->grip, pixel, 0);
        camera->grip = pixel;
    }
    return camera->is_dragged;
}

bool camera_update(Camera *camera, const Context *context, double seconds, Vec2 subject) {
    const ViewInput input = pads_view_input(&context->controls->pads);
    const bool pans = vec2_length(input.pan) > 0;
    if (input.zoom != 0 && !pans)
        zoom_on(camera, context->canvas, subject, input.zoom * TRIGGER_ZOOM * seconds);
    if (pans) {
        zoom_on(camera, context->canvas, vec2_add(MIDDLE, camera->offset),
                input.zoom * TRIGGER_ZOOM * seconds);
        pan(camera, context->canvas, vec2_scale(input.pan, STICK_PAN * seconds));
    }
    return (camera->is_pinched && follow_pinch(camera, context, false)) || pans || input.zoom != 0;
}

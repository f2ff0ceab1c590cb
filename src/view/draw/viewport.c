#include "view/draw/viewport.h"

Viewport viewport_of_court(Bounds room, bool rotated) {
    const Vec2 size = rotated ? vec2(COURT_HEIGHT, COURT_WIDTH) : vec2(COURT_WIDTH, COURT_HEIGHT);
    const Vec2 space = vec2_sub(room.max, room.min);
    const double scale = real_max(real_min(space.x / size.x, space.y / size.y), 2 / COURT_HEIGHT);
    const int width = (int)lround(size.x * scale);
    const int height = (int)lround(size.y * scale);
    const SDL_Rect area = {(int)lround(room.min.x + (space.x - width - 0.5) / 2),
                           (int)lround(room.min.y + (space.y - height - 0.5) / 2), width, height};
    return (Viewport){area, vec2(area.x, area.y + (rotated ? height : 0)), scale, rotated, false};
}

Viewport viewport_flipped(Viewport view) {
    view.origin.y = view.area.y;
    view.flipped = true;
    return view;
}

Vec2 viewport_direction(const Viewport *view, Vec2 direction) {
    return view->rotated ? vec2(direction.y, view->flipped ? direction.x : -direction.x)
                         : direction;
}

Vec2 viewport_up(const Viewport *view) {
    return view->rotated ? vec2(view->flipped ? -1 : 1, 0) : vec2(0, -1);
}

Vec2 viewport_to_pixel(const Viewport *view, Vec2 position) {
    return vec2_step(view->origin, viewport_direction(view, position), view->scale);
}

Vec2 viewport_from_pixel(const Viewport *view, Vec2 pixel) {
    const Vec2 offset = vec2_scale(vec2_sub(pixel, view->origin), 1 / view->scale);
    if (view->flipped)
        return vec2(offset.y, offset.x);
    return view->rotated ? vec2_perp(offset) : offset;
}

Viewport viewport_upright(const Viewport *view, Vec2 pivot) {
    return (Viewport){view->area, vec2_step(viewport_to_pixel(view, pivot), pivot, -view->scale),
                      view->scale, false, false};
}

Bounds viewport_place_in(const Viewport *view, const Viewport *window) {
    const SDL_Rect area = view->area;
    return (Bounds){viewport_from_pixel(window, vec2(area.x, area.y)),
                    viewport_from_pixel(window, vec2(area.x + area.w, area.y + area.h))};
}

Bounds viewport_visible(const Viewport *view) {
    const Bounds corners = viewport_place_in(view, view);
    return (Bounds){{real_min(corners.min.x, corners.max.x), corners.min.y},
                    {real_max(corners.min.x, corners.max.x), corners.max.y}};
}

#include "view/draw/view.h"

View view_of_court(Bounds room, bool turned) {
    const Vec2 size = turned ? vec2(COURT_HEIGHT, COURT_WIDTH) : vec2(COURT_WIDTH, COURT_HEIGHT);
    const Vec2 space = vec2_sub(room.max, room.min);
    const double scale = real_max(real_min(space.x / size.x, space.y / size.y), 2 / COURT_HEIGHT);
    const int width = (int)lround(size.x * scale);
    const int height = (int)lround(size.y * scale);
    const SDL_Rect area = {(int)lround(room.min.x + (space.x - width - 0.5) / 2),
                           (int)lround(room.min.y + (space.y - height - 0.5) / 2), width, height};
    return (View){area, vec2(area.x, area.y + (turned ? height : 0)), scale, turned, false};
}

View view_flipped(View view) {
    view.origin.y = view.area.y;
    view.flipped = true;
    return view;
}

Vec2 view_heading(const View *view, Vec2 direction) {
    return view->turned ? vec2(direction.y, view->flipped ? direction.x : -direction.x) : direction;
}

Vec2 view_up(const View *view) {
    return view->turned ? vec2(view->flipped ? -1 : 1, 0) : vec2(0, -1);
}

Vec2 view_pixel(const View *view, Vec2 position) {
    return vec2_step(view->origin, view_heading(view, position), view->scale);
}

Vec2 view_locate(const View *view, Vec2 pixel) {
    const Vec2 offset = vec2_scale(vec2_sub(pixel, view->origin), 1 / view->scale);
    if (view->flipped)
        return vec2(offset.y, offset.x);
    return view->turned ? vec2_perp(offset) : offset;
}

View view_upright(const View *view, Vec2 pivot) {
    return (View){view->area, vec2_step(view_pixel(view, pivot), pivot, -view->scale), view->scale,
                  false, false};
}

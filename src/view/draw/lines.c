#include "view/draw/lines.h"

#include "view/draw/shapes.h"

/* SDL allocates memory for any more rectangles than this in one call. */
enum { BATCH = 7 };

static const double FRINGE = 1.5; /* pixels, both edges together */
static const double FRINGE_OPACITY = 0.35;
static const double ARC_SPACING = 0.4; /* between the dots of an arc, in its widths */

static Vec2 swapped(Vec2 v) {
    return vec2(v.y, v.x);
}

/* Fills a line that runs to the right and is no steeper than 45 degrees, with one rectangle for
   each of its stairs. For one that is `steep`, x and y have changed places. */
static void fill_stairs(const Canvas *canvas, Vec2 from, Vec2 to, double pixels, bool steep) {
    const double slope = (to.y - from.y) / (to.x - from.x);
    const int height = (int)real_max(round(pixels * sqrt(1 + slope * slope)), 1);
    const double limit = steep ? canvas->height : canvas->width;
    const int end = (int)lround(real_clamp(to.x, 0, limit));
    SDL_Rect stairs[BATCH];
    int count = 0;
    for (int x = (int)lround(real_clamp(from.x, 0, limit)); x < end;) {
        const double y = from.y + (x + 0.5 - from.x) * slope - height / 2.0;
        const int top = (int)lround(y);
        const double room = slope == 0 ? limit : (top + copysign(0.5, slope) - y) / slope;
        const int run = (int)real_clamp(room + 1, 1, end - x);
        stairs[count++] = steep ? (SDL_Rect){top, x, height, run} : (SDL_Rect){x, top, run, height};
        x += run;
        if (count == BATCH || x == end) {
            SDL_RenderFillRects(canvas->renderer, stairs, count);
            count = 0;
        }
    }
}

void line_band(Canvas *canvas, Vec2 from, Vec2 to, double width, Color color) {
    const double length = vec2_length(vec2_sub(to, from));
    color = color_fade(color, canvas->opacity);
    if (color.a == 0 || length == 0 || !shape_in_view(from, length + width))
        return;
    Vec2 a = canvas_pixel(canvas, from);
    Vec2 b = canvas_pixel(canvas, to);
    const bool steep = fabs(b.y - a.y) > fabs(b.x - a.x);
    a = steep ? swapped(a) : a;
    b = steep ? swapped(b) : b;
    SDL_SetRenderDrawBlendMode(canvas->renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(canvas->renderer, color.r, color.g, color.b, color.a);
    if (a.x != b.x)
        fill_stairs(canvas, a.x < b.x ? a : b, a.x < b.x ? b : a, width * canvas->view.scale,
                    steep);
}

void line_draw(Canvas *canvas, Vec2 from, Vec2 to, double width, Color color) {
    const double pixel = 1 / canvas->view.scale;
    if (!canvas->theme->arcade)
        line_band(canvas, from, to, real_max(width, pixel) + FRINGE * pixel,
                  color_fade(color, FRINGE_OPACITY));
    line_band(canvas, from, to, width, color);
}

void line_circle(Canvas *canvas, Vec2 center, double radius, double width, Color color) {
    const int sides = 16 + 4 * (int)sqrt(radius * canvas->view.scale);
    const Vec2 turn = trig_direction(2 * PI / sides);
    Vec2 spoke = {radius, 0};
    for (int i = 0; i < sides; i++) {
        const Vec2 next = vec2_rotate(spoke, turn);
        line_band(canvas, vec2_add(center, spoke), vec2_add(center, next), width, color);
        spoke = next;
    }
}

void line_arc(Canvas *canvas, Vec2 center, double radius, double share, double width, Color color) {
    const Vec2 up = view_up(&canvas->view);
    const double step = ARC_SPACING * width / radius;
    for (int i = 0; i * step < 2 * PI * share; i++) {
        const Vec2 at = vec2_step(center, vec2_rotate(up, trig_direction(i * step)), radius);
        shape_box(canvas, shape_dot(canvas, at, width / 2), (Paint){.color = color});
    }
}

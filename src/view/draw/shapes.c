#include "view/draw/shapes.h"

#include <float.h>

static const double SPOT_FEATHER = 0.45; /* of its radius, so that spots in a row run together */

static const Color WHITE = {255, 255, 255, 255};

/* The court, with a margin for what a shake can bring into view. */
static const Box VISIBLE_AREA = {
    {COURT_WIDTH / 2, COURT_HEIGHT / 2}, {COURT_WIDTH / 2, COURT_HEIGHT / 2}, {1, 0}, 30};

bool shape_in_view(Vec2 center, double reach) {
    return box_gap(&VISIBLE_AREA, center).distance < reach;
}

Box shape_panel(const Canvas *canvas, Vec2 center, Vec2 size, double round) {
    const double radius = canvas->theme->arcade ? 0 : round;
    return box_upright(center, vec2(size.x / 2 - radius, size.y / 2 - radius), radius);
}

Box shape_dot(const Canvas *canvas, Vec2 center, double radius) {
    return shape_panel(canvas, center, vec2(2 * radius, 2 * radius), radius);
}

/* Lengths are rounded to quarter pixels, so that near-equal shapes share a sprite. */
static double round_to_quarter(double pixels) {
    return round(pixels * 4) / 4;
}

/* Finds or paints the white sprite of a box, rotated as the viewport is. The box is centred in the
   sprite. */
static const Sprite *sprite_of(Canvas *canvas, const Box *box, Paint paint) {
    const double scale = canvas->view.scale;
    const Vec2 axis = viewport_direction(&canvas->view, box->axis);
    Box shape = {
        .half = {round_to_quarter(box->half.x * scale), round_to_quarter(box->half.y * scale)},
        .axis = {round(axis.x * 256) / 256, round(axis.y * 256) / 256},
        .radius = round_to_quarter(box->radius * scale)};
    paint = (Paint){.color = WHITE,
                    .glow = canvas->theme->plain ? 0 : round_to_quarter(paint.glow * scale),
                    .stroke =
                        paint.stroke > 0 ? real_max(round_to_quarter(paint.stroke * scale), 1) : 0,
                    .feather = round_to_quarter(paint.feather * scale)};
    const float measures[] = {(float)shape.half.x, (float)shape.half.y, (float)shape.axis.x,
                              (float)shape.axis.y, (float)shape.radius, (float)paint.glow,
                              (float)paint.stroke, (float)paint.feather};
    const uint64_t key = sprite_key('s', measures, sizeof measures);
    const Sprite *sprite = sprite_cache_find(&canvas->cache, key);
    if (sprite)
        return sprite;

    shape.axis = vec2_unit(shape.axis);
    const Vec2 extent = box_bounds(&shape).max;
    shape.center = vec2(ceil(extent.x + paint.glow) + 1, ceil(extent.y + paint.glow) + 1);
    SDL_Surface *surface = raster_surface(2 * (int)shape.center.x, 2 * (int)shape.center.y);
    if (surface) {
        SDL_FillRect(surface, NULL, raster_pack(255, 255, 255, 0));
        raster_box(surface, &shape, paint);
    }
    return canvas_add_sprite(canvas, key, surface);
}

static void draw_sprite(Canvas *canvas, const Box *box, Paint paint, SDL_BlendMode blend) {
    const Sprite *sprite = sprite_of(canvas, box, paint);
    if (!sprite)
        return;
    Vec2 corner =
        vec2_step(canvas_to_pixel(canvas, box->center), vec2(sprite->width, sprite->height), -0.5);
    /* Thin lines and hard edges would blur between pixels. */
    if (paint.stroke > 0 || canvas->theme->arcade)
        corner = vec2(round(corner.x), round(corner.y));
    canvas_draw_sprite(canvas, sprite, corner, paint.color, blend);
}

void shape_box(Canvas *canvas, Box box, Paint paint) {
    draw_sprite(canvas, &box, paint, SDL_BLENDMODE_BLEND);
}

void shape_stretched(Canvas *canvas, Box box, Paint paint, Vec2 stretch) {
    const Sprite *sprite = sprite_of(canvas, &box, paint);
    if (!sprite)
        return;
    const Vec2 shown = viewport_direction(&canvas->view, stretch);
    Sprite stretched = *sprite;
    stretched.width = 2 * (int)lround(sprite->width * fabs(shown.x) / 2);
    stretched.height = 2 * (int)lround(sprite->height * fabs(shown.y) / 2);
    const Vec2 corner = vec2_step(canvas_to_pixel(canvas, box.center),
                                  vec2(stretched.width, stretched.height), -0.5);
    canvas_draw_sprite(canvas, &stretched, corner, paint.color, SDL_BLENDMODE_BLEND);
}

void shape_stroke(Canvas *canvas, Vec2 from, Vec2 to, double width, Color color) {
    Box line = box_segment(from, to);
    line.radius = width / 2;
    shape_box(canvas, line, (Paint){.color = color});
}

void shape_chevron(Canvas *canvas, Vec2 center, Vec2 heading, double size, Color color) {
    const Vec2 tip = vec2_step(center, heading, size * 0.35);
    const Vec2 back = vec2_step(center, heading, -size * 0.35);
    const double width = real_clamp(size / 3, 3, 4);
    shape_stroke(canvas, vec2_step(back, vec2_perp(heading), size), tip, width, color);
    shape_stroke(canvas, vec2_step(back, vec2_perp(heading), -size), tip, width, color);
}

void shape_light(Canvas *canvas, Vec2 center, double radius, Color color) {
    radius = ceil(radius * 2) / 2; /* fewer sizes need fewer sprites */
    const Box box = shape_dot(canvas, center, radius);
    draw_sprite(canvas, &box, (Paint){.color = color, .feather = radius * SPOT_FEATHER},
                SDL_BLENDMODE_ADD);
}

void shape_fill(Canvas *canvas, Bounds area, Color color) {
    const Vec2 a = canvas_to_pixel(canvas, area.min);
    const Vec2 b = canvas_to_pixel(canvas, area.max);
    const bool rises = canvas->view.rotated && !canvas->view.flipped;
    const int top = (int)lround(rises ? b.y : a.y);
    const int bottom = (int)lround(rises ? a.y : b.y);
    const SDL_Rect rect = {(int)lround(a.x), top, (int)(lround(b.x) - lround(a.x)), bottom - top};
    canvas_fill(canvas, rect, color);
}

void shape_round_rect(Canvas *canvas, Bounds area, double round, Color color) {
    const Vec2 min = canvas_to_pixel(canvas, area.min);
    const Vec2 max = canvas_to_pixel(canvas, area.max);
    const int x = (int)lround(min.x);
    const int y = (int)lround(min.y);
    const int width = (int)lround(max.x) - x;
    const int height = (int)lround(max.y) - y;
    if (width <= 0 || height <= 0)
        return;
    const int radius = canvas->theme->arcade ? 0
                                             : SDL_min((int)lround(round * canvas->view.scale),
                                                       SDL_min(width, height) / 2);
    const Box disc = box_disc(vec2(0, 0), radius / canvas->view.scale);
    const Sprite *corner = radius > 0 ? sprite_of(canvas, &disc, (Paint){0}) : NULL;
    for (int i = 0; i < 4; i++) {
        const Vec2 at = {x - 1 + (i % 2 ? width - 2 * radius : 0),
                         y - 1 + (i >= 2 ? height - 2 * radius : 0)};
        canvas_draw_sprite(canvas, corner, at, color, SDL_BLENDMODE_BLEND);
    }
    canvas_fill(canvas, (SDL_Rect){x + radius, y, width - 2 * radius, radius}, color);
    canvas_fill(canvas, (SDL_Rect){x, y + radius, width, height - 2 * radius}, color);
    canvas_fill(canvas, (SDL_Rect){x + radius, y + height - radius, width - 2 * radius, radius},
                color);
}

static const Span NO_SPAN = {DBL_MAX, -DBL_MAX};

static Span widen(Span span, double min, double max) {
    return (Span){real_min(span.min, min), real_max(span.max, max)};
}

/* The span of x in which a horizontal line is inside a box. Each end is on a side or on a round
   corner. */
static Span span_at(const Box *box, const Vec2 corners[4], double y) {
    Span span = NO_SPAN;
    Vec2 outward = vec2_scale(vec2_perp(box->axis), -box->radius);
    for (int i = 0; i < 4; i++, outward = vec2_perp(outward)) {
        const double rise = y - corners[i].y;
        const double square = box->radius * box->radius - rise * rise;
        if (square > 0)
            span = widen(span, corners[i].x - sqrt(square), corners[i].x + sqrt(square));
        const Vec2 from = vec2_add(corners[i], outward);
        const Vec2 to = vec2_add(corners[(i + 1) % 4], outward);
        if ((from.y < y) != (to.y < y)) {
            const double x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
            span = widen(span, x, x);
        }
    }
    return span;
}

void shape_fill_box(Canvas *canvas, Box box, Color color) {
    const SDL_Rect court = canvas->view.area;
    box = (Box){canvas_to_pixel(canvas, box.center), vec2_scale(box.half, canvas->view.scale),
                viewport_direction(&canvas->view, box.axis), box.radius * canvas->view.scale};
    const Vec2 corners[4] = {box_corner(&box, 0), box_corner(&box, 1), box_corner(&box, 2),
                             box_corner(&box, 3)};
    const Bounds bounds = box_bounds(&box);
    const int bottom = (int)real_clamp(bounds.max.y + 1, court.y, court.y + court.h);
    for (int y = (int)real_clamp(bounds.min.y, court.y, bottom); y < bottom; y++) {
        const Span span = span_at(&box, corners, y + 0.5);
        const int left = (int)lround(real_clamp(span.min, court.x, court.x + court.w));
        const int right = (int)lround(real_clamp(span.max, court.x, court.x + court.w));
        canvas_fill(canvas, (SDL_Rect){left, y, right - left, 1}, color);
    }
}

Span span_keep_within(Span shares, double start, double step, double half) {
    if (step == 0)
        return fabs(start) <= half ? shares : NO_SPAN;
    const double edge = copysign(half, step);
    return (Span){real_max(shares.min, (-edge - start) / step),
                  real_min(shares.max, (edge - start) / step)};
}

/* SDL works out every pixel of a line, seen or not, so it is given only the part in view. */
void shape_hairline(Canvas *canvas, Vec2 from, Vec2 to, Color color) {
    const Bounds visible = viewport_visible(&canvas->view);
    const Vec2 half = vec2_scale(vec2_sub(visible.max, visible.min), 0.5);
    const Vec2 start = vec2_sub(from, vec2_add(visible.min, half));
    const Vec2 step = vec2_sub(to, from);
    Span seen = span_keep_within((Span){0, 1}, start.x, step.x, half.x + VISIBLE_AREA.radius);
    seen = span_keep_within(seen, start.y, step.y, half.y + VISIBLE_AREA.radius);
    if (seen.min > seen.max)
        return;
    const Vec2 a = canvas_to_pixel(canvas, vec2_step(from, step, seen.min));
    const Vec2 b = canvas_to_pixel(canvas, vec2_step(to, step, seen.max - 1));
    canvas_draw_line(canvas, a, b, color);
}

void shape_dim_view(Canvas *canvas, double opacity) {
    canvas_fill(canvas, canvas->view.area, color_fade(canvas->theme->background, opacity));
}

static const double FRINGE = 1.5; /* pixels, both edges together */
static const double FRINGE_OPACITY = 0.35;
static const double ARC_SPACING = 0.4; /* between the dots of an arc, in its widths */

static int pixel_within(double place, int limit) {
    return (int)(real_clamp(place, 0, limit) + 0.5);
}

/* `from` must not be below `to`. The ends are cut horizontally if the line is steep, and otherwise
   vertically. */
static void fill_line(Canvas *canvas, Vec2 from, Vec2 to, double pixels, Color color) {
    const Vec2 delta = vec2_sub(to, from);
    const bool steep = delta.y > fabs(delta.x);
    const double across =
        real_max(round(pixels * vec2_length(delta) / real_max(fabs(delta.x), delta.y)), 1);
    const Vec2 overhang = steep ? vec2(across, 0) : vec2(0, across / 2);
    const int left = pixel_within(real_min(from.x, to.x) - overhang.x, canvas->width);
    const int right = pixel_within(real_max(from.x, to.x) + overhang.x, canvas->width);
    const int top = pixel_within(from.y - overhang.y, canvas->height);
    const int bottom = pixel_within(to.y + overhang.y, canvas->height);
    const double run = delta.x / real_max(delta.y, 1e-9);
    canvas_fill_slant(canvas,
                      (Slant){{left, top, right - left, bottom - top},
                              from,
                              run,
                              across / 2 * (steep ? 1 : fabs(run))},
                      color);
}

void shape_band(Canvas *canvas, Vec2 from, Vec2 to, double width, Color color) {
    const Vec2 a = canvas_to_pixel(canvas, from);
    const Vec2 b = canvas_to_pixel(canvas, to);
    const double pixels = width * canvas->view.scale;
    const double margin = pixels + 1;
    const bool is_outside = real_max(a.x, b.x) < -margin || real_max(a.y, b.y) < -margin ||
                            real_min(a.x, b.x) > canvas->width + margin ||
                            real_min(a.y, b.y) > canvas->height + margin;
    if (color.a > 0 && !is_outside && (a.x != b.x || a.y != b.y))
        fill_line(canvas, a.y < b.y ? a : b, a.y < b.y ? b : a, pixels, color);
}

void shape_line(Canvas *canvas, Vec2 from, Vec2 to, double width, Color color) {
    const double pixel = 1 / canvas->view.scale;
    if (!canvas->theme->arcade)
        shape_band(canvas, from, to, real_max(width, pixel) + FRINGE * pixel,
                   color_fade(color, FRINGE_OPACITY));
    shape_band(canvas, from, to, width, color);
}

void shape_circle(Canvas *canvas, Vec2 center, double radius, double width, Color color) {
    const int sides = 16 + 4 * (int)sqrt(radius * canvas->view.scale);
    const Vec2 turn = trig_direction(2 * PI / sides);
    Vec2 spoke = {radius, 0};
    for (int i = 0; i < sides; i++) {
        const Vec2 next = vec2_rotate(spoke, turn);
        shape_band(canvas, vec2_add(center, spoke), vec2_add(center, next), width, color);
        spoke = next;
    }
}

void shape_arc(Canvas *canvas, Vec2 center, double radius, double share, double width,
               Color color) {
    const double step = ARC_SPACING * width / radius;
    const Vec2 turn = trig_direction(step);
    Vec2 spoke = vec2_scale(viewport_up(&canvas->view), radius);
    for (int i = 0; i * step < 2 * PI * share; i++, spoke = vec2_rotate(spoke, turn)) {
        shape_box(canvas, shape_dot(canvas, vec2_add(center, spoke), width / 2),
                  (Paint){.color = color});
    }
}

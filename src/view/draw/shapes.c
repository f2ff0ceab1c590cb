#include "view/draw/shapes.h"

#include <float.h>

static const double SPOT_FEATHER = 0.45; /* of its radius, so that spots in a row run together */

enum { ROWS_AT_ONCE = 256 };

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

static int pixel_within(double place, int limit) {
    return (int)(real_clamp(place, 0, limit) + 0.5);
}

void shape_fill_box(Canvas *canvas, Box box, Color color) {
    box = (Box){canvas_to_pixel(canvas, box.center), vec2_scale(box.half, canvas->view.scale),
                viewport_direction(&canvas->view, box.axis), box.radius * canvas->view.scale};
    const Vec2 corners[4] = {box_corner(&box, 0), box_corner(&box, 1), box_corner(&box, 2),
                             box_corner(&box, 3)};
    const Bounds bounds = box_bounds(&box);
    const int bottom = pixel_within(bounds.max.y, canvas->height);
    for (int top = pixel_within(bounds.min.y, canvas->height); top < bottom; top += ROWS_AT_ONCE) {
        const int count = SDL_min(bottom - top, ROWS_AT_ONCE);
        PixelRange rows[ROWS_AT_ONCE];
        for (int i = 0; i < count; i++) {
            const Span span = span_at(&box, corners, top + i + 0.5);
            rows[i] = (PixelRange){pixel_within(span.min, canvas->width),
                                   pixel_within(span.max, canvas->width)};
        }
        canvas_fill_rows(canvas, rows, top, count, color);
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

/* All the points within `radius` of a line or of a point, in pixels. */
typedef struct {
    Vec2 top, bottom; /* the line's ends */
    double radius;
    Vec2 right; /* from the line to its straight right edge */
    double run; /* how far the line moves to the right for each row down */
} Capsule;

static Capsule disc_at(Vec2 center, double radius) {
    return (Capsule){center, center, radius, {radius, 0}, 0};
}

/* The width is rounded so that all the line's rows, or all its columns, have as many pixels. */
static Capsule band_capsule(const Canvas *canvas, Vec2 from, Vec2 to, double width) {
    const Vec2 a = canvas_to_pixel(canvas, from);
    const Vec2 b = canvas_to_pixel(canvas, to);
    const Vec2 down = a.y < b.y ? vec2_sub(b, a) : vec2_sub(a, b);
    const double length = vec2_length(down);
    if (length == 0)
        return disc_at(a, 0);
    const double slant = length / real_max(fabs(down.x), down.y);
    const double radius = real_max(round(width * canvas->view.scale * slant), 1) / slant / 2;
    return (Capsule){a.y < b.y ? a : b, a.y < b.y ? b : a, radius,
                     vec2_scale(vec2(down.y, -down.x), radius / length),
                     down.x / real_max(down.y, 1e-9)};
}

/* Where a row crosses a capsule's left edge, for a `side` of -1, or its right, for 1. */
static inline double capsule_edge(const Capsule *capsule, double y, double side) {
    const double level = y - side * capsule->right.y; /* of the nearest point on the line */
    if (level > capsule->top.y && level < capsule->bottom.y)
        return capsule->top.x + side * capsule->right.x + (level - capsule->top.y) * capsule->run;
    const Vec2 end = level > capsule->top.y ? capsule->bottom : capsule->top;
    return end.x +
           side * sqrt(real_max(capsule->radius * capsule->radius - (y - end.y) * (y - end.y), 0));
}

static PixelRange capsule_rows(const Canvas *canvas, const Capsule *capsule) {
    return (PixelRange){pixel_within(capsule->top.y - capsule->radius, canvas->height),
                        pixel_within(capsule->bottom.y + capsule->radius, canvas->height)};
}

static inline PixelRange capsule_columns(const Capsule *capsule, int y, int width) {
    return (PixelRange){pixel_within(capsule_edge(capsule, y + 0.5, -1), width),
                        pixel_within(capsule_edge(capsule, y + 0.5, 1), width)};
}

/* Fills the pixels whose centres are in `shape`, but not in `hole`. */
static void fill_capsule(Canvas *canvas, Capsule shape, Capsule hole, Color color) {
    const PixelRange rows = capsule_rows(canvas, &shape);
    const PixelRange hole_rows = capsule_rows(canvas, &hole);
    const int width = canvas->width;
    for (int top = rows.first; top < rows.end && color.a > 0; top += ROWS_AT_ONCE) {
        const int count = SDL_min(rows.end - top, ROWS_AT_ONCE);
        PixelRange left[ROWS_AT_ONCE];  /* of the hole, or all of a row that misses it */
        PixelRange right[ROWS_AT_ONCE]; /* for the rows from `first` up to `end` */
        const int first = SDL_max(hole_rows.first - top, 0);
        const int end = SDL_min(hole_rows.end - top, count);
        for (int i = 0; i < count; i++)
            left[i] = capsule_columns(&shape, top + i, width);
        for (int i = first; i < end; i++) {
            const PixelRange gap = capsule_columns(&hole, top + i, width);
            right[i - first] = (PixelRange){SDL_max(left[i].first, gap.end), left[i].end};
            left[i].end = SDL_min(left[i].end, gap.first);
        }
        canvas_fill_rows(canvas, left, top, count, color);
        if (first < end)
            canvas_fill_rows(canvas, right, top + first, end - first, color);
    }
}

void shape_next_band(Canvas *canvas, Vec2 before, Vec2 from, Vec2 to, double width, Color color) {
    fill_capsule(canvas, band_capsule(canvas, from, to, width),
                 band_capsule(canvas, before, from, width), color);
}

void shape_band(Canvas *canvas, Vec2 from, Vec2 to, double width, Color color) {
    shape_next_band(canvas, from, from, to, width, color);
}

void shape_path(Canvas *canvas, const Vec2 *points, int count, double width, Color color) {
    for (int i = 1; i < count; i++)
        shape_next_band(canvas, points[SDL_max(i - 2, 0)], points[i - 1], points[i], width, color);
}

void shape_soft_path(Canvas *canvas, const Vec2 *points, int count, double width, Color color) {
    const double pixel = 1 / canvas->view.scale;
    if (!canvas->theme->arcade)
        shape_path(canvas, points, count, real_max(width, pixel) + FRINGE * pixel,
                   color_fade(color, FRINGE_OPACITY));
    shape_path(canvas, points, count, width, color);
}

void shape_line(Canvas *canvas, Vec2 from, Vec2 to, double width, Color color) {
    shape_soft_path(canvas, (const Vec2[]){from, to}, 2, width, color);
}

void shape_circle(Canvas *canvas, Vec2 center, double radius, double width, Color color) {
    const Vec2 middle = canvas_to_pixel(canvas, center);
    const double half = real_max(width * canvas->view.scale, 1) / 2;
    radius *= canvas->view.scale;
    fill_capsule(canvas, disc_at(middle, radius + half),
                 disc_at(middle, real_max(radius - half, 0)), color);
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

#include "view/draw/lines.h"

#include "view/draw/shapes.h"

/* SDL allocates memory for any more rectangles than this in one call. */
enum { BATCH = 7 };

static const double FRINGE = 1.5; /* pixels, both edges together */
static const double FRINGE_OPACITY = 0.35;
static const double ARC_SPACING = 0.4; /* between the dots of an arc, in its widths */

typedef struct {
    SDL_Renderer *renderer;
    SDL_Rect rects[BATCH];
    int count;
} Batch;

static void flush(Batch *batch) {
    SDL_RenderFillRects(batch->renderer, batch->rects, batch->count);
    batch->count = 0;
}

/* Rows that are alike become one rectangle. */
static void add_row(Batch *batch, int y, int left, int right) {
    SDL_Rect *last = &batch->rects[SDL_max(batch->count - 1, 0)];
    if (batch->count > 0 && last->x == left && last->w == right - left) {
        last->h++;
        return;
    }
    if (batch->count == BATCH)
        flush(batch);
    batch->rects[batch->count++] = (SDL_Rect){left, y, right - left, 1};
}

static int pixel_within(double place, int limit) {
    return (int)(real_clamp(place, 0, limit) + 0.5);
}

/* Fills a line that runs downwards, a row at a time, which is the quickest way in software. Its
   ends are cut level if it is steep, and otherwise upright. */
static void fill_rows(const Canvas *canvas, Vec2 from, Vec2 to, double pixels) {
    const Vec2 way = vec2_sub(to, from);
    const bool steep = way.y > fabs(way.x);
    const double across =
        real_max(round(pixels * vec2_length(way) / real_max(fabs(way.x), way.y)), 1);
    const double overhang = steep ? 0 : across / 2;
    const double run = way.x / real_max(way.y, 1e-9); /* along a row, for each row down */
    const double reach = steep ? across / 2 : overhang * fabs(run);
    const double left = steep ? -HUGE_VAL : real_min(from.x, to.x);
    const double right = steep ? HUGE_VAL : real_max(from.x, to.x);
    const int end = pixel_within(to.y + overhang, canvas->height);
    Batch batch = {canvas->renderer, .count = 0};
    for (int y = pixel_within(from.y - overhang, canvas->height); y < end; y++) {
        const double middle = from.x + (y + 0.5 - from.y) * run;
        const int first = pixel_within(real_max(middle - reach, left), canvas->width);
        const int last = pixel_within(real_min(middle + reach, right), canvas->width);
        if (first < last)
            add_row(&batch, y, first, last);
    }
    flush(&batch);
}

void shape_band(Canvas *canvas, Vec2 from, Vec2 to, double width, Color color) {
    const double length = vec2_length(vec2_sub(to, from));
    if (color.a == 0 || length == 0 || !shape_in_view(from, length + width))
        return;
    const Vec2 a = canvas_to_pixel(canvas, from);
    const Vec2 b = canvas_to_pixel(canvas, to);
    canvas_set_color(canvas, color);
    if (a.x != b.x || a.y != b.y)
        fill_rows(canvas, a.y < b.y ? a : b, a.y < b.y ? b : a, width * canvas->view.scale);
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
    const Vec2 up = viewport_up(&canvas->view);
    const double step = ARC_SPACING * width / radius;
    for (int i = 0; i * step < 2 * PI * share; i++) {
        const Vec2 at = vec2_step(center, vec2_rotate(up, trig_direction(i * step)), radius);
        shape_box(canvas, shape_dot(canvas, at, width / 2), (Paint){.color = color});
    }
}

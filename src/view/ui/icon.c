#include "view/ui/icon.h"

#include "view/draw/shapes.h"

enum { STROKE_LIMIT = 5, OVAL_SIDES = 16, GEAR_TEETH = 8 };

typedef struct {
    Vec2 from, to;
    double width; /* 0 ends the list */
} Stroke;

/* A triangle is three strokes that are thick enough to meet in its middle. */
static const Stroke ICONS[][STROKE_LIMIT] = {
    [ICON_LANGUAGE] = {{{-7, 0}, {7, 0}, 1.4}},
    [ICON_PLAY] = {{{-3, -4.5}, {4, 0}, 5}, {{-3, 4.5}, {4, 0}, 5}, {{-3, -4.5}, {-3, 4.5}, 5}},
    [ICON_PAUSE] = {{{-4, -5}, {-4, 5}, 4}, {{4, -5}, {4, 5}, 4}},
    [ICON_STEP_BACK] = {{{2, -5}, {-3, 0}, 2.6}, {{2, 5}, {-3, 0}, 2.6}},
    [ICON_STEP_FORWARD] = {{{-2, -5}, {3, 0}, 2.6}, {{-2, 5}, {3, 0}, 2.6}},
    [ICON_PREVIOUS] = {{{5, -4}, {-1, 0}, 4.4},
                       {{5, 4}, {-1, 0}, 4.4},
                       {{5, -4}, {5, 4}, 4.4},
                       {{-6, -5}, {-6, 5}, 2.6}},
    [ICON_NEXT] = {{{-5, -4}, {1, 0}, 4.4},
                   {{-5, 4}, {1, 0}, 4.4},
                   {{-5, -4}, {-5, 4}, 4.4},
                   {{6, -5}, {6, 5}, 2.6}},
    [ICON_UNDO] = {{{-7, -2}, {-3, -6}, 2},
                   {{-7, -2}, {-3, 2}, 2},
                   {{-7, -2}, {3, -2}, 2},
                   {{3, -2}, {6.5, 1}, 2},
                   {{6.5, 1}, {6.5, 5}, 2}},
    [ICON_REDO] = {{{7, -2}, {3, -6}, 2},
                   {{7, -2}, {3, 2}, 2},
                   {{7, -2}, {-3, -2}, 2},
                   {{-3, -2}, {-6.5, 1}, 2},
                   {{-6.5, 1}, {-6.5, 5}, 2}},
    [ICON_DELETE] = {{{-6, -4}, {6, -4}, 2},
                     {{-2, -6}, {2, -6}, 2},
                     {{-4.5, -4}, {-3.5, 6}, 2},
                     {{4.5, -4}, {3.5, 6}, 2},
                     {{-3.5, 6}, {3.5, 6}, 2}},
};

/* The point that is `turns` of the way round an oval. */
static Vec2 on_oval(Vec2 middle, Vec2 radii, double turns) {
    const Vec2 spoke = trig_direction(2 * PI * turns);
    return vec2(middle.x + spoke.x * radii.x, middle.y + spoke.y * radii.y);
}

static void draw_oval(Canvas *canvas, Vec2 middle, Vec2 radii, double width, Color color) {
    for (int i = 0; i < OVAL_SIDES; i++)
        shape_stroke(canvas, on_oval(middle, radii, (double)i / OVAL_SIDES),
                     on_oval(middle, radii, (i + 1.0) / OVAL_SIDES), width, color);
}

static void draw_gear(Canvas *canvas, Vec2 middle, Color color) {
    draw_oval(canvas, middle, vec2(4, 4), 3, color);
    for (int i = 0; i < GEAR_TEETH; i++)
        shape_stroke(canvas, on_oval(middle, vec2(4, 4), (double)i / GEAR_TEETH),
                     on_oval(middle, vec2(6.4, 6.4), (double)i / GEAR_TEETH), 2.8, color);
}

void icon_draw(Canvas *canvas, Icon icon, Vec2 middle, Color color) {
    const Stroke *strokes = ICONS[icon];
    if (icon == ICON_SETTINGS)
        draw_gear(canvas, middle, color);
    if (icon == ICON_LANGUAGE) { /* a globe */
        draw_oval(canvas, middle, vec2(7.5, 7.5), 1.4, color);
        draw_oval(canvas, middle, vec2(3.2, 7.5), 1.4, color);
    }
    for (int i = 0; i < STROKE_LIMIT && strokes[i].width > 0; i++)
        shape_stroke(canvas, vec2_add(middle, strokes[i].from), vec2_add(middle, strokes[i].to),
                     strokes[i].width, color);
}

/* A rounded rectangle in a square that runs from -50 to 50 each way. A HOLE is drawn in the
   background colour, over the parts before it. */
typedef struct {
    Vec2 center, size;
    double round;
    enum { SOLID, HOLE } kind;
} Part;

enum { PART_LIMIT = 8 };

typedef Part Drawing[PART_LIMIT];

static const Drawing FACES[] = {
    [FACE_KEEN] = {{{0, -28}, {6, 24}, 0, SOLID},
                   {{0, -41}, {16, 16}, 8, SOLID},
                   {{0, 14}, {98, 24}, 6, SOLID},
                   {{0, 14}, {80, 68}, 18, SOLID},
                   {{-18, 6}, {18, 18}, 9, HOLE},
                   {{18, 6}, {18, 18}, 9, HOLE},
                   {{0, 31}, {28, 7}, 3, HOLE}},
    [FACE_BLANK] = {{{-32, -28}, {22, 20}, 3, SOLID},
                    {{0, -28}, {22, 20}, 3, SOLID},
                    {{32, -28}, {22, 20}, 3, SOLID},
                    {{0, 12}, {86, 70}, 4, SOLID},
                    {{0, 2}, {62, 12}, 2, HOLE},
                    {{-16, 30}, {24, 7}, 0, HOLE},
                    {{16, 30}, {24, 7}, 0, HOLE}},
    [FACE_SLY] = {{{-26, -28}, {6, 36}, 3, SOLID},
                  {{26, -22}, {6, 24}, 3, SOLID},
                  {{0, 12}, {90, 72}, 34, SOLID},
                  {{-18, 6}, {24, 8}, 4, HOLE},
                  {{18, 4}, {20, 20}, 10, HOLE},
                  {{8, 30}, {28, 6}, 3, HOLE}},
    [FACE_WILD] = {{{0, -26}, {96, 8}, 4, SOLID},
                   {{0, -38}, {52, 24}, 4, SOLID},
                   {{0, 16}, {76, 66}, 12, SOLID},
                   {{-17, 6}, {26, 26}, 13, HOLE},
                   {{-17, 6}, {10, 10}, 5, SOLID},
                   {{19, 6}, {13, 13}, 6.5, HOLE},
                   {{0, 33}, {46, 12}, 6, HOLE}},
};

static const Drawing LOCK = {{{0, -10}, {42, 56}, 21, SOLID},
                             {{0, -10}, {24, 38}, 12, HOLE},
                             {{0, 16}, {60, 46}, 8, SOLID},
                             {{0, 15}, {9, 18}, 4, HOLE}};

static double scale_to_fit(Rect place) {
    return real_min(rect_width(place), rect_height(place)) / 100;
}

static void draw_parts(Canvas *canvas, const Drawing drawing, Rect place, Color color) {
    const double unit = scale_to_fit(place);
    for (const Part *part = drawing; part < drawing + PART_LIMIT && part->size.x > 0; part++)
        shape_box(canvas,
                  shape_panel(canvas, vec2_step(rect_center(place), part->center, unit),
                              vec2_scale(part->size, unit), part->round * unit),
                  (Paint){.color = part->kind == HOLE ? canvas->theme->background : color});
}

void icon_draw_robot(Canvas *canvas, RobotFace face, Rect place, Color color) {
    draw_parts(canvas, FACES[face], place, color);
}

void icon_draw_lock(Canvas *canvas, Rect place, Color color) {
    draw_parts(canvas, LOCK, place, color);
}

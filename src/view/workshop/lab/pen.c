#include "view/workshop/lab/pen.h"

#include "view/draw/lines.h"
#include "view/draw/shapes.h"

static const double DASH = 5;
static const double CHORD = 5; /* the straight pieces of a curve */

/* A solid may be far larger than the court, and costs no more than this. */
enum { PIECE_COUNT_LIMIT = 400 };

double pen_unit(const Canvas *canvas) {
    return canvas->whole.scale / canvas->view.scale;
}

Color pen_error_color(const Theme *theme) {
    return theme->arcade ? theme->quiet : color_from_rgb(0xFF5C7A);
}

/* A diagram rests and is looked at closely, so its lines get softer edges than those of play: three
   faint bands, a third of a pixel apart, under a narrower one. */
static void draw_smooth(Canvas *canvas, Vec2 from, Vec2 to, double width, Color color) {
    const double pixel = 1 / canvas->view.scale;
    const Vec2 span = vec2_sub(to, from);
    const Vec2 third = vec2_scale(vec2_perp(vec2_unit(span)), pixel / 3);
    const bool is_soft = !canvas->theme->arcade;
    for (int i = -1; i <= 1 && is_soft; i++)
        shape_band(canvas, vec2_step(from, third, i), vec2_step(to, third, i), width,
                   color_fade(color, 0.35));
    if (!is_soft || width > 1.5 * pixel)
        shape_band(canvas, from, to, width - is_soft * pixel, color);
}

void pen_line(Canvas *canvas, Vec2 from, Vec2 to, Pen pen) {
    const double unit = pen_unit(canvas);
    if (!pen.dashed) {
        draw_smooth(canvas, from, to, pen.width * unit, pen.color);
        return;
    }
    const Vec2 span = vec2_sub(to, from);
    const int count =
        (int)real_clamp(round(vec2_length(span) / (2 * DASH * unit)), 1, PIECE_COUNT_LIMIT);
    for (int i = 0; i < count; i++)
        shape_band(canvas, vec2_step(from, span, (i + 0.2) / count),
                   vec2_step(from, span, (i + 0.8) / count), pen.width * unit, pen.color);
}

void pen_arrowhead(Canvas *canvas, Vec2 tip, Vec2 back, Pen pen) {
    for (int way = -1; way <= 1; way += 2)
        shape_stroke(canvas, vec2_step(vec2_add(tip, back), vec2_perp(back), 0.75 * way), tip,
                     pen.width * pen_unit(canvas), pen.color);
}

/* From a corner of the core to the surface, a `share` of the way round that corner. */
static Vec2 on_corner(const Box *box, int corner, double share) {
    const Vec2 outward = vec2_rotate(trig_direction(PI + (corner + share) * PI / 2), box->axis);
    return vec2_step(box_corner(box, corner), outward, box->radius);
}

void pen_corner(Canvas *canvas, const Box *box, int corner, Pen pen) {
    const double length = box->radius * PI / 2 / pen_unit(canvas);
    const int count = 2 * (int)real_min(ceil(length / (2 * CHORD)), PIECE_COUNT_LIMIT);
    const int stride = pen.dashed ? 2 : 1;
    pen.dashed = false;
    for (int i = 0; i < count; i += stride)
        pen_line(canvas, on_corner(box, corner, (double)i / count),
                 on_corner(box, corner, (i + 1.0) / count), pen);
}

void pen_face_ends(const Box *box, int corner, Vec2 ends[2]) {
    ends[0] = on_corner(box, corner, 1);
    ends[1] = on_corner(box, (corner + 1) % 4, 0);
}

void pen_outline(Canvas *canvas, const Box *box, Pen pen) {
    for (int corner = 0; corner < 4; corner++) {
        Vec2 ends[2];
        pen_face_ends(box, corner, ends);
        pen_corner(canvas, box, corner, pen);
        pen_line(canvas, ends[0], ends[1], pen);
    }
}

void pen_dot(Canvas *canvas, Vec2 center, double radius, Pen pen) {
    const double unit = pen_unit(canvas);
    shape_box(canvas, shape_dot(canvas, center, radius * unit),
              (Paint){pen.color, .stroke = pen.width * unit});
}

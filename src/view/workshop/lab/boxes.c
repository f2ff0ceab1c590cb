#include "view/workshop/lab/boxes.h"

#include "game/collider.h"
#include "view/draw/shapes.h"
#include "view/workshop/lab/pen.h"

static const double AXIS_CLEARANCE = 50; /* court units between the boxes and their shadows */
static const double AXIS_OVERHANG = 70;
static const double PROJECTION_WIDTH = 5;

/* The axis, drawn beside the boxes. Distances along it are from `origin`. */
typedef struct {
    Vec2 origin, along, aside;
    double middles[2], halves[2]; /* of the two shadows: the sent box's, and the other's */
} Axis;

static Axis axis_of(const BoxRunTick *tick) {
    const Box *boxes[2] = {&tick->box, &tick->other};
    const Vec2 along = tick->cores.normal;
    const Vec2 inward = vec2_sub(vec2(COURT_WIDTH / 2, COURT_HEIGHT / 2), tick->other.center);
    Axis axis = {.along = along, .aside = vec2_perp(along)};
    double reach = 0;
    if (vec2_dot(axis.aside, vec2_add(inward, vec2(0, 1))) < 0)
        axis.aside = vec2_scale(axis.aside, -1);
    for (int i = 0; i < 2; i++) {
        const Vec2 offset = vec2_sub(boxes[i]->center, tick->other.center);
        axis.middles[i] = vec2_dot(offset, along);
        axis.halves[i] = box_half_projection(boxes[i], along);
        reach = real_max(reach,
                         vec2_dot(offset, axis.aside) + box_half_projection(boxes[i], axis.aside));
    }
    axis.origin = vec2_step(tick->other.center, axis.aside, reach + AXIS_CLEARANCE);
    return axis;
}

static Vec2 on_axis(const Axis *axis, double distance) {
    return vec2_step(axis->origin, axis->along, distance);
}

/* The corner of a box that is furthest in a direction. */
static Vec2 furthest(const Box *box, Vec2 way) {
    Vec2 best = box_corner(box, 0);
    for (int i = 1; i < 4; i++) {
        if (vec2_dot(vec2_sub(box_corner(box, i), best), way) > 0)
            best = box_corner(box, i);
    }
    return best;
}

static void draw_projection(Canvas *canvas, const Axis *axis, int index, const Box *box,
                            Color color) {
    const double beside = (index == 0 ? -0.8 : 0.8) * PROJECTION_WIDTH * pen_unit(canvas);
    Vec2 ends[2];
    for (int i = 0; i < 2; i++) {
        const double way = 2 * i - 1;
        ends[i] = vec2_step(on_axis(axis, axis->middles[index] + way * axis->halves[index]),
                            axis->aside, beside);
        pen_line(canvas, furthest(box, vec2_scale(axis->along, way)), ends[i],
                 (Pen){color_fade(color, 0.6), 1, true});
    }
    pen_line(canvas, ends[0], ends[1], (Pen){color, .width = PROJECTION_WIDTH});
}

/* The axis points from the other box to the sent one. */
static void draw_axis(const BoxRunTick *tick, Annotations *labels) {
    Canvas *canvas = labels->canvas;
    const Axis axis = axis_of(tick);
    const Vec2 from = on_axis(&axis, -axis.halves[1] - AXIS_OVERHANG);
    const Vec2 to =
        on_axis(&axis, real_max(axis.middles[0] + axis.halves[0], axis.halves[1]) + AXIS_OVERHANG);
    pen_line(canvas, from, to, (Pen){canvas->theme->text, .width = 1});
    draw_projection(canvas, &axis, 0, &tick->box, canvas->theme->highlight);
    draw_projection(canvas, &axis, 1, &tick->other, canvas->theme->sides[0]);
    annotations_avoid(labels, box_segment(from, to));
}

static Color color_at(const Theme *theme, const BoxRunTick *tick) {
    return tick->is_reported && tick->phase != CONTACT_EXIT ? pen_error_color(theme)
                                                            : theme->highlight;
}

void draw_box_run(const Experiment *experiment, Annotations *labels) {
    Canvas *canvas = labels->canvas;
    const BoxRun *crossing = &experiment->crossing;
    const BoxRunTick *now = &crossing->ticks[experiment->step];
    const Box way =
        box_segment(experiment->launch.position, crossing->ticks[crossing->count - 1].box.center);
    const Color color = color_at(canvas->theme, now);
    pen_outline(canvas, &crossing->ticks[0].box, (Pen){canvas->theme->quiet, 1, true});
    pen_line(canvas, box_corner(&way, 0), box_corner(&way, 1),
             (Pen){canvas->theme->quiet, 1, true});
    shape_fill_box(canvas, now->box, color_fade(color, 0.22));
    pen_outline(canvas, &now->box, (Pen){color, .width = 2});
    for (const BoxRunTick *tick = crossing->ticks; tick < crossing->ticks + crossing->count; tick++)
        pen_dot(canvas, tick->box.center, tick == now ? 6 : 4,
                (Pen){.color = color_at(canvas->theme, tick)});
    if (now->has_other)
        draw_axis(now, labels);
    annotations_avoid(labels, way);
}

void label_box_run(const Experiment *experiment, Annotations *labels) {
    const Theme *theme = labels->canvas->theme;
    const BoxRun *crossing = &experiment->crossing;
    const BoxRunTick *now = &crossing->ticks[experiment->step];
    const Vec2 side = vec2_scale(vec2_perp(experiment->launch.heading), -1);
    if (now->has_other) {
        const Axis axis = axis_of(now);
        annotations_draw(
            labels, now->cores.depth < 0 ? "separating axis" : "no axis separates them",
            on_axis(&axis, axis.halves[1] - now->cores.depth / 2), axis.aside, theme->text);
    }
    for (const BoxRunTick *tick = crossing->ticks; tick < crossing->ticks + crossing->count;
         tick++) {
        /* Of a run of stays, the first is named. A contact never begins with one. */
        if (tick->is_reported && (tick->phase != CONTACT_STAY || tick[-1].phase != CONTACT_STAY))
            annotations_draw(labels, contact_phase_name(tick->phase), tick->box.center, side,
                             color_at(theme, tick));
    }
}

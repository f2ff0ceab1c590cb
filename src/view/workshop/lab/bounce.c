#include "view/workshop/lab/bounce.h"

#include "view/workshop/lab/pen.h"

#include <stdio.h>

static const double NORMAL_LENGTH = 46; /* in window units */

static Box grown(const PathBounce *bounce, const Experiment *experiment) {
    Box box = bounce->solid;
    box.radius += experiment->ball_radius;
    return box;
}

static Vec2 point_at(const Experiment *experiment, int point) {
    return experiment->paths.exact.points[point].position;
}

static Vec2 normal_tip(const Canvas *canvas, const PathBounce *bounce, Vec2 at) {
    return vec2_step(at, bounce->normal, NORMAL_LENGTH * pen_unit(canvas));
}

static Color spot_color(const Theme *theme) {
    return theme->arcade ? theme->text : color_from_rgb(0x6CF5B0);
}

/* The face is bold as far as q, and the leg as far as p. */
void draw_bounce(const PathBounce *bounce, const Experiment *experiment, Annotations *labels) {
    Canvas *canvas = labels->canvas;
    const Theme *theme = canvas->theme;
    const Box solid = grown(bounce, experiment);
    const Vec2 at = point_at(experiment, bounce->point);
    const Vec2 tip = normal_tip(canvas, bounce, at);
    const Pen white = {theme->text, .width = 2};
    const Pen bold = {spot_color(theme), .width = 3.5};
    pen_outline(canvas, &solid, (Pen){color_fade(theme->text, 0.75), 1, true});
    pen_line(canvas, point_at(experiment, bounce->point - 1), at,
             (Pen){theme->highlight, .width = 4});
    pen_dot(canvas, at, experiment->ball_radius / pen_unit(canvas),
            (Pen){color_fade(theme->ball, 0.45), .width = 1});
    if (bounce->spot.on_face) {
        Vec2 ends[2];
        pen_face_ends(&solid, bounce->spot.corner, ends);
        pen_line(canvas, at, ends[1], (Pen){bold.color, .width = 1.5});
        pen_line(canvas, ends[0], at, bold);
    } else {
        const bool is_circle = solid.half.x == 0 && solid.half.y == 0;
        for (int i = 0; i < (is_circle ? 4 : 1); i++)
            pen_corner(canvas, &solid, (bounce->spot.corner + i) % 4, bold);
        pen_line(canvas, box_corner(&solid, bounce->spot.corner), at, (Pen){bold.color, 1, true});
        pen_dot(canvas, box_corner(&solid, bounce->spot.corner), 2.5, (Pen){.color = bold.color});
    }
    pen_line(canvas, at, tip, white);
    pen_arrowhead(canvas, tip, vec2_scale(vec2_sub(at, tip), 0.15), white);
    pen_dot(canvas, at, 3, (Pen){.color = theme->text});
    annotations_avoid(labels, solid);
    annotations_avoid(labels, box_segment(at, tip));
}

int bounce_digits(const PathBounce *bounce) {
    return (int)real_clamp(1 - floor(log10(bounce->p / TICK + 1e-9)), 2, 6);
}

void label_bounce(const PathBounce *bounce, const Experiment *experiment, Annotations *labels) {
    const Theme *theme = labels->canvas->theme;
    const Box solid = grown(bounce, experiment);
    const Vec2 at = point_at(experiment, bounce->point);
    const Vec2 from = point_at(experiment, bounce->point - 1);
    const Vec2 middle = vec2_scale(vec2_add(from, at), 0.5);
    const Vec2 across = vec2_perp(vec2_unit(vec2_sub(at, from)));
    char text[32];
    (void)snprintf(text, sizeof text, "p = %.*f", bounce_digits(bounce), bounce->p / TICK);
    annotations_draw(labels, text, middle,
                     vec2_scale(across, vec2_dot(across, bounce->normal) > 0 ? -1 : 1),
                     theme->highlight);
    annotations_draw(labels, "normal", normal_tip(labels->canvas, bounce, at), bounce->normal,
                     theme->text);
    if (bounce->spot.on_face) {
        Vec2 ends[2];
        pen_face_ends(&solid, bounce->spot.corner, ends);
        (void)snprintf(text, sizeof text, "q = %.2f", bounce->spot.q);
        annotations_draw(labels, text, vec2_step(at, vec2_sub(ends[0], at), 0.7), bounce->normal,
                         spot_color(theme));
    } else {
        annotations_draw(labels, "corner", at, vec2_perp(bounce->normal), spot_color(theme));
    }
    Vec2 far[2];
    pen_face_ends(&solid, (bounce->spot.corner + 2) % 4, far);
    if (bounce->id >= ID_PIECE)
        annotations_draw(labels, "grown solid", far[0], vec2_scale(bounce->normal, -1),
                         theme->quiet);
}

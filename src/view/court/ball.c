#include "view/court/ball.h"

#include "view/court/flicker.h"
#include "view/draw/decal.h"
#include "view/draw/shapes.h"

static const double BALL_GLOW = 16;
static const double SEAMED_RADIUS = 16; /* and larger */
static const double ROLL = 0.35;        /* as a share of a wheel's turn over the same way */
static const Color SEAM = COLOR(0xB0508C);

enum { PANELS = 3, SEAM_STEPS = 10 };

/* A point on the seam that curls from the centre to the edge of a ball of radius 1. */
static Vec2 on_seam(double turn, double share) {
    return vec2_scale(trig_direction(turn + 0.75 * share), share);
}

/* It bows a little on its way. */
static void paint_strip(const PaintTarget *sheet, Vec2 from, Vec2 to, double radius, Color color) {
    const Vec2 bow = vec2_scale(vec2_perp(vec2_sub(to, from)), -0.7);
    Vec2 last = from;
    for (int i = 1; i <= SEAM_STEPS; i++) {
        const double share = (double)i / SEAM_STEPS;
        const Vec2 next =
            vec2_step(vec2_step(from, vec2_sub(to, from), share), bow, share * (1 - share));
        brush_line(sheet, vec2_step(decal_center(sheet), last, radius * 0.96),
                   vec2_step(decal_center(sheet), next, radius * 0.96), radius * 0.065, color);
        last = next;
    }
}

static void paint_seamed(const PaintTarget *sheet, const void *subject) {
    const double radius = *(const double *)subject;
    const Color seam = sheet->theme->arcade ? sheet->theme->edge : SEAM;
    brush_box(sheet, box_disc(decal_center(sheet), radius),
              (Paint){.color = sheet->theme->ball, .glow = BALL_GLOW});
    for (int panel = 0; panel < PANELS; panel++) {
        const double turn = 2 * PI * panel / PANELS;
        paint_strip(sheet, vec2(0, 0), on_seam(turn, 1), radius, seam);
        paint_strip(sheet, on_seam(turn, 0.52), on_seam(turn + 1.35, 1), radius,
                    color_mix(seam, sheet->theme->ball, 0.45));
    }
}

void draw_ball_body(Canvas *canvas, Vec2 center, double radius) {
    const Color color = canvas->theme->ball;
    if (radius < SEAMED_RADIUS) {
        shape_box(canvas, shape_dot(canvas, center, radius),
                  (Paint){.color = color, .glow = BALL_GLOW});
        return;
    }
    const Decal decal = {{sprite_key('o', &radius, sizeof radius), paint_seamed, &radius},
                         {radius + BALL_GLOW, radius + BALL_GLOW},
                         color};
    decal_draw(canvas, &decal, center, canvas->reduced_motion ? 0 : ROLL * center.x / radius);
}

void ball_draw_dim(Canvas *canvas, Vec2 center, double radius) {
    if (radius > BALL_RADIUS)
        shape_box(canvas, box_disc(center, radius),
                  (Paint){.color = color_dim(canvas->theme->ball, DIM_LUMINANCE)});
    draw_ball_body(canvas, center, real_min(radius, BALL_RADIUS));
}

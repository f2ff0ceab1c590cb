#include "view/court/warning_draw.h"

#include "view/draw/shapes.h"
#include "view/smash_intensity.h"

static const double DOT_SPACING = 22;
static const double DOT_RADIUS = 3.5;
enum { DOT_LIMIT = 240 };

static const double LOCKED_WIDTH = 4;
static const double LOCKED_GLOW = 14;

static const double TARGET_RADIUS = 24;
static const double TARGET_REACH = 70; /* the length of the bars above and below it */

/* The ring closes at the same speed for every shot, so that players can learn its timing. It meets
   the target at the best moment to swing: the ball then arrives in mid-swing. */
static const double CLOSING_SPEED = 210;

/* A line with no points to spare may skip some before its last, so that segment is not drawn. */
static int points_to_draw(const AimLine *line) {
    return line->count - (line->count == AIM_LINE_POINTS);
}

static void draw_dotted(Canvas *canvas, const AimLine *line, Color color) {
    double walked = 0; /* the distance to the start of this segment */
    int dot = 2;
    for (int i = 1; i < points_to_draw(line); i++) {
        const Vec2 along = vec2_sub(line->points[i], line->points[i - 1]);
        const double segment = vec2_length(along);
        for (; dot * DOT_SPACING < walked + segment && dot < DOT_LIMIT; dot++) {
            const Vec2 at =
                vec2_step(line->points[i - 1], along, (dot * DOT_SPACING - walked) / segment);
            shape_box(canvas, shape_dot(canvas, at, DOT_RADIUS), (Paint){.color = color});
        }
        walked += segment;
    }
}

static void draw_solid(Canvas *canvas, const AimLine *line, Color color) {
    int count = 1;
    for (double left = DOT_LIMIT * DOT_SPACING; count < points_to_draw(line) && left > 0; count++)
        left -= vec2_length(vec2_sub(line->points[count], line->points[count - 1]));
    if (!canvas->theme->plain)
        shape_path(canvas, line->points, count, LOCKED_GLOW, color_fade(color, 0.12));
    shape_soft_path(canvas, line->points, count, LOCKED_WIDTH, color);
}

static void draw_target(Canvas *canvas, Vec2 at, Color color) {
    shape_box(canvas, box_upright(at, vec2(0, 0), TARGET_RADIUS),
              (Paint){.color = color, .stroke = 4});
    for (int direction = -1; direction <= 1; direction += 2)
        shape_stroke(canvas, vec2(at.x, at.y + direction * (TARGET_RADIUS + 8)),
                     vec2(at.x, at.y + direction * TARGET_REACH), 4, color);
}

/* Partners share a ring, which then suits the wider of their swings. */
static void draw_arrival(Canvas *canvas, const Picture *picture, Vec2 at, double seconds) {
    const int side = side_at(at.x);
    const double swing = real_max(swing_seconds(picture->wide_swing, side),
                                  swing_seconds(picture->wide_swing, player_partner(side)));
    const Color color = canvas->theme->highlight;
    const double gap = CLOSING_SPEED * real_max(seconds - swing / 2, 0);
    draw_target(canvas, at, color);
    shape_circle(canvas, at, TARGET_RADIUS + gap, 5,
                 theme_ink(canvas->theme, color_fade(color, 1.1 - 0.8 * seconds)));
    if (seconds < swing)
        shape_box(canvas, box_upright(at, vec2(0, 0), TARGET_RADIUS),
                  (Paint){.color = color_fade(color, 0.55)});
}

static void draw_aim_line(Canvas *canvas, const Picture *picture, int slot) {
    const BallPicture *ball = &picture->balls[slot];
    const AimLine *line = &picture->aims[slot];
    const Theme *theme = canvas->theme;
    const int side = ball->hitter;
    const Vec2 end = line->points[line->count - 1];
    if (hold_is_locked(ball->hold)) {
        draw_solid(canvas, line, theme->highlight);
        if (line->arrives)
            draw_arrival(canvas, picture, end, line->seconds);
    } else {
        draw_dotted(canvas, line, color_mix(theme->sides[side], theme->ball, 0.35));
        if (line->arrives)
            draw_target(canvas, end, theme_ink(theme, color_fade(theme->sides[side], 0.6)));
    }
}

void warning_draw_lines(Canvas *canvas, const Scene *scene) {
    const Picture *picture = &scene->picture;
    for (int slot = 0; slot < BALL_LIMIT; slot++) {
        if (picture->aims[slot].count > 0)
            draw_aim_line(canvas, picture, slot);
        const ShotTarget *target = &scene->targets[slot];
        if (picture->balls[slot].live && scene->beams[slot].flying && target->time > picture->time)
            draw_arrival(canvas, picture, target->position, target->time - picture->time);
    }
}

static const double RING_RADIUS = 42;
static const double RING_WIDTH = 7;
static const double RAY_FAN = 150 * DEGREE;

static void draw_rays(Canvas *canvas, const BallPicture *ball, double intensity, double now) {
    const int count = 5 + (int)(14 * intensity);
    const Vec2 forward = {side_facing(side_at(ball->position.x)), 0};
    const double charge = hold_is_locked(ball->hold) ? 2 - ball->hold_left : 1;
    for (int i = 0; i < count; i++) {
        const Vec2 direction =
            vec2_rotate(forward, trig_direction(RAY_FAN * ((i + 0.5) / count - 0.5)));
        const double length = (14 + 60 * intensity) * charge * (1 + 0.3 * sin(9 * now + 2.4 * i));
        const Vec2 root = vec2_step(ball->position, direction, RING_RADIUS + 16);
        shape_line(canvas, root, vec2_step(root, direction, length), 2.5,
                   color_fade(theme_side(canvas->theme, ball->hitter), 0.8));
    }
}

/* The ring fills while the player aims. Once the aim is locked it empties, and then the ball
   leaves. */
static void draw_hold(Canvas *canvas, const Scene *scene, const BallPicture *ball) {
    const Theme *theme = canvas->theme;
    const bool locked = hold_is_locked(ball->hold);
    if (!canvas->reduced_motion && ball->hitter != NOBODY)
        draw_rays(canvas, ball, smash_intensity(scene->picture.smashes + 1), scene_now(scene));
    shape_box(canvas, box_upright(ball->position, vec2(0, 0), RING_RADIUS + RING_WIDTH / 2),
              (Paint){.color = color_fade(theme->ball, 0.18), .stroke = RING_WIDTH});
    shape_arc(canvas, ball->position, RING_RADIUS, locked ? ball->hold_left : 1 - ball->hold_left,
              RING_WIDTH, locked ? theme->highlight : theme->sides[ball->hitter]);
}

void warning_draw_rings(Canvas *canvas, const Scene *scene) {
    const Picture *picture = &scene->picture;
    for (const BallPicture *ball = picture->balls; ball < picture->balls + BALL_LIMIT; ball++) {
        if (ball->live && ball->hold != HOLD_NONE)
            draw_hold(canvas, scene, ball);
    }
}

#include "view/court/aim.h"

#include "view/draw/lines.h"
#include "view/draw/shapes.h"

static const double DOT_SPACING = 22;
static const double DOT_RADIUS = 3.5;
enum { DOT_LIMIT = 240 };

static const double LOCKED_WIDTH = 4;
static const double LOCKED_GLOW = 14;

static const double MARK_RADIUS = 24;
static const double MARK_REACH = 70; /* of its bar, each way */

/* The ring closes at one speed for every smash, so that its timing can be learnt. It meets the mark
   when a swing would have the ball in the middle of its time. */
static const double CLOSING_SPEED = 210;
static const double CLOSED_AT = SWING_SECONDS / 2;

static void draw_dotted(Canvas *canvas, const AimLine *line, Color color) {
    double walked = 0; /* to the start of this stretch */
    int dot = 2;
    for (int i = 1; i < line->count; i++) {
        const Vec2 along = vec2_sub(line->points[i], line->points[i - 1]);
        const double stretch = vec2_length(along);
        for (; dot * DOT_SPACING < walked + stretch && dot < DOT_LIMIT; dot++) {
            const Vec2 at =
                vec2_step(line->points[i - 1], along, (dot * DOT_SPACING - walked) / stretch);
            shape_box(canvas, shape_dot(canvas, at, DOT_RADIUS), (Paint){.color = color});
        }
        walked += stretch;
    }
}

static void draw_solid(Canvas *canvas, const AimLine *line, Color color) {
    double left = DOT_LIMIT * DOT_SPACING;
    for (int i = 1; i < line->count && left > 0; i++) {
        const Vec2 from = line->points[i - 1];
        if (!canvas->theme->arcade)
            shape_band(canvas, from, line->points[i], LOCKED_GLOW, color_fade(color, 0.12));
        shape_line(canvas, from, line->points[i], LOCKED_WIDTH, color);
        left -= vec2_length(vec2_sub(line->points[i], from));
    }
}

static void draw_target(Canvas *canvas, Vec2 at, Color color) {
    shape_box(canvas, box_upright(at, vec2(0, 0), MARK_RADIUS),
              (Paint){.color = color, .stroke = 4});
    for (int way = -1; way <= 1; way += 2)
        shape_stroke(canvas, vec2(at.x, at.y + way * (MARK_RADIUS + 8)),
                     vec2(at.x, at.y + way * MARK_REACH), 4, color);
}

static void draw_arrival(Canvas *canvas, Vec2 at, double seconds) {
    const Color color = canvas->theme->highlight;
    const double gap = CLOSING_SPEED * real_max(seconds - CLOSED_AT, 0);
    draw_target(canvas, at, color);
    shape_circle(canvas, at, MARK_RADIUS + gap, 5, color_fade(color, 1.1 - 0.8 * seconds));
    if (seconds < SWING_SECONDS)
        shape_box(canvas, box_upright(at, vec2(0, 0), MARK_RADIUS),
                  (Paint){.color = color_fade(color, 0.55)});
}

/* A side's line is that of the first ball that it holds. */
static bool is_locked(const Picture *picture, int side) {
    for (const BallPicture *ball = picture->balls; ball < picture->balls + BALL_LIMIT; ball++) {
        if (ball->live && ball->hold != HOLD_NONE && ball->hitter == side)
            return ball->hold == HOLD_LOCKED;
    }
    return false;
}

static void draw_aim_line(Canvas *canvas, const Picture *picture, int side) {
    const Theme *theme = canvas->theme;
    const AimLine *line = &picture->players[side].aim;
    const Vec2 end = line->points[line->count - 1];
    if (is_locked(picture, side)) {
        draw_solid(canvas, line, theme->highlight);
        if (line->arrives)
            draw_arrival(canvas, end, line->seconds);
    } else {
        draw_dotted(canvas, line, color_mix(theme->sides[side], theme->ball, 0.35));
        if (line->arrives)
            draw_target(canvas, end, color_fade(theme->sides[side], 0.6));
    }
}

void smash_draw_aim(Canvas *canvas, const Scene *scene) {
    const Picture *picture = &scene->picture;
    for (int side = 0; side < SIDES; side++) {
        if (picture->players[side].aim.count > 0)
            draw_aim_line(canvas, picture, side);
    }
    for (int slot = 0; slot < BALL_LIMIT; slot++) {
        const SmashTarget *target = &scene->targets[slot];
        if (picture->balls[slot].live && scene->beams[slot].flying && target->time > picture->time)
            draw_arrival(canvas, target->position, target->time - picture->time);
    }
}

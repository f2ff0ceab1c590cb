/* Volley's look: runners with faces, and a mark on the ground below the ball. */
#include "view/court/modes/look.h"
#include "view/draw/shapes.h"

static void draw_eyes(Canvas *canvas, const PlayerDrawing *runner) {
    const Box body = runner->body;
    const Vec2 watched = runner->ball ? runner->ball->position : runner->arena->serve;
    const Vec2 gaze = vec2_unit(vec2_sub(watched, body.center));
    for (int i = 0; i < 2; i++) {
        const Vec2 socket = {side_facing(runner->side) * (0.02 + 0.5 * i), -0.25};
        const Vec2 eye = vec2_step(body.center, socket, body.radius);
        const Vec2 pupil = vec2_step(eye, gaze, body.radius * 0.08);
        shape_box(canvas, shape_dot(canvas, eye, body.radius * 0.2),
                  (Paint){.color = canvas->theme->ball});
        shape_box(canvas, shape_dot(canvas, pupil, body.radius * 0.11),
                  (Paint){.color = canvas->theme->edge});
    }
}

/* A dot for each touch that is allowed, hollow once it is used. */
static void draw_touches(Canvas *canvas, const PlayerDrawing *runner) {
    const Box body = runner->body;
    const int limit = runner->arena->mode->touch_limit;
    for (int i = 0; i < limit; i++) {
        const Vec2 at =
            vec2_step(body.center, vec2((i - (limit - 1) / 2.0) * 0.36, 0.45), body.radius);
        shape_box(canvas, shape_dot(canvas, at, body.radius * 0.12),
                  (Paint){.color = color_fade(canvas->theme->edge, 0.75),
                          .stroke = i < runner->ball->touches_left ? 0 : 1.5});
    }
}

/* A runner keeps its round top in every theme: that is what aims the ball. */
static void draw_runner(Canvas *canvas, const PlayerDrawing *runner) {
    shape_box(canvas, runner->body, runner->paint);
    draw_eyes(canvas, runner);
    if (runner->ball && runner->ball->hitter == runner->side)
        draw_touches(canvas, runner);
}

static void draw_ground_mark(Canvas *canvas, const Arena *arena, Vec2 ball) {
    const Vec2 below = {ball.x, ground_height(&arena->ground, ball.x) + 16};
    shape_chevron(canvas, below, vec2(0, -1), 8, canvas->theme->quiet);
}

const ModeLook VOLLEY_LOOK = {
    .keys_y = 866,
    .goal_sparks = {0, -1},
    .draw_player = draw_runner,
    .draw_ball_guide = draw_ground_mark,
};

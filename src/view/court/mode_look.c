#include "view/court/mode_look.h"

#include "view/draw/shapes.h"

/* Pong: plain paddles, and a line down the middle. */

static const double STRIPE = 6;

static void draw_paddle(Canvas *canvas, const PlayerDrawing *player) {
    const Box body = player->body;
    const Vec2 size = vec2_scale(vec2_add(body.half, vec2(body.radius, body.radius)), 2);
    shape_box(canvas, shape_panel(canvas, body.center, size, body.radius), player->paint);
    if (player->player >= SIDES) /* a stripe tells it from its partner */
        shape_box(canvas,
                  shape_panel(canvas, body.center,
                              vec2(STRIPE, real_max(size.y - 3 * STRIPE, STRIPE)), STRIPE / 2),
                  (Paint){.color = canvas->theme->background});
}

static const ModeLook PONG_LOOK = {
    .center_line = true,
    .goal_sparks = {-1, 0},
    .draw_player = draw_paddle,
};

/* Volley: soft runners with faces, and shadows on the ground that show heights. */

static const double OUTLINE = 4;
static const double FAINT_OPACITY = 0.2;
static const double FAINT_DOT = 12;
static const double SHADOW_DEPTH = 12;
static const double SHADOW_FADE = 1100; /* the height at which a shadow has faded out */
static const double SHADOW_SLOPES = 12; /* steps of slope up to 45 degrees; each needs a sprite */

static void draw_shadow(Canvas *canvas, const Ground *ground, Vec2 center, double radius) {
    if (canvas->theme->plain)
        return;
    const double y = ground_height(ground, center.x);
    const double rise =
        ground_height(ground, center.x + radius) - ground_height(ground, center.x - radius);
    const double slope = round(real_clamp(rise / (2 * radius), -1, 1) * SHADOW_SLOPES);
    const Box shadow = {{center.x, y + SHADOW_DEPTH - 2},
                        {radius * 0.8, 0},
                        vec2_unit(vec2(SHADOW_SLOPES, slope)),
                        SHADOW_DEPTH};
    const double opacity = 0.7 * (1 - (y - center.y) / SHADOW_FADE);
    shape_box(canvas, shadow,
              (Paint){color_fade(canvas->theme->border, opacity), .feather = SHADOW_DEPTH});
}

/* A runner keeps its area: it gets thinner as it gets taller. */
static Vec2 stretch_of(const PlayerDrawing *runner) {
    return vec2(1 / (1 + runner->stretch), 1 + runner->stretch);
}

/* A point on a stretched runner, given in radii from its centre. Stretching leaves the feet in
   place. */
static Vec2 point_on(const PlayerDrawing *runner, Vec2 offset) {
    const Vec2 stretch = stretch_of(runner);
    return vec2_step(runner->body.center,
                     vec2(offset.x * stretch.x, offset.y * stretch.y - runner->stretch),
                     runner->body.radius);
}

static void draw_eyes(Canvas *canvas, const PlayerDrawing *runner) {
    const Box body = runner->body;
    const Vec2 watched = runner->ball ? runner->ball->position : runner->arena->serve;
    const Vec2 gaze = vec2_unit(vec2_sub(watched, body.center));
    for (int i = 0; i < 2; i++) {
        const Vec2 eye =
            point_on(runner, vec2(side_facing(runner->side) * (0.02 + 0.46 * i), -0.25));
        const Vec2 pupil = vec2_step(eye, gaze, body.radius * 0.08);
        shape_box(canvas, shape_dot(canvas, eye, body.radius * 0.21),
                  (Paint){.color = canvas->theme->ball});
        shape_box(canvas, shape_dot(canvas, pupil, body.radius * 0.11),
                  (Paint){.color = canvas->theme->background});
    }
}

/* For a runner that would flash: only a dot at its centre is bright. */
static void draw_faint_runner(Canvas *canvas, const PlayerDrawing *runner) {
    const Color color = canvas->theme->sides[runner->side];
    shape_box(canvas, runner->body, (Paint){.color = color_fade(color, FAINT_OPACITY)});
    shape_box(canvas, shape_dot(canvas, runner->body.center, FAINT_DOT), (Paint){.color = color});
}

/* A runner is round even in the arcade theme, because its curve aims the ball. A dark outline makes
   it visible against a bright sky. */
static void draw_runner(Canvas *canvas, const PlayerDrawing *runner) {
    if (runner->would_flash) {
        draw_faint_runner(canvas, runner);
        return;
    }
    Box body = runner->body;
    Paint paint = runner->paint;
    draw_shadow(canvas, &runner->arena->ground, body.center, body.radius);
    body.center = point_on(runner, vec2(0, 0));
    paint.glow = 0;
    Box outline = body;
    outline.radius += OUTLINE;
    shape_stretched(canvas, outline, (Paint){.color = canvas->theme->background},
                    stretch_of(runner));
    shape_stretched(canvas, body, paint, stretch_of(runner));
    draw_eyes(canvas, runner);
    if (runner->player >= SIDES) /* a stripe tells it from its partner */
        shape_box(canvas,
                  shape_panel(canvas, point_on(runner, vec2(0, 0.4)),
                              vec2(1.5 * body.radius, 2 * STRIPE), STRIPE),
                  (Paint){.color = canvas->theme->background});
}

static void draw_ground_mark(Canvas *canvas, const Arena *arena, Vec2 ball) {
    const Vec2 below = {ball.x, ground_height(&arena->ground, ball.x) + 28};
    draw_shadow(canvas, &arena->ground, ball, arena->ball_radius);
    shape_chevron(canvas, below, vec2(0, -1), 8, canvas->theme->muted);
}

static const ModeLook VOLLEY_LOOK = {
    .goal_sparks = {0, -1},
    .draw_player = draw_runner,
    .draw_ball_guide = draw_ground_mark,
};

static const ModeLook *const LOOKS[] = {
    [MODE_PONG] = &PONG_LOOK,
    [MODE_VOLLEY] = &VOLLEY_LOOK,
};
_Static_assert(sizeof LOOKS / sizeof(const ModeLook *) == MODE_COUNT, "every mode has a look");

const ModeLook *mode_look(const Mode *mode) {
    return LOOKS[mode->id];
}

#include "view/court/grip.h"

#include "view/smash_intensity.h"
#include "view/draw/lines.h"
#include "view/draw/shapes.h"

static const double LUNGE = 12;       /* how far a swing throws the paddle forward */
static const double SWING_REACH = 46; /* of the crescent in front of it */
static const double CRESCENT_SPACING = 3;
static const double WAITING_OPACITY = 0.3;

static const double RING_RADIUS = 42;
static const double RING_WIDTH = 7;
static const double RAY_FAN = 150 * DEGREE;

static double half_length(const Box *paddle) {
    return paddle->half.y + paddle->radius;
}

void smash_style_paddle(const Canvas *canvas, const Scene *scene, PlayerDrawing *paddle) {
    const PlayerPicture *player = &scene->picture.players[paddle->side];
    const double lunge = canvas->reduced_motion ? 0 : LUNGE * sin(PI * player->swing);
    const double recoil = effects_recoil(&scene->effects, canvas, paddle->side, scene_now(scene));
    paddle->body.center.x += side_facing(paddle->side) * (lunge - recoil);
    if (player->aim.count > 0 && !canvas->reduced_motion)
        paddle->paint.color = canvas->theme->ball;
    else if (player->swing_wait > 0)
        paddle->paint.color = color_fade(paddle->paint.color, WAITING_OPACITY);
}

/* A crescent that springs from the paddle's front, and lasts exactly as long as the swing. */
static void draw_swing(Canvas *canvas, const PlayerPicture *player, int side) {
    const double out = canvas->reduced_motion ? 0.7 : 1 - 0.7 * player->swing * player->swing;
    const double half = half_length(&player->box) + 8;
    const int spots = (int)(half / CRESCENT_SPACING);
    const Color color = color_mix(canvas->theme->sides[side], canvas->theme->ball, 0.4);
    for (int i = -spots; i <= spots; i++) {
        const double along = (double)i / spots;
        const double belly = 1 - along * along;
        const Vec2 offset = {side_facing(side) * (12 + SWING_REACH * out * belly), half * along};
        shape_light(canvas, vec2_add(player->box.center, offset), 2 + round(7 * belly),
                    color_fade(color, 0.3 + 0.4 * player->swing));
    }
}

/* The paddle's colour comes back from its middle, and reaches its ends when it can swing again. */
static void draw_wait(Canvas *canvas, const PlayerPicture *player, int side) {
    const Vec2 half = {player->box.radius / 2,
                       (half_length(&player->box) - 4) * (1 - player->swing_wait)};
    shape_fill(canvas,
               (Bounds){vec2_sub(player->box.center, half), vec2_add(player->box.center, half)},
               canvas->theme->sides[side]);
}

static void draw_rays(Canvas *canvas, const BallPicture *ball, double intensity, double now) {
    const int count = 5 + (int)(14 * intensity);
    const Vec2 forward = {side_facing(ball->hitter), 0};
    const double charge = ball->hold == HOLD_LOCKED ? 2 - ball->hold_left : 1;
    for (int i = 0; i < count; i++) {
        const Vec2 way = vec2_rotate(forward, trig_direction(RAY_FAN * ((i + 0.5) / count - 0.5)));
        const double length = (14 + 60 * intensity) * charge * (1 + 0.3 * sin(9 * now + 2.4 * i));
        const Vec2 root = vec2_step(ball->position, way, RING_RADIUS + 16);
        shape_line(canvas, root, vec2_step(root, way, length), 2.5,
                   color_fade(canvas->theme->sides[ball->hitter], 0.8));
    }
}

/* The ring fills while the ball is aimed, and then runs out; the ball leaves as it does. */
static void draw_hold(Canvas *canvas, const Scene *scene, const BallPicture *ball) {
    const Theme *theme = canvas->theme;
    const bool locked = ball->hold == HOLD_LOCKED;
    if (!canvas->reduced_motion)
        draw_rays(canvas, ball, smash_intensity(scene->picture.smashes + 1), scene_now(scene));
    shape_box(canvas, box_upright(ball->position, vec2(0, 0), RING_RADIUS + RING_WIDTH / 2),
              (Paint){.color = color_fade(theme->ball, 0.18), .stroke = RING_WIDTH});
    shape_arc(canvas, ball->position, RING_RADIUS, locked ? ball->hold_left : 1 - ball->hold_left,
              RING_WIDTH, locked ? theme->highlight : theme->sides[ball->hitter]);
}

void smash_draw_paddles(Canvas *canvas, const Scene *scene) {
    const Picture *picture = &scene->picture;
    if (picture->phase == PHASE_OVER) /* the match stands still, perhaps in mid-swing */
        return;
    for (int side = 0; side < SIDES; side++) {
        if (picture->players[side].swing > 0)
            draw_swing(canvas, &picture->players[side], side);
        else if (picture->players[side].swing_wait > 0)
            draw_wait(canvas, &picture->players[side], side);
    }
    for (const BallPicture *ball = picture->balls; ball < picture->balls + BALL_LIMIT; ball++) {
        if (ball->live && ball->hold != HOLD_NONE)
            draw_hold(canvas, scene, ball);
    }
}

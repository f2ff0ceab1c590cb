#include "view/court/smash_draw.h"

#include "base/translation.h"
#include "view/draw/shapes.h"
#include "view/draw/text.h"
#include "view/smash_intensity.h"
#include "view/ui/rect.h"

#include <inttypes.h>
#include <string.h>

enum { SPEED_TEXT_SIZE = 2 * NUMBER_SIZE, GLOW_STRIPS = 4, RIPPLES = 3 };

static const double FRESH_SECONDS = 0.5; /* a new speed is brighter for this long */

/* When the point is over, the speed moves aside for the countdown and fades. */
static const double FADE_SECONDS = 1.4;
static const double STEP_ASIDE = 190;

static const double SIZE_STEP = 20; /* each size needs a font, so there are only a few */
static const double DIGIT_WIDTH = 0.55;
/* as a share of the court's width on screen; it clears a rotated court's score */
static const double MAX_SPEED_WIDTH = 0.7;
static const double RIPPLE_SPACING = 130;
static const double RIPPLE_SPEED = 160;

static void draw_smash_speed(Canvas *canvas, const LastSmash *smash, double aside, Color color) {
    char text[SPEED_TEXT_SIZE];
    text_amount(smash->speed, text);
    const Vec2 down = vec2_scale(viewport_up(&canvas->view), -1);
    const double room = MAX_SPEED_WIDTH * (canvas->view.rotated ? COURT_HEIGHT : COURT_WIDTH);
    const double wanted = real_min(100 + 150 * smash_intensity(smash->count),
                                   room / (DIGIT_WIDTH * (double)strlen(text)));
    const double size = SIZE_STEP * floor(wanted / SIZE_STEP);
    const Vec2 at = vec2_step(vec2(COURT_WIDTH / 2, COURT_HEIGHT / 2), down, aside);
    text_draw_spaced(canvas, text, at, (TextStyle){size, color, ALIGN_CENTER, 0}, 0);
    (void)snprintf(text, sizeof text, "%s \xC3\x97 %" PRId64, tr("SMASH"), smash->count);
    color.a = (uint8_t)SDL_min(2 * color.a, 255);
    const double small = real_max(40, SMALL_TEXT * canvas->window_view.scale / canvas->view.scale);
    text_draw(canvas, text, vec2_step(at, down, size / 2 + 0.75 * small),
              (TextStyle){small, color, ALIGN_CENTER, 0});
}

static void draw_wall_glow(Canvas *canvas, double intensity, Color color) {
    const double depth = 10 * intensity;
    for (int i = 0; i < GLOW_STRIPS; i++) {
        const double nearness = 1 - (double)i / GLOW_STRIPS;
        const Color strip = color_fade(color, 0.6 * intensity * nearness * nearness);
        shape_fill(canvas, (Bounds){{0, i * depth}, {COURT_WIDTH, (i + 1) * depth}}, strip);
        shape_fill(
            canvas,
            (Bounds){{0, COURT_HEIGHT - (i + 1) * depth}, {COURT_WIDTH, COURT_HEIGHT - i * depth}},
            strip);
    }
}

/* Rings that shrink towards a held ball. */
static void draw_ripples(Canvas *canvas, const BallPicture *ball, double intensity, double now) {
    const double drift = fmod(now * RIPPLE_SPEED, RIPPLE_SPACING);
    for (int i = 1; i <= RIPPLES; i++) {
        const double radius = i * RIPPLE_SPACING - drift;
        const double nearness = 1 - radius / (RIPPLES * RIPPLE_SPACING);
        shape_circle(canvas, ball->position, radius, 2,
                     color_fade(theme_side(canvas->theme, ball->hitter),
                                (0.08 + 0.3 * intensity) * nearness));
    }
}

static void draw_last_smash(Canvas *canvas, const Scene *scene) {
    const Theme *theme = canvas->theme;
    const LastSmash *smash = &scene->last_smash;
    const double now = scene_now(scene);
    const bool reduced_motion = canvas->reduced_motion;
    const double since_goal = scene->picture.phase == PHASE_RALLY ? 0 : now - scene->goal_at;
    const double faded = real_clamp(since_goal / FADE_SECONDS, 0, 1);
    if (smash->count == 0 || faded == 1)
        return;
    const double intensity = smash_intensity(smash->count);
    const double fresh =
        reduced_motion ? 0 : real_clamp(1 - (now - smash->time) / FRESH_SECONDS, 0, 1);
    const double aside = reduced_motion ? ceil(faded) : 1 - pow(1 - faded, 12);
    const Color color = color_fade(color_mix(theme->text, theme->highlight, 2 * intensity),
                                   1 - faded * faded * faded);
    if (!theme->plain)
        draw_wall_glow(canvas, intensity, color);
    draw_smash_speed(canvas, smash, STEP_ASIDE * aside,
                     color_fade(color, 0.22 + 0.15 * intensity + 0.4 * fresh));
}

void smash_draw_floor(Canvas *canvas, const Scene *scene) {
    const Picture *picture = &scene->picture;
    for (const BallPicture *ball = picture->balls; ball < picture->balls + BALL_LIMIT; ball++) {
        if (ball->live && hold_is_catch(ball->hold) && !canvas->reduced_motion &&
            !canvas->theme->plain) {
            draw_ripples(canvas, ball, smash_intensity(picture->smashes), scene_now(scene));
            break;
        }
    }
    if (!canvas->under_menu && !canvas->theme->high_contrast) /* the ball would cross it */
        draw_last_smash(canvas, scene);
}

static const double LUNGE = 12;       /* how far a swing throws the paddle forward */
static const double SWING_REACH = 46; /* how far the crescent reaches in front of the paddle */
static const double CRESCENT_SPACING = 3;
static const double WAITING_OPACITY = 0.3;
static const double WAITING_STROKE = 3;

static double half_length(const Box *paddle) {
    return paddle->half.y + paddle->radius;
}

static bool has_caught(const Picture *picture, int player) {
    bool caught = false;
    for (const BallPicture *ball = picture->balls; ball < picture->balls + BALL_LIMIT; ball++)
        caught |= ball->live && hold_is_catch(ball->hold) && ball->player == player;
    return caught;
}

void smash_style_paddle(const Canvas *canvas, const Scene *scene, PlayerDrawing *paddle) {
    const PlayerPicture *player = &scene->picture.players[paddle->player];
    const double lunge = canvas->reduced_motion ? 0 : LUNGE * sin(PI * player->swing);
    const double recoil = effects_recoil(&scene->effects, canvas, paddle->player, scene_now(scene));
    paddle->body.center.x += side_facing(paddle->side) * (lunge - recoil);
    if (has_caught(&scene->picture, paddle->player) && !canvas->reduced_motion)
        paddle->paint.color = canvas->theme->ball;
    else if (player->swing_wait > 0 && canvas->theme->high_contrast)
        paddle->paint.stroke = WAITING_STROKE;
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
        const double bulge = 1 - along * along;
        const Vec2 offset = {side_facing(side) * (12 + SWING_REACH * out * bulge), half * along};
        shape_light(canvas, vec2_add(player->box.center, offset), 2 + round(7 * bulge),
                    color_fade(color, 0.3 + 0.4 * player->swing));
    }
}

/* A bar that grows from the paddle's middle, and reaches its ends when it can swing again. */
static void draw_cooldown(Canvas *canvas, const PlayerPicture *player, int side) {
    const Vec2 half = {player->box.radius / 2,
                       (half_length(&player->box) - 4) * (1 - player->swing_wait)};
    shape_fill(canvas,
               (Bounds){vec2_sub(player->box.center, half), vec2_add(player->box.center, half)},
               canvas->theme->sides[side]);
}

void smash_draw_paddles(Canvas *canvas, const Scene *scene) {
    const Picture *picture = &scene->picture;
    if (picture->phase == PHASE_OVER) /* the match has stopped, perhaps in mid-swing */
        return;
    for (int player = 0; player < picture_player_count(picture); player++) {
        if (picture->players[player].swing > 0)
            draw_swing(canvas, &picture->players[player], player_side(player));
        else if (picture->players[player].swing_wait > 0)
            draw_cooldown(canvas, &picture->players[player], player_side(player));
    }
}

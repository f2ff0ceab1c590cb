#include "view/court/gauge.h"

#include "view/smash_intensity.h"
#include "view/draw/lines.h"
#include "view/draw/shapes.h"
#include "view/draw/text.h"

#include <inttypes.h>
#include <string.h>

enum { FIGURES_SIZE = 2 * NUMBER_SIZE, GLOW_STRIPS = 4, RIPPLES = 4 };

static const double FRESH_SECONDS = 0.5; /* new figures are brighter for this long */

/* When the point is over they make way for the countdown, and fade. */
static const double FADE_SECONDS = 1.4;
static const double STEP_ASIDE = 190;

static const double SIZE_STEP = 20; /* each size is a font, so there are only a few */
static const double FIGURE_WIDTH = 0.55;
static const double FIGURES_ROOM = 0.7; /* of the way across, which is clear of a turned score */
static const double RIPPLE_SPACING = 130;
static const double RIPPLE_SPEED = 160;

static void draw_smash_speed(Canvas *canvas, const LastSmash *smash, double aside, Color color) {
    char text[FIGURES_SIZE];
    text_number(smash->speed, text);
    const Vec2 down = vec2_scale(viewport_up(&canvas->view), -1);
    const double room = FIGURES_ROOM * (canvas->view.turned ? COURT_HEIGHT : COURT_WIDTH);
    const double wanted = real_min(100 + 150 * smash_intensity(smash->count),
                                   room / (FIGURE_WIDTH * (double)strlen(text)));
    const double size = SIZE_STEP * floor(wanted / SIZE_STEP);
    const Vec2 at = vec2_step(vec2(COURT_WIDTH / 2, COURT_HEIGHT / 2), down, aside);
    text_draw_spaced(canvas, text, at, (TextStyle){size, color, ALIGN_CENTER, 0}, 0);
    (void)snprintf(text, sizeof text, "SMASH \xC3\x97 %" PRId64, smash->count);
    color.a = (uint8_t)SDL_min(2 * color.a, 255);
    text_draw(canvas, text, vec2_step(at, down, size / 2 + 30),
              (TextStyle){40, color, ALIGN_CENTER, 0});
}

static void draw_wall_glow(Canvas *canvas, double intensity, Color color) {
    const double depth = 10 * intensity;
    for (int i = 0; i < GLOW_STRIPS; i++) {
        const double near = 1 - (double)i / GLOW_STRIPS;
        const Color strip = color_fade(color, 0.6 * intensity * near * near);
        shape_fill(canvas, (Bounds){{0, i * depth}, {COURT_WIDTH, (i + 1) * depth}}, strip);
        shape_fill(
            canvas,
            (Bounds){{0, COURT_HEIGHT - (i + 1) * depth}, {COURT_WIDTH, COURT_HEIGHT - i * depth}},
            strip);
    }
}

/* The whole floor is drawn in towards a ball that is held. */
static void draw_ripples(Canvas *canvas, const BallPicture *ball, double intensity, double now) {
    const double drift = fmod(now * RIPPLE_SPEED, RIPPLE_SPACING);
    for (int i = 1; i <= RIPPLES; i++) {
        const double radius = i * RIPPLE_SPACING - drift;
        const double near = 1 - radius / (RIPPLES * RIPPLE_SPACING);
        shape_circle(
            canvas, ball->position, radius, 2,
            color_fade(canvas->theme->sides[ball->hitter], (0.08 + 0.3 * intensity) * near));
    }
}

static void draw_last_smash(Canvas *canvas, const Scene *scene) {
    const Theme *theme = canvas->theme;
    const LastSmash *smash = &scene->last_smash;
    const double now = scene_now(scene);
    const bool calm = canvas->reduced_motion;
    const double since_goal = scene->picture.phase == PHASE_RALLY ? 0 : now - scene->goal_at;
    const double faded = real_clamp(since_goal / FADE_SECONDS, 0, 1);
    if (smash->count == 0 || faded == 1)
        return;
    const double intensity = smash_intensity(smash->count);
    const double fresh = calm ? 0 : real_clamp(1 - (now - smash->time) / FRESH_SECONDS, 0, 1);
    const double aside = calm ? ceil(faded) : 1 - pow(1 - faded, 12);
    const Color color = color_fade(color_mix(theme->text, theme->highlight, 2 * intensity),
                                   1 - faded * faded * faded);
    if (!theme->arcade)
        draw_wall_glow(canvas, intensity, color);
    draw_smash_speed(canvas, smash, STEP_ASIDE * aside,
                     color_fade(color, 0.22 + 0.15 * intensity + 0.4 * fresh));
}

void smash_draw_floor(Canvas *canvas, const Scene *scene) {
    const Picture *picture = &scene->picture;
    for (const BallPicture *ball = picture->balls; ball < picture->balls + BALL_LIMIT; ball++) {
        if (ball->live && ball->hold != HOLD_NONE && !canvas->reduced_motion &&
            !canvas->theme->arcade) {
            draw_ripples(canvas, ball, smash_intensity(picture->smashes), scene_now(scene));
            break;
        }
    }
    if (!canvas->under_menu)
        draw_last_smash(canvas, scene);
}

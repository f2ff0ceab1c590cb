#include "view/ui/hud.h"

#include "game/pickups/table.h"
#include "view/court/court.h"
#include "view/court/signs.h"
#include "view/draw/shapes.h"
#include "view/ui/headline.h"

#include <inttypes.h>

static const double MIDDLE = COURT_WIDTH / 2;
static const double SCORE_Y = 118;
static const double FOOT_Y = 866;
static const double LET_SHOWN = 1.5; /* seconds */

const char *hud_speed_text(double speed, char out[NUMBER_SIZE]) {
    if (speed < 999999.5) {
        (void)snprintf(out, NUMBER_SIZE, "%.0f", speed);
    } else {
        const int exponent = (int)log10(speed * 1.0005);
        (void)snprintf(out, NUMBER_SIZE, "%.3ge%d", speed / pow(10, exponent), exponent);
    }
    return out;
}

static void draw_score(Canvas *canvas, const Scene *scene, int side) {
    const double cheer = effects_cheer(&scene->effects, canvas, side, scene_now(scene));
    const Color color = color_mix(canvas->theme->sides[side], canvas->theme->text, cheer);
    headline_number(canvas, scene->picture.players[side].score,
                    vec2(MIDDLE - 84 * side_facing(side), SCORE_Y),
                    (TextStyle){150, color_fade(color, canvas->theme->arcade ? 1 : 0.85),
                                side == 0 ? ALIGN_RIGHT : ALIGN_LEFT, 0});
}

static void draw_rally(Canvas *canvas, const Picture *picture) {
    char number[NUMBER_SIZE];
    char text[2 * NUMBER_SIZE];
    (void)snprintf(text, sizeof text, "RALLY  %" PRId64, picture->rally);
    text_draw_spaced(canvas, text, vec2(MIDDLE - 30, FOOT_Y),
                     (TextStyle){26, canvas->theme->quiet, ALIGN_RIGHT, 0}, 0);
    (void)snprintf(text, sizeof text, "SPEED  %s", hud_speed_text(picture->speed, number));
    text_draw_spaced(canvas, text, vec2(MIDDLE + 30, FOOT_Y),
                     (TextStyle){26, canvas->theme->quiet, ALIGN_LEFT, 0}, 0);
}

/* A pickup in force: its sign, over a bar of the time left and a dot for each use left. */
static void draw_effect(Canvas *canvas, PickupKind kind, Vec2 at, double share_left, int dots) {
    const Color color = sign_color(canvas->theme, kind);
    const Vec2 corner = {at.x - SIGN_SIZE / 2, at.y + 34};
    sign_draw(canvas, kind, at);
    if (share_left > 0) {
        shape_fill(canvas, (Bounds){corner, vec2_add(corner, vec2(SIGN_SIZE, 6))},
                   color_fade(color, 0.25));
        shape_fill(canvas, (Bounds){corner, vec2_add(corner, vec2(SIGN_SIZE * share_left, 6))},
                   color);
    }
    for (int i = 0; i < dots; i++) {
        const Vec2 dot = {at.x + (i - (dots - 1) / 2.0) * 16, corner.y + (share_left > 0 ? 19 : 5)};
        shape_box(canvas, shape_panel(canvas, dot, vec2(10, 10), 5), (Paint){.color = color});
    }
}

/* One that is given with uses has run out with the last of them, whatever time is left. */
static void draw_in_force(Canvas *canvas, PickupKind kind, int side, Effect left) {
    const Pickup *pickup = pickup_at(kind);
    const Effect full = pickup->effect;
    if (full.uses > 0 ? left.uses > 0 : left.seconds > 0)
        draw_effect(canvas, kind, vec2(side_x(side, 170 + 75 * pickup->sign.place), 60),
                    full.seconds > 0 ? left.seconds / full.seconds : 0,
                    full.uses > 1 ? left.uses : 0);
}

static void draw_effects(Canvas *canvas, const Picture *picture) {
    for (int side = 0; side < SIDES; side++) {
        for (int kind = 0; kind < PICKUP_KINDS; kind++)
            draw_in_force(canvas, (PickupKind)kind, side, picture->players[side].effects[kind]);
    }
    if (picture->ball_count > 1)
        draw_effect(canvas, PICKUP_SPLIT, vec2(MIDDLE, SCORE_Y), 0, picture->ball_count);
}

void hud_draw_match(Canvas *canvas, const Scene *scene) {
    court_draw_floor(canvas, scene);
    for (int side = 0; side < SIDES; side++)
        draw_score(canvas, scene, side);
    draw_rally(canvas, &scene->picture);
    draw_effects(canvas, &scene->picture);
    if (scene->picture.naive)
        text_draw(canvas, "NAIVE BALL: it moves, then looks, so it can tunnel",
                  vec2(MIDDLE, FOOT_Y - 48),
                  (TextStyle){28, canvas->theme->highlight, ALIGN_CENTER, 0});
    court_draw_play(canvas, scene);
}

void hud_draw_countdown(Canvas *canvas, const Picture *picture, int number) {
    Vec2 center = {MIDDLE, COURT_HEIGHT / 2};
    for (const BallPicture *ball = picture->balls; ball < picture->balls + BALL_LIMIT; ball++) {
        if (ball->live && vec2_length(vec2_sub(ball->position, center)) < 110)
            center.y = 680;
    }
    const Box plate = shape_panel(canvas, center, vec2(128, 128), 64);
    shape_box(canvas, plate, (Paint){.color = canvas->theme->middle});
    shape_box(canvas, plate, (Paint){.color = canvas->theme->line, .stroke = 3});
    headline_number(canvas, number, center, (TextStyle){84, canvas->theme->text, ALIGN_CENTER, 0});
}

void hud_draw_calls(Canvas *canvas, const Scene *scene) {
    const Picture *picture = &scene->picture;
    const Theme *theme = canvas->theme;
    if (picture->phase == PHASE_COUNTDOWN) {
        const Vec2 toward = {-side_facing(picture->receiver), 0};
        hud_draw_countdown(canvas, picture, picture->countdown);
        shape_chevron(canvas, vec2_step(vec2(MIDDLE, COURT_HEIGHT / 2), toward, 96), toward, 19,
                      theme->sides[picture->receiver]);
    }
    if (scene_now(scene) - scene->let_at < LET_SHOWN)
        text_draw(canvas, "Let: nobody could reach it", vec2(MIDDLE, 350),
                  (TextStyle){32, theme->text, ALIGN_CENTER, 0});
    for (int side = 0; side < SIDES; side++) {
        if (picture->players[side].match_point)
            text_draw(canvas, "MATCH POINT", vec2(MIDDLE - 84 * side_facing(side), SCORE_Y + 88),
                      (TextStyle){26, theme->sides[side], side == 0 ? ALIGN_RIGHT : ALIGN_LEFT, 0});
    }
}

static const char *verdict(int winner, const bool is_bot[SIDES]) {
    if (is_bot[0] != is_bot[1])
        return is_bot[winner] ? "The computer wins" : "You win";
    return winner == 0 ? "Left player wins" : "Right player wins";
}

void hud_draw_result(Canvas *canvas, const Picture *picture, const bool is_bot[SIDES]) {
    const Theme *theme = canvas->theme;
    char speed[NUMBER_SIZE];
    char text[4 * NUMBER_SIZE];
    text_draw(canvas, verdict(picture->winner, is_bot), vec2(MIDDLE, 165),
              (TextStyle){84, theme->sides[picture->winner], ALIGN_CENTER, 26});
    for (int side = 0; side < SIDES; side++)
        headline_number(
            canvas, picture->players[side].score, vec2(MIDDLE - 64 * side_facing(side), 335),
            (TextStyle){150, theme->sides[side], side == 0 ? ALIGN_RIGHT : ALIGN_LEFT, 0});
    shape_fill(canvas, (Bounds){{MIDDLE - 22, 330}, {MIDDLE + 22, 342}}, theme->quiet);
    (void)snprintf(text, sizeof text, "Longest rally %" PRId64 TEXT_DOT "Top speed %s",
                   picture->longest_rally, hud_speed_text(picture->top_speed, speed));
    text_draw(canvas, text, vec2(MIDDLE, 468), (TextStyle){32, theme->quiet, ALIGN_CENTER, 0});
}

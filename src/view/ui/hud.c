#include "view/ui/hud.h"

#include "game/pickups/table.h"
#include "game/score.h"
#include "view/court/court.h"
#include "view/court/signs.h"
#include "view/draw/shapes.h"
#include "view/ui/headline.h"

#include <inttypes.h>

static const double MIDDLE = COURT_WIDTH / 2;
static const double SCORE_Y = 118;
static const double FOOT_Y = 866;
static const double KEY_HEIGHT = 46;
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
    headline_number(canvas, scene->shown.score[side],
                    vec2(MIDDLE - 84 * side_facing(side), SCORE_Y),
                    (TextStyle){150, color_fade(color, canvas->theme->arcade ? 1 : 0.85),
                                side == 0 ? ALIGN_RIGHT : ALIGN_LEFT, 0});
}

static void draw_rally(Canvas *canvas, const Match *match) {
    const double speed = match_ball_speed(match);
    char number[NUMBER_SIZE];
    char text[2 * NUMBER_SIZE];
    (void)snprintf(text, sizeof text, "RALLY  %" PRId64, match->tally.rally);
    text_draw_spaced(canvas, text, vec2(MIDDLE - 30, FOOT_Y),
                     (TextStyle){26, canvas->theme->quiet, ALIGN_RIGHT, 0}, 0);
    (void)snprintf(text, sizeof text, "SPEED  %s",
                   hud_speed_text(speed > 0 ? speed : match->rules.serve_speed, number));
    text_draw_spaced(canvas, text, vec2(MIDDLE + 30, FOOT_Y),
                     (TextStyle){26, canvas->theme->quiet, ALIGN_LEFT, 0}, 0);
}

/* A pickup in force: its sign, over a bar of the time left and a dot for each use left. */
static void draw_effect(Canvas *canvas, PickupKind kind, Vec2 at, double share_left, int dots) {
    const Color color = canvas->theme->pickups[kind];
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

static void draw_effects(Canvas *canvas, const Match *match) {
    for (int side = 0; side < SIDES; side++) {
        const Player *player = &match->players[side];
        if (player->effects[PICKUP_GROW].seconds > 0)
            draw_effect(
                canvas, PICKUP_GROW, vec2(side_x(side, 170), 60),
                player->effects[PICKUP_GROW].seconds / pickup_at(PICKUP_GROW)->effect.seconds, 0);
        if (player->effects[PICKUP_BLASTER].uses > 0)
            draw_effect(canvas, PICKUP_BLASTER, vec2(side_x(side, 245), 60),
                        player->effects[PICKUP_BLASTER].seconds /
                            pickup_at(PICKUP_BLASTER)->effect.seconds,
                        player->effects[PICKUP_BLASTER].uses);
        if (player->effects[PICKUP_SPLIT].uses > 0)
            draw_effect(canvas, PICKUP_SPLIT, vec2(side_x(side, 320), 60), 0, 0);
    }
    if (match_ball_count(match) > 1)
        draw_effect(canvas, PICKUP_SPLIT, vec2(MIDDLE, SCORE_Y), 0, match_ball_count(match));
}

void hud_draw_match(Canvas *canvas, const Scene *scene) {
    court_draw_floor(canvas, scene);
    for (int side = 0; side < SIDES; side++)
        draw_score(canvas, scene, side);
    draw_rally(canvas, &scene->shown);
    draw_effects(canvas, &scene->shown);
    court_draw_play(canvas, scene);
}

void hud_draw_countdown(Canvas *canvas, const Match *match, int number) {
    Vec2 center = {MIDDLE, COURT_HEIGHT / 2};
    for (const MatchBall *ball = match->balls; ball < match->balls + BALL_LIMIT; ball++) {
        if (ball->live && vec2_length(vec2_sub(ball->position, center)) < 110)
            center.y = 680;
    }
    const Box plate = shape_panel(canvas, center, vec2(128, 128), 64);
    shape_box(canvas, plate, (Paint){.color = canvas->theme->middle});
    shape_box(canvas, plate, (Paint){.color = canvas->theme->line, .stroke = 3});
    headline_number(canvas, number, center, (TextStyle){84, canvas->theme->text, ALIGN_CENTER, 0});
}

void hud_draw_calls(Canvas *canvas, const Scene *scene) {
    const Match *match = &scene->shown;
    const Theme *theme = canvas->theme;
    if (match->phase == PHASE_COUNTDOWN) {
        const Vec2 toward = {-side_facing(match->receiver), 0};
        hud_draw_countdown(canvas, match, score_countdown(match));
        shape_chevron(canvas, vec2_step(vec2(MIDDLE, COURT_HEIGHT / 2), toward, 96), toward, 19,
                      theme->sides[match->receiver]);
    }
    if (scene_now(scene) - scene->let_at < LET_SHOWN)
        text_draw(canvas, "Let: nobody could reach it", vec2(MIDDLE, 350),
                  (TextStyle){32, theme->text, ALIGN_CENTER, 0});
    for (int side = 0; side < SIDES; side++) {
        if (score_is_match_point(match, side))
            text_draw(canvas, "MATCH POINT", vec2(MIDDLE - 84 * side_facing(side), SCORE_Y + 88),
                      (TextStyle){26, theme->sides[side], side == 0 ? ALIGN_RIGHT : ALIGN_LEFT, 0});
    }
}

static double key_width(Canvas *canvas, const char *label) {
    return real_max(KEY_HEIGHT, text_width(canvas, label, 24) + 26);
}

void hud_draw_keys(Canvas *canvas, const Scene *scene, int side, const KeyHint *hint) {
    static const Control pong[] = {CONTROL_UP, CONTROL_DOWN, CONTROL_ACTION};
    static const Control volley[] = {CONTROL_LEFT, CONTROL_UP, CONTROL_RIGHT, CONTROL_ACTION};
    const bool is_volley = scene->arena->mode->id == MODE_VOLLEY;
    const int moves = is_volley ? 3 : 2;
    double x = side_x(side, 100);
    for (int i = 0; i <= moves; i++) {
        /* Laid from the end line inwards, yet reading left to right, with the action key innermost.
         */
        const int index = side == 0 || i == moves ? i : moves - 1 - i;
        const char *label = hint->labels[(is_volley ? volley : pong)[index]];
        const double opacity = i < moves ? hint->opacity : hint->action_opacity;
        if (opacity <= 0)
            continue;
        const Color color = color_fade(
            i < moves ? canvas->theme->quiet : canvas->theme->pickups[PICKUP_BLASTER], opacity);
        const Vec2 size = {key_width(canvas, label), KEY_HEIGHT};
        const Vec2 center = {x + side_facing(side) * size.x / 2, is_volley ? FOOT_Y : FOOT_Y - 50};
        shape_box(canvas, shape_panel(canvas, center, size, 8),
                  (Paint){.color = color, .stroke = 2});
        text_draw(canvas, label, center, (TextStyle){24, color, ALIGN_CENTER, 0});
        x += side_facing(side) * (size.x + 8);
    }
}

static const char *verdict(const Session *session) {
    const int winner = session->match.winner;
    const bool won = session->setup.who[winner] == WHO_HUMAN;
    if (won != (session->setup.who[1 - winner] == WHO_HUMAN))
        return won ? "You win" : "The computer wins";
    return winner == 0 ? "Left player wins" : "Right player wins";
}

void hud_draw_result(Canvas *canvas, const Session *session) {
    const Match *match = &session->match;
    const Theme *theme = canvas->theme;
    char speed[NUMBER_SIZE];
    char text[4 * NUMBER_SIZE];
    text_draw(canvas, verdict(session), vec2(MIDDLE, 165),
              (TextStyle){84, theme->sides[match->winner], ALIGN_CENTER, 26});
    for (int side = 0; side < SIDES; side++)
        headline_number(
            canvas, match->score[side], vec2(MIDDLE - 64 * side_facing(side), 335),
            (TextStyle){150, theme->sides[side], side == 0 ? ALIGN_RIGHT : ALIGN_LEFT, 0});
    shape_fill(canvas, (Bounds){{MIDDLE - 22, 330}, {MIDDLE + 22, 342}}, theme->quiet);
    (void)snprintf(text, sizeof text, "Longest rally %" PRId64 TEXT_DOT "Top speed %s",
                   match->tally.longest_rally, hud_speed_text(match->tally.top_speed, speed));
    text_draw(canvas, text, vec2(MIDDLE, 468), (TextStyle){32, theme->quiet, ALIGN_CENTER, 0});
}

#include "view/court/court.h"

#include "game/pickups/drifters.h"
#include "view/court/backdrop.h"
#include "view/court/signs.h"
#include "view/draw/shapes.h"

static const double GLOW = 26;
static const double REPLAY_LINGER = 3;
static const double ARROW_SPACING = 125;
static const double ARROW_SPEED = 45; /* units per second */
static const double ARROW_SIZE = 19;

/* Turning a picture costs as much as the square that it sweeps. Spinners get this many square
   units between them; one that does not fit is drawn flat. */
static const double TURNING_AREA = COURT_WIDTH * COURT_HEIGHT;

/* Arrows drift across a zone, the way that it pushes. */
static void draw_wind(Canvas *canvas, const Box *zone, Vec2 push, double now) {
    if (push.x == 0 && push.y == 0)
        return;
    const Vec2 heading = vec2_unit(push);
    const double drift = canvas->reduced_motion ? 0 : fmod(now * ARROW_SPEED, ARROW_SPACING);
    const int count = (int)(real_min(box_reach(zone), COURT_WIDTH) / ARROW_SPACING) + 1;
    for (int along = -count - 1; along <= count; along++) {
        for (int across = -count; across <= count; across++) {
            const Vec2 offset = {along * ARROW_SPACING + drift, across * ARROW_SPACING};
            const Vec2 at = vec2_add(zone->center, vec2_rotate(offset, heading));
            const double inside = real_min(-box_gap(zone, at).distance / 30, 1);
            if (inside > 0 && shape_in_view(at, 2 * ARROW_SIZE))
                shape_chevron(
                    canvas, at, heading, ARROW_SIZE,
                    color_mix(canvas->theme->middle, canvas->theme->zone, 0.1 + 0.35 * inside));
        }
    }
}

/* It leaves a gap for each fixed piece that it meets. */
static void draw_center_line(Canvas *canvas, const Arena *arena) {
    const Vec2 half = {canvas->theme->arcade ? 3 : 1.5, 9};
    const World fixed = {.scenery = &arena->scenery};
    for (int y = 18; y < COURT_HEIGHT; y += 36) {
        const Box dash = box_upright(vec2(COURT_WIDTH / 2, y), half, 0);
        const IdSet covering = contacts_find(&fixed, &dash, group_bit(GROUP_SOLID), 0);
        if (idset_is_empty(&covering))
            shape_fill(canvas, box_bounds(&dash), canvas->theme->line);
    }
}

void court_draw_floor(Canvas *canvas, const Scene *scene) {
    const Arena *arena = scene->arena;
    canvas->shift = effects_shake(&scene->effects, canvas, scene_now(scene));
    backdrop_draw(canvas, arena, scene->shown.rules.closed);
    if (arena->mode->id == MODE_PONG && !canvas->under_menu)
        draw_center_line(canvas, arena);
    for (int i = 0; i < arena->zone_count; i++)
        draw_wind(canvas, &arena->scenery.boxes[ID_ZONE + i], arena->pushes[i], scene_now(scene));
    canvas->shift = vec2(0, 0);
}

static const MatchBall *first_ball(const Match *match) {
    for (const MatchBall *ball = match->balls; ball < match->balls + BALL_LIMIT; ball++) {
        if (ball->live)
            return ball;
    }
    return NULL;
}

static Box dot(const Canvas *canvas, Vec2 center, double radius) {
    return shape_panel(canvas, center, vec2(2 * radius, 2 * radius), radius);
}

/* A runner watches the ball, and shows how many touches it has left. */
static void draw_face(Canvas *canvas, const Scene *scene, int side, const Box *body) {
    const MatchBall *ball = first_ball(&scene->shown);
    const bool watching = ball && !trail_is_blur(&scene->shown_trails[ball - scene->shown.balls]);
    const Vec2 gaze =
        vec2_unit(vec2_sub(watching ? ball->position : scene->arena->serve, body->center));
    for (int i = 0; i < 2; i++) {
        const Vec2 socket = {side_facing(side) * (0.02 + 0.5 * i), -0.25};
        const Vec2 eye = vec2_step(body->center, socket, body->radius);
        shape_box(canvas, dot(canvas, eye, body->radius * 0.2),
                  (Paint){.color = canvas->theme->ball});
        shape_box(canvas,
                  dot(canvas, vec2_step(eye, gaze, body->radius * 0.08), body->radius * 0.11),
                  (Paint){.color = canvas->theme->edge});
    }
    for (int i = 0; i < scene->arena->mode->touch_limit && watching && ball->hitter == side; i++) {
        const Vec2 at = vec2_step(body->center, vec2((i - 1) * 0.36, 0.45), body->radius);
        const bool left = i < scene->arena->mode->touch_limit - ball->touches;
        shape_box(
            canvas, dot(canvas, at, body->radius * 0.12),
            (Paint){.color = color_fade(canvas->theme->edge, 0.75), .stroke = left ? 0 : 1.5});
    }
}

static void draw_player(Canvas *canvas, const Scene *scene, int side) {
    const Theme *theme = canvas->theme;
    const Player *player = &scene->shown.players[side];
    const Box body = scene->arena->mode->box(player);
    const Vec2 size = vec2_scale(vec2_add(body.half, vec2(body.radius, body.radius)), 2);
    const double flash = effects_flash(&scene->effects, canvas, side, scene_now(scene));
    Paint paint = {color_mix(theme->sides[side], theme->ball, 0.85 * flash), .glow = GLOW};
    if (player->stun_left > 0)
        paint = (Paint){.color = theme->quiet, .stroke = 3};
    /* A runner keeps its round top in every theme: that is what aims the ball. */
    shape_box(canvas,
              scene->arena->mode->id == MODE_VOLLEY
                  ? body
                  : shape_panel(canvas, body.center, size, body.radius),
              paint);
    if (scene->arena->mode->id == MODE_VOLLEY)
        draw_face(canvas, scene, side, &body);
    if (player->effects[PICKUP_BLASTER].uses > 0) {
        const Vec2 muzzle = vec2_step(body.center, vec2(side_facing(side), 0), size.x / 2 + 7);
        shape_box(canvas, shape_panel(canvas, muzzle, vec2(14, 10), 3),
                  (Paint){.color = theme->pickups[PICKUP_BLASTER]});
    }
}

static void draw_ball(Canvas *canvas, const Scene *scene, const MatchBall *ball) {
    const Theme *theme = canvas->theme;
    if (scene->arena->mode->id ==
        MODE_VOLLEY) { /* a mark on the ground helps to judge a high ball */
        const Vec2 below = {ball->position.x,
                            ground_height(&scene->arena->ground, ball->position.x) + 16};
        shape_chevron(canvas, below, vec2(0, -1), 8, theme->quiet);
    }
    shape_box(canvas, dot(canvas, ball->position, BALL_RADIUS),
              (Paint){.color = theme->ball, .glow = 16});
}

static void draw_pickups(Canvas *canvas, const Match *match) {
    for (int side = 0; side < SIDES; side++) {
        if (match->pickups[side].live)
            sign_draw(canvas, match->pickup_kind, match->pickups[side].position);
    }
    for (const Drifter *bolt = match->bolts; bolt < match->bolts + BOLT_LIMIT; bolt++) {
        const Box box = drifters_bolt_box(bolt);
        if (bolt->live)
            shape_box(canvas, shape_panel(canvas, box.center, vec2_scale(box.half, 2), box.half.y),
                      (Paint){.color = canvas->theme->pickups[PICKUP_BLASTER], .glow = 16});
    }
}

static void draw_spinners(Canvas *canvas, const Arena *arena, const Match *match) {
    double area_left = TURNING_AREA;
    for (int i = 0; i < arena->spinner_count; i++) {
        const Piece *piece = &arena->pieces[arena->spinners[i]];
        Box box = piece->box;
        const Paint paint = backdrop_piece_paint(canvas->theme, arena, piece, &box);
        const double reach = box_reach(&box) + paint.glow;
        const double area = 4 * reach * reach;
        if (!shape_in_view(box.center, reach))
            continue;
        box.axis = trig_direction(match->spinner_angles[i]);
        if (area <= area_left) {
            area_left -= area;
            shape_turning(canvas, box, paint);
        } else {
            shape_fill_box(canvas, box, paint.color);
        }
    }
}

void court_draw_play(Canvas *canvas, const Scene *scene) {
    const Match *match = &scene->shown;
    const double now = scene_now(scene);
    canvas->shift = effects_shake(&scene->effects, canvas, now);
    for (int slot = 0; slot < BALL_LIMIT; slot++)
        trail_draw(&scene->shown_trails[slot], canvas, now, scene->rate < 1 ? REPLAY_LINGER : 1);
    draw_spinners(canvas, scene->arena, match);
    draw_pickups(canvas, match);
    for (int side = 0; side < SIDES; side++)
        draw_player(canvas, scene, side);
    effects_draw(&scene->effects, canvas, now);
    for (const MatchBall *ball = match->balls; ball < match->balls + BALL_LIMIT; ball++) {
        if (ball->live)
            draw_ball(canvas, scene, ball);
    }
    canvas->shift = vec2(0, 0);
}

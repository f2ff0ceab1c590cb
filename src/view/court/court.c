#include "view/court/court.h"

#include "view/court/backdrop.h"
#include "view/court/flicker.h"
#include "view/court/mode_look.h"
#include "view/court/pieces.h"
#include "view/court/smash_draw.h"
#include "view/court/warning_draw.h"
#include "view/draw/decal.h"
#include "view/draw/shapes.h"
#include "view/draw/text.h"

static const double BALL_GLOW = 16;
static const double SEAMED_RADIUS = 16; /* an arena's own ball this large has seams, and rolls */
static const double ROLL = 0.35;        /* how fast a ball spins; 1 would be a rolling wheel */
static const Color SEAM = COLOR(0xB0508C);

enum { PANELS = 3, SEAM_STEPS = 10 };

/* A point on the seam that curls from the centre to the edge of a ball of radius 1. */
static Vec2 seam_point(double turn, double share) {
    return vec2_scale(trig_direction(turn + 0.75 * share), share);
}

/* Paints a slightly curved seam between two points on a ball of radius 1. */
static void paint_seam(const PaintTarget *target, Vec2 from, Vec2 to, double radius, Color color) {
    const Vec2 bow = vec2_scale(vec2_perp(vec2_sub(to, from)), -0.7);
    Vec2 last = from;
    for (int i = 1; i <= SEAM_STEPS; i++) {
        const double share = (double)i / SEAM_STEPS;
        const Vec2 next =
            vec2_step(vec2_step(from, vec2_sub(to, from), share), bow, share * (1 - share));
        brush_line(target, vec2_step(decal_center(target), last, radius * 0.96),
                   vec2_step(decal_center(target), next, radius * 0.96), radius * 0.065, color);
        last = next;
    }
}

static Color seam_color(const Theme *theme) {
    return theme->plain ? theme->background : SEAM;
}

static void paint_seams(const PaintTarget *target, const void *subject) {
    const double radius = *(const double *)subject;
    const Color seam = seam_color(target->theme);
    for (int panel = 0; panel < PANELS; panel++) {
        const double turn = 2 * PI * panel / PANELS;
        paint_seam(target, vec2(0, 0), seam_point(turn, 1), radius, seam);
        paint_seam(target, seam_point(turn, 0.52), seam_point(turn + 1.35, 1), radius,
                   color_mix(seam, target->theme->ball, 0.45));
    }
}

static void draw_ball_body(Canvas *canvas, Vec2 center, double radius, bool has_seams) {
    shape_box(canvas, has_seams ? box_disc(center, radius) : shape_dot(canvas, center, radius),
              (Paint){.color = canvas->theme->ball, .glow = BALL_GLOW});
    if (!has_seams)
        return;
    const Decal decal = {{sprite_key('o', &radius, sizeof radius), paint_seams, &radius},
                         {radius + 1, radius + 1},
                         seam_color(canvas->theme)};
    decal_draw(canvas, &decal, center, canvas->reduced_motion ? 0 : ROLL * center.x / radius);
}

/* Draws a ball that would flash. Only a core the size of the usual ball is bright. */
static void draw_dim_ball(Canvas *canvas, Vec2 center, double radius) {
    if (radius > BALL_RADIUS)
        shape_box(canvas, box_disc(center, radius),
                  (Paint){.color = color_dim(canvas->theme->ball, DIM_LUMINANCE)});
    draw_ball_body(canvas, center, real_min(radius, BALL_RADIUS), false);
}

Color court_pickup_color(const Theme *theme, PickupKind kind) {
    return theme->arcade ? theme->ball
                         : theme_ink(theme, color_from_rgb(pickup_at(kind)->icon.color));
}

void court_draw_pickup(Canvas *canvas, PickupKind kind, Vec2 center) {
    const PickupIcon *icon = &pickup_at(kind)->icon;
    const Color color = court_pickup_color(canvas->theme, kind);
    const Viewport view = canvas->view;
    canvas->view = viewport_upright(&view, center);
    const Box frame = shape_panel(canvas, center, vec2(PICKUP_ICON_SIZE, PICKUP_ICON_SIZE), 11);
    shape_box(canvas, frame, (Paint){.color = canvas->theme->background});
    shape_box(canvas, frame, (Paint){.color = color, .glow = 14, .stroke = 3});
    for (const PickupStroke *stroke = icon->strokes; stroke < icon->strokes + PICKUP_ICON_STROKES;
         stroke++) {
        if (stroke->width > 0)
            shape_stroke(canvas, vec2_add(center, stroke->from), vec2_add(center, stroke->to),
                         stroke->width, color);
    }
    if (icon->text)
        text_draw(canvas, icon->text, center, (TextStyle){26, color, ALIGN_CENTER, 0});
    canvas->view = view;
}

static const double PLAYER_GLOW = 26;
static const double REPLAY_LINGER = 3;
static const double HECTIC_SMASH_OPACITY = 0.4;
static const double HECTIC_LAUNCH_GAP = 0.34; /* seconds */
static const double ARROW_SPACING = 125;
static const double ARROW_SPEED = 45; /* units per second */
static const double ARROW_SIZE = 19;

static void draw_arrows(Canvas *canvas, const ArenaLook *look, const Box *zone, Vec2 push,
                        double spacing, double now) {
    if (push.x == 0 && push.y == 0)
        return;
    const Vec2 heading = vec2_unit(push);
    const double strength = canvas->theme->high_contrast ? 0.9 : 0.35;
    const double drift = canvas->reduced_motion ? 0 : fmod(now * ARROW_SPEED, spacing);
    const int count = (int)(real_min(box_outer_radius(zone), COURT_WIDTH) / spacing) + 1;
    for (int along = -count - 1; along <= count; along++) {
        for (int across = -count; across <= count; across++) {
            const Vec2 offset = {along * spacing + drift, across * spacing};
            const Vec2 at = vec2_add(zone->center, vec2_rotate(offset, heading));
            const double inside = real_min(-box_gap(zone, at).distance / 30, 1);
            if (inside > 0 && shape_in_view(at, 2 * ARROW_SIZE))
                shape_chevron(canvas, at, heading, ARROW_SIZE,
                              color_mix(look->floor, look->zone, 0.1 + strength * inside));
        }
    }
}

/* When zones overlap, the arrows are spread out, so that there are never more than would fill the
   court once. */
void court_draw_wind(Canvas *canvas, const ArenaLook *look, const Arena *arena, double now) {
    const Box *zones = &arena->scenery.boxes[ID_ZONE];
    double courts = 0;
    for (int i = 0; i < arena->zone_count; i++)
        courts += real_min(4 * zones[i].half.x * zones[i].half.y / (COURT_WIDTH * COURT_HEIGHT), 1);
    const double spacing = ARROW_SPACING * sqrt(real_max(courts, 1));
    for (int i = 0; i < arena->zone_count; i++)
        draw_arrows(canvas, look, &zones[i], arena->zone_accelerations[i], spacing, now);
}

/* In a fast-forward, with several balls that are held, or with a very short warning, effects would
   come often enough to flash. The court is then drawn as for reduced motion. */
static bool is_hectic(const Scene *scene) {
    return scene->rate > 1 || scene->launch_gap < HECTIC_LAUNCH_GAP ||
           (scene->launched_at > -HUGE_VAL && scene->picture.ball_count > 1);
}

static Vec2 shake_offset(const Canvas *canvas, const Scene *scene) {
    return vec2_scale(effects_shake(&scene->effects, canvas, scene_now(scene)),
                      scene->flicker.shake);
}

/* The smash's speed is large text that could flash. So it never shakes, and is fainter in a hectic
   scene. */
static void draw_smash_floor(Canvas *canvas, const Scene *scene) {
    const Vec2 shift = canvas->shift;
    const double opacity = canvas->opacity;
    canvas->shift = vec2(0, 0);
    canvas->opacity *= is_hectic(scene) ? HECTIC_SMASH_OPACITY : 1;
    smash_draw_floor(canvas, scene);
    canvas->opacity = opacity;
    canvas->shift = shift;
}

void court_draw_floor(Canvas *canvas, const Scene *scene) {
    const Arena *arena = scene->arena;
    const ArenaLook *look = look_at(canvas->theme, arena->look);
    const bool reduced_motion = canvas->reduced_motion;
    canvas->reduced_motion |= is_hectic(scene);
    canvas->shift = shake_offset(canvas, scene);
    backdrop_draw(canvas,
                  (Backdrop){arena, scene->picture.walled, mode_look(arena->mode)->center_line,
                             scene->flicker.dim_movers});
    pieces_draw_dim(canvas, arena, &scene->picture, &scene->flicker.dim_movers, scene->rate);
    court_draw_wind(canvas, look, arena, scene_now(scene));
    draw_smash_floor(canvas, scene);
    pieces_draw_bricks(canvas, arena, &scene->picture);
    canvas->shift = vec2(0, 0);
    canvas->reduced_motion = reduced_motion;
}

/* The ball that a runner's eyes follow: the first in play, unless it is too fast to see. */
static const BallPicture *ball_to_watch(const Scene *scene) {
    for (int slot = 0; slot < BALL_LIMIT; slot++) {
        if (scene->picture.balls[slot].live)
            return trail_is_blur(&scene->trails[slot]) ? NULL : &scene->picture.balls[slot];
    }
    return NULL;
}

static void draw_muzzle(Canvas *canvas, const Box *body, int side) {
    const Vec2 at =
        vec2_step(body->center, vec2(side_facing(side), 0), body->half.x + body->radius + 7);
    shape_box(canvas, shape_panel(canvas, at, vec2(14, 10), 3),
              (Paint){.color = court_pickup_color(canvas->theme, PICKUP_BLASTER)});
}

static bool player_would_flash(const Scene *scene, int player) {
    const PlayerMotion *motion = &scene->motions[player];
    return turns_are_frequent(&motion->turns, scene_now(scene)) &&
           2 * scene->picture.players[player].box.radius * motion->speed > FLICKER_SWEEP_LIMIT;
}

static void draw_player(Canvas *canvas, const Scene *scene, int player) {
    const Theme *theme = canvas->theme;
    const PlayerPicture *self = &scene->picture.players[player];
    const double flash = effects_flash(&scene->effects, canvas, player, scene_now(scene));
    Paint paint = {color_mix(theme->sides[player_side(player)], theme->ball, 0.85 * flash),
                   .glow = PLAYER_GLOW};
    if (self->stunned)
        paint = (Paint){.color = theme->muted, .stroke = 3};
    const double stretch = canvas->reduced_motion ? 0 : scene->squashes[player].stretch;
    PlayerDrawing drawing = {scene->arena,
                             player,
                             player_side(player),
                             self->box,
                             paint,
                             ball_to_watch(scene),
                             stretch,
                             player_would_flash(scene, player)};
    smash_style_paddle(canvas, scene, &drawing);
    mode_look(scene->arena->mode)->draw_player(canvas, &drawing);
    if (self->effects[PICKUP_BLASTER].uses > 0)
        draw_muzzle(canvas, &self->box, player_side(player));
}

static bool ball_would_flash(const Scene *scene, int slot) {
    return trail_would_flash(&scene->trails[slot], scene->arena->ball_radius,
                             SDL_max(scene->picture.ball_count, 1), scene_now(scene));
}

static void draw_trail(Canvas *canvas, const Scene *scene, int slot) {
    const Trail *trail = &scene->trails[slot];
    const double radius = scene->arena->ball_radius;
    if (ball_would_flash(scene, slot))
        trail_draw_dim(trail, canvas, radius, scene_now(scene));
    else
        trail_draw(trail, canvas, radius, scene_now(scene), scene->rate < 1 ? REPLAY_LINGER : 1);
}

static void draw_ball(Canvas *canvas, const Scene *scene, int slot) {
    const Arena *arena = scene->arena;
    const BallPicture *ball = &scene->picture.balls[slot];
    const ModeLook *look = mode_look(arena->mode);
    if (look->draw_ball_guide)
        look->draw_ball_guide(canvas, arena, ball->position);
    if (ball->hold == HOLD_NONE && ball_would_flash(scene, slot))
        draw_dim_ball(canvas, ball->position, arena->ball_radius);
    else
        draw_ball_body(canvas, ball->position, arena->ball_radius,
                       arena->own_ball_radius >= SEAMED_RADIUS);
}

static void draw_pickups(Canvas *canvas, const Picture *picture) {
    for (int side = 0; side < SIDES; side++) {
        if (picture->pickups[side].live)
            court_draw_pickup(canvas, picture->pickup_kind, picture->pickups[side].box.center);
    }
    for (int i = 0; i < BOLT_LIMIT; i++) {
        const Box box = picture->bolts[i].box;
        if (picture->bolts[i].live)
            shape_box(
                canvas, shape_panel(canvas, box.center, vec2_scale(box.half, 2), box.half.y),
                (Paint){.color = court_pickup_color(canvas->theme, PICKUP_BLASTER), .glow = 16});
    }
}

void court_draw_play(Canvas *canvas, const Scene *scene) {
    const Picture *picture = &scene->picture;
    const double now = scene_now(scene);
    const bool reduced_motion = canvas->reduced_motion;
    canvas->reduced_motion |= is_hectic(scene);
    for (int slot = 0; slot < BALL_LIMIT; slot++) /* a beam that shook would flash */
        beam_draw(&scene->beams[slot], canvas, now);
    canvas->shift = shake_offset(canvas, scene);
    for (int slot = 0; slot < BALL_LIMIT; slot++)
        draw_trail(canvas, scene, slot);
    pieces_draw_moving(canvas, scene->arena, picture, &scene->flicker.dim_movers);
    draw_pickups(canvas, picture);
    for (int player = 0; player < picture_player_count(picture); player++)
        draw_player(canvas, scene, player);
    warning_draw_lines(canvas, scene);
    smash_draw_paddles(canvas, scene);
    warning_draw_rings(canvas, scene);
    effects_draw_shards(&scene->shards, canvas, scene->arena, now);
    effects_draw(&scene->effects, canvas, now);
    for (int slot = 0; slot < BALL_LIMIT; slot++) {
        if (picture->balls[slot].live)
            draw_ball(canvas, scene, slot);
    }
    canvas->shift = vec2(0, 0);
    canvas->reduced_motion = reduced_motion;
}

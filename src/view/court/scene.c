#include "view/court/scene.h"

#include "game/collider.h"
#include "view/court/mode_look.h"
#include "view/smash_intensity.h"

#include <string.h>

static const double MOTION_SECONDS = 0.5; /* over which a player's speed is averaged */

void scene_init(Scene *scene, const Arena *arena) {
    scene_init_with_flicker(scene, arena, flicker_of_arena(arena, 1));
}

void scene_init_with_flicker(Scene *scene, const Arena *arena, Flicker flicker) {
    *scene = (Scene){
        .arena = arena, .rate = 1, .seen = -HUGE_VAL, .let_at = -HUGE_VAL, .fault_at = -HUGE_VAL};
    scene->launched_at = -HUGE_VAL;
    scene->launch_gap = HUGE_VAL;
    scene->flicker = flicker;
    effects_init(&scene->effects);
}

void scene_set_people(Scene *scene, const Person people[PLAYER_LIMIT]) {
    for (int player = 0; player < PLAYER_LIMIT; player++)
        scene->people[player] = people[player];
}

void scene_set_rate(Scene *scene, double rate) {
    scene->rate = rate;
    scene->flicker = flicker_of_arena(scene->arena, rate);
}

double scene_now(const Scene *scene) {
    return scene->picture.time / scene->rate + scene->since_end;
}

static void show_bounce(Scene *scene, const Event *event, const Trail *trail, double time) {
    const Hit *hit = event->leg->hit;
    const Collider struck = collider_of(scene->arena, hit->id);
    const bool player = struck.kind == COLLIDER_PLAYER;
    const Vec2 point = vec2_step(event->leg->end.position, hit->normal, -scene->arena->ball_radius);
    if (player)
        effects_hit(&scene->effects, struck.index, time);
    if (!trail_is_blur(trail))
        effects_sparks(&scene->effects,
                       (SparkBurst){point, hit->normal, time, player ? 1 : 0.6,
                                    player ? player_side(struck.index) : event->side});
}

static void show_goal(Scene *scene, const Event *event, double time) {
    Vec2 heading = mode_look(scene->arena->mode)->goal_sparks;
    heading.x *= side_facing(event->side);
    const double power = 1 + smash_intensity(scene->last_smash.count) / 2;
    scene->goal_at = time;
    effects_shockwave(&scene->effects, SHOCKWAVE_GOAL,
                      (Shockwave){event->position, heading, time, power, .side = event->side});
    effects_sparks(&scene->effects, (SparkBurst){event->position, heading, time, 3, event->side});
}

static void show_shockwave(Scene *scene, ShockwaveKind kind, const Event *event, double power) {
    effects_shockwave(&scene->effects, kind,
                      (Shockwave){event->position, vec2(side_facing(event->side), 0),
                                  event->match_time / scene->rate, power, event->side,
                                  event->player});
}

static void show_launch(Scene *scene, const Event *event, double time) {
    scene->launch_gap = time - scene->launched_at;
    scene->launched_at = time;
    beam_start(&scene->tick_beams[event->ball], event, time);
    show_shockwave(scene, SHOCKWAVE_SMASH, event, 0.15 + smash_intensity(smash_level(event)));
}

/* A bounce or goal is reported by every preview that reaches it, and again by the whole tick. Only
   the first report starts its effects. */
static void follow_ball(Scene *scene, const Event *event, Trail trails[BALL_LIMIT],
                        Beam beams[BALL_LIMIT]) {
    const double time = event->match_time / scene->rate;
    const bool unseen = event->match_time > scene->seen;
    if (event->type == EVENT_LEG) {
        trail_add(&trails[event->ball], event->leg, event->serial, event->side, time, scene->rate);
        beam_follow(&beams[event->ball], event, time);
        if (unseen && event->leg->hit)
            show_bounce(scene, event, &trails[event->ball], time);
    } else if (event->type == EVENT_GOAL && unseen) {
        show_goal(scene, event, time);
    }
}

static void follow_motion(PlayerMotion *motion, Vec2 velocity, double time, double seconds) {
    motion->speed +=
        (vec2_length(velocity) - motion->speed) * real_min(seconds / MOTION_SECONDS, 1);
    if (velocity.x * motion->heading.x < 0 || velocity.y * motion->heading.y < 0)
        turns_add(&motion->turns, time);
    motion->heading.x = velocity.x != 0 ? velocity.x : motion->heading.x;
    motion->heading.y = velocity.y != 0 ? velocity.y : motion->heading.y;
}

static void follow_players(Scene *scene, const Event *event, double time) {
    const World *world = event->world;
    for (const Body *body = world->bodies; body < world->bodies + world->body_count; body++) {
        if (body->group == GROUP_PLAYER)
            follow_motion(&scene->motions[body->id - ID_PLAYER],
                          vec2_scale(body->velocity, scene->rate), time, event->dt / scene->rate);
    }
}

static void on_tick_event(void *context, const Event *event) {
    Scene *scene = context;
    const double time = event->match_time / scene->rate;
    follow_ball(scene, event, scene->tick_trails, scene->tick_beams);
    effects_update_squash(scene->squashes, event);
    if (event->type == EVENT_WORLD)
        follow_players(scene, event, time);
    if (event->type == EVENT_CATCH)
        show_shockwave(scene, SHOCKWAVE_CATCH, event, 0.25 + 0.4 * smash_intensity(event->count));
    if (event->type == EVENT_SMASH)
        scene->last_smash = (LastSmash){event->count, event->speed, time};
    if (event->type == EVENT_SMASH || event->type == EVENT_LAUNCH)
        show_launch(scene, event, time);
    if (event->type == EVENT_SERVE) {
        scene->last_smash.count = 0;
        scene->launched_at = -HUGE_VAL;
        scene->launch_gap = HUGE_VAL;
    }
    if (event->type == EVENT_BREAK)
        effects_add_shards(&scene->shards, (BrokenBrick){event->piece, time});
    if (event->type == EVENT_LET)
        scene->let_at = time;
    if (event->type == EVENT_GOAL && event->fault) {
        scene->fault_at = time;
        scene->faulted = 1 - event->side;
    }
    if (event->type == EVENT_PICKUP || event->type == EVENT_STUN)
        effects_sparks(
            &scene->effects,
            (SparkBurst){event->position, {side_facing(event->side), 0}, time, 1.5, NOBODY});
}

static void on_preview_event(void *context, const Event *event) {
    Scene *scene = context;
    follow_ball(scene, event, scene->trails, scene->beams);
    if (event->type == EVENT_END)
        scene->seen = real_max(scene->seen, event->match_time);
}

void scene_record_targets(Scene *scene, const Picture *picture) {
    for (int slot = 0; slot < BALL_LIMIT; slot++) {
        const BallPicture *ball = &picture->balls[slot];
        const AimLine *line = &picture->aims[slot];
        if (ball->live && hold_is_locked(ball->hold))
            scene->targets[slot] = line->arrives ? (ShotTarget){line->points[line->count - 1],
                                                                picture->time + line->seconds}
                                                 : (ShotTarget){0};
    }
}

Observer scene_observer(Scene *scene) {
    return (Observer){on_tick_event, scene};
}

Observer scene_begin_preview(Scene *scene) {
    scene_record_targets(scene, &scene->picture);
    memcpy(scene->beams, scene->tick_beams, sizeof scene->beams);
    memcpy(scene->trails, scene->tick_trails, sizeof scene->trails);
    return (Observer){on_preview_event, scene};
}

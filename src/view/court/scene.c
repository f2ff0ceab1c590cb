#include "view/court/scene.h"

#include "game/collider.h"
#include "view/court/modes/table.h"

#include <string.h>

void scene_init(Scene *scene, const Arena *arena) {
    *scene = (Scene){.arena = arena, .rate = 1, .seen = -HUGE_VAL, .let_at = -HUGE_VAL};
    effects_init(&scene->effects);
}

double scene_now(const Scene *scene) {
    return scene->picture.time / scene->rate + scene->since_end;
}

static void show_bounce(Scene *scene, const Event *event, const Trail *trail, double time) {
    const Hit *hit = event->leg->hit;
    const Collider struck = collider_of(scene->arena, hit->id);
    const bool player = struck.kind == COLLIDER_PLAYER;
    const Vec2 point = vec2_step(event->leg->end.position, hit->normal, -BALL_RADIUS);
    if (player)
        effects_hit(&scene->effects, struck.index, time);
    if (!trail_is_blur(trail))
        effects_burst(&scene->effects, (Burst){point, hit->normal, time, player ? 1 : 0.6,
                                               player ? struck.index : event->side, 0});
}

static void show_goal(Scene *scene, const Event *event, double time) {
    Vec2 heading = mode_look(scene->arena->mode)->goal_sparks;
    heading.x *= side_facing(event->side);
    effects_goal(&scene->effects, event->side, time);
    effects_burst(&scene->effects, (Burst){event->position, heading, time, 3, event->side, 0});
}

/* The same bounce or goal comes in every preview that reaches it, and again in the whole tick. Only
   the first of those sets off its effects. */
static void follow_ball(Scene *scene, const Event *event, Trail trails[BALL_LIMIT]) {
    const double time = event->moment / scene->rate;
    const bool unseen = event->moment > scene->seen;
    if (event->type == EVENT_LEG) {
        trail_add(&trails[event->ball], event->leg, event->serial, event->side, time, scene->rate);
        if (unseen && event->leg->hit)
            show_bounce(scene, event, &trails[event->ball], time);
    } else if (event->type == EVENT_GOAL && unseen) {
        show_goal(scene, event, time);
    }
}

static void watch_tick(void *context, const Event *event) {
    Scene *scene = context;
    const double time = event->moment / scene->rate;
    follow_ball(scene, event, scene->tick_trails);
    if (event->type == EVENT_LET)
        scene->let_at = time;
    if (event->type == EVENT_PICKUP || event->type == EVENT_STUN)
        effects_burst(
            &scene->effects,
            (Burst){event->position, {side_facing(event->side), 0}, time, 1.5, NOBODY, 0});
}

static void watch_preview(void *context, const Event *event) {
    Scene *scene = context;
    follow_ball(scene, event, scene->trails);
    if (event->type == EVENT_END)
        scene->seen = real_max(scene->seen, event->moment);
}

Observer scene_observer(Scene *scene) {
    return (Observer){watch_tick, scene};
}

Observer scene_begin_preview(Scene *scene) {
    memcpy(scene->trails, scene->tick_trails, sizeof scene->trails);
    return (Observer){watch_preview, scene};
}

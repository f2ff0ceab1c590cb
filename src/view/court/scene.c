#include "view/court/scene.h"

#include "game/tick.h"

#include <string.h>

void scene_init(Scene *scene, const Match *match, const Arena *arena, Sound *sound) {
    *scene = (Scene){.match = match,
                     .arena = arena,
                     .sound = sound,
                     .rate = 1,
                     .seen = -1,
                     .let_at = -HUGE_VAL,
                     .shown = *match};
    effects_init(&scene->effects);
}

double scene_now(const Scene *scene) {
    return scene->shown.time / scene->rate + scene->since_end;
}

static void play(const Scene *scene, SoundId id, Vec2 position) {
    if (scene->sound)
        sound_play(scene->sound, id, position.x, scene->match->tally.rally);
}

static void show_bounce(Scene *scene, const Event *event, const Trail *trail, double time) {
    const Hit *hit = event->leg->hit;
    const bool player = hit->group == GROUP_PLAYER;
    const Vec2 point = vec2_step(event->leg->end.position, hit->normal, -BALL_RADIUS);
    play(scene, player ? SOUND_PADDLE : SOUND_WALL, point);
    if (player)
        effects_hit(&scene->effects, hit->id - ID_PLAYER, time);
    if (!trail_is_blur(trail))
        effects_burst(&scene->effects, (Burst){point, hit->normal, time, player ? 1 : 0.6,
                                               player ? hit->id - ID_PLAYER : event->side, 0});
}

static void show_goal(Scene *scene, const Event *event, double time) {
    const Vec2 heading =
        scene->arena->mode->id == MODE_VOLLEY ? vec2(0, -1) : vec2(-side_facing(event->side), 0);
    play(scene, SOUND_GOAL, event->position);
    effects_goal(&scene->effects, event->side, time);
    effects_burst(&scene->effects, (Burst){event->position, heading, time, 3, event->side, 0});
}

/* A moment inside a tick is played again for each frame and once more whole, but shown once. */
static void follow_ball(Scene *scene, const Event *event, Trail trails[BALL_LIMIT]) {
    const double moment = scene->match->time + event->time;
    const bool fresh = moment > scene->seen;
    if (event->type == EVENT_LEG) {
        trail_add(&trails[event->ball], event->leg, event->serial, event->side,
                  moment / scene->rate, scene->rate);
        if (fresh && event->leg->hit)
            show_bounce(scene, event, &trails[event->ball], moment / scene->rate);
    } else if (event->type == EVENT_GOAL && fresh) {
        show_goal(scene, event, moment / scene->rate);
    }
}

static void watch_part(void *context, const Event *event) {
    Scene *scene = context;
    follow_ball(scene, event, scene->shown_trails);
}

static void watch_whole(void *context, const Event *event) {
    static const SoundId sounds[EVENT_WIN + 1] = {
        [EVENT_LET] = SOUND_COUNT,     [EVENT_COUNT] = SOUND_COUNT, [EVENT_SERVE] = SOUND_SERVE,
        [EVENT_PICKUP] = SOUND_PICKUP, [EVENT_FIRE] = SOUND_FIRE,   [EVENT_STUN] = SOUND_STUN,
        [EVENT_WIN] = SOUND_WIN};
    Scene *scene = context;
    const double time = (scene->match->time + event->time) / scene->rate;
    inspector_note(&scene->inspector, scene->match, scene->arena, event);
    follow_ball(scene, event, scene->trails);
    if (event->type >= EVENT_LET && event->type != EVENT_END)
        play(scene, sounds[event->type], event->position);
    if (event->type == EVENT_LET)
        scene->let_at = time;
    if (event->type == EVENT_PICKUP || event->type == EVENT_STUN)
        effects_burst(
            &scene->effects,
            (Burst){event->position, {side_facing(event->side), 0}, time, 1.5, NOBODY, 0});
}

Observer scene_observer(Scene *scene) {
    return (Observer){watch_whole, scene};
}

void scene_look(Scene *scene, const Input inputs[SIDES], double seconds) {
    const Observer observer = {watch_part, scene};
    scene->shown = *scene->match;
    memcpy(scene->shown_trails, scene->trails, sizeof scene->trails);
    match_step(&scene->shown, scene->arena, inputs, seconds, &observer);
    if (seconds > 0 || scene->rate < 1)
        scene->seen = real_max(scene->seen, scene->shown.time);
}

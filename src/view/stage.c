#include "view/stage.h"

#include "game/tick.h"

#include <string.h>

void stage_init(Stage *stage, const Match *match, const Arena *arena, Sound *sound) {
    *stage = (Stage){.match = match,
                     .arena = arena,
                     .sound = sound,
                     .rate = 1,
                     .seen = -1,
                     .let_at = -HUGE_VAL,
                     .shown = *match};
    effects_init(&stage->effects);
}

double stage_now(const Stage *stage) {
    return stage->shown.time / stage->rate + stage->overtime;
}

static void play(const Stage *stage, SoundId id, Vec2 position) {
    if (stage->sound)
        sound_play(stage->sound, id, position.x, stage->match->tally.rally);
}

static void show_bounce(Stage *stage, const Event *event, const Trail *trail, double time) {
    const Hit *hit = event->leg->hit;
    const bool player = hit->group == GROUP_PLAYER;
    const Vec2 point = vec2_step(event->leg->end.position, hit->normal, -BALL_RADIUS);
    play(stage, player ? SOUND_PADDLE : SOUND_WALL, point);
    if (player)
        effects_hit(&stage->effects, hit->id - ID_PLAYER, time);
    if (!trail_is_blur(trail))
        effects_burst(&stage->effects, (Burst){point, hit->normal, time, player ? 1 : 0.6,
                                               player ? hit->id - ID_PLAYER : event->side, 0});
}

static void show_goal(Stage *stage, const Event *event, double time) {
    const Vec2 heading =
        stage->arena->mode->id == MODE_VOLLEY ? vec2(0, -1) : vec2(-side_facing(event->side), 0);
    play(stage, SOUND_GOAL, event->position);
    effects_goal(&stage->effects, event->side, time);
    effects_burst(&stage->effects, (Burst){event->position, heading, time, 3, event->side, 0});
}

/* A moment inside a tick is played again for each frame and once more whole, but shown once. */
static void follow_ball(Stage *stage, const Event *event, Trail trails[BALL_LIMIT]) {
    const double moment = stage->match->time + event->time;
    const bool fresh = moment > stage->seen;
    if (event->type == EVENT_LEG) {
        trail_add(&trails[event->ball], event->leg, event->serial, event->side,
                  moment / stage->rate, stage->rate);
        if (fresh && event->leg->hit)
            show_bounce(stage, event, &trails[event->ball], moment / stage->rate);
    } else if (event->type == EVENT_GOAL && fresh) {
        show_goal(stage, event, moment / stage->rate);
    }
}

static void watch_part(void *context, const Event *event) {
    Stage *stage = context;
    follow_ball(stage, event, stage->shown_trails);
}

static void watch_whole(void *context, const Event *event) {
    static const SoundId sounds[EVENT_WIN + 1] = {
        [EVENT_LET] = SOUND_COUNT,     [EVENT_COUNT] = SOUND_COUNT, [EVENT_SERVE] = SOUND_SERVE,
        [EVENT_PICKUP] = SOUND_PICKUP, [EVENT_FIRE] = SOUND_FIRE,   [EVENT_STUN] = SOUND_STUN,
        [EVENT_WIN] = SOUND_WIN};
    Stage *stage = context;
    const double time = (stage->match->time + event->time) / stage->rate;
    inspector_note(&stage->inspector, stage->match, stage->arena, event);
    follow_ball(stage, event, stage->trails);
    if (event->type >= EVENT_LET && event->type != EVENT_END)
        play(stage, sounds[event->type], event->position);
    if (event->type == EVENT_LET)
        stage->let_at = time;
    if (event->type == EVENT_PICKUP || event->type == EVENT_STUN)
        effects_burst(
            &stage->effects,
            (Burst){event->position, {side_facing(event->side), 0}, time, 1.5, NOBODY, 0});
}

Observer stage_observer(Stage *stage) {
    return (Observer){watch_whole, stage};
}

void stage_look(Stage *stage, const Input inputs[SIDES], double seconds) {
    const Observer observer = {watch_part, stage};
    stage->shown = *stage->match;
    memcpy(stage->shown_trails, stage->trails, sizeof stage->trails);
    match_step(&stage->shown, stage->arena, inputs, seconds, &observer);
    if (seconds > 0 || stage->rate < 1)
        stage->seen = real_max(stage->seen, stage->shown.time);
}

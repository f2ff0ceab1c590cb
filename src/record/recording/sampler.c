#include "record/recording/sampler.h"

#include "game/smash.h"
#include "record/recording/notes.h"

/* A short line is found in every tick, and a long one at least for every frame of a video. One that
   is locked hardly ever changes. */
static int ticks_between(const CachedAim *aim) {
    if (aim->stage == HOLD_LOCKED)
        return TICK_RATE / 20;
    return aim->line.count < 6 ? 1 : aim->line.count < 10 ? 2 : TICK_RATE / 60;
}

static void follow_aim(CachedAim *aim, const Match *match, const Arena *arena, int side) {
    const MatchBall *ball = smash_held_ball(match, side);
    if (ball && ball->serial == aim->serial && ball->hold.stage == aim->stage &&
        match->ticks % ticks_between(aim) != 0) {
        aim_count_down(&aim->line);
        return;
    }
    aim_line_find(&aim->line, match, arena, side);
    aim->serial = ball ? ball->serial : 0;
    aim->stage = ball ? ball->hold.stage : HOLD_NONE;
}

/* What is not there costs nothing to store, if it is all zeros. */
static void clear_absent(ProjectilePicture *drifters, int count) {
    for (int i = 0; i < count; i++) {
        if (!drifters[i].live)
            drifters[i] = (ProjectilePicture){0};
    }
}

void sampler_take(FrameSampler *sampler, const Match *match, const Arena *arena) {
    Picture *picture = &sampler->sample.picture;
    picture_take_without_aims(picture, match, arena);
    for (int side = 0; side < SIDES; side++) {
        follow_aim(&sampler->aims[side], match, arena, side);
        if (sampler->aims[side].line.count > 0)
            picture->players[side].aim = sampler->aims[side].line;
    }
    for (int slot = 0; slot < BALL_LIMIT; slot++)
        sampler->sample.serials[slot] = match->balls[slot].serial;
    clear_absent(picture->pickups, SIDES);
    clear_absent(picture->bolts, BOLT_LIMIT);
}

#include "record/recording/witness.h"

#include "game/rules/smash.h"
#include "record/recording/notes.h"

/* A short line is found in every tick, and a long one at least for every frame of a video. One that
   is locked hardly ever changes. */
static int ticks_between(const KeptAim *aim) {
    if (aim->stage == HOLD_LOCKED)
        return TICK_RATE / 20;
    return aim->line.count < 6 ? 1 : aim->line.count < 10 ? 2 : TICK_RATE / 60;
}

static void follow_aim(KeptAim *aim, const Match *match, const Arena *arena, int side) {
    const MatchBall *ball = smash_held_ball(match, side);
    if (ball && ball->serial == aim->serial && ball->hold.stage == aim->stage &&
        match->ticks % ticks_between(aim) != 0) {
        note_run_down_aim(&aim->line);
        return;
    }
    aim_line_find(&aim->line, match, arena, side);
    aim->serial = ball ? ball->serial : 0;
    aim->stage = ball ? ball->hold.stage : HOLD_NONE;
}

/* What is not there costs nothing to store, if it is all zeros. */
static void clear_absent(DrifterPicture *drifters, int count) {
    for (int i = 0; i < count; i++) {
        if (!drifters[i].live)
            drifters[i] = (DrifterPicture){0};
    }
}

void witness_look(Witness *witness, const Match *match, const Arena *arena) {
    Picture *picture = &witness->sight.picture;
    picture_take_without_aims(picture, match, arena);
    for (int side = 0; side < SIDES; side++) {
        follow_aim(&witness->aims[side], match, arena, side);
        if (witness->aims[side].line.count > 0)
            picture->players[side].aim = witness->aims[side].line;
    }
    for (int slot = 0; slot < BALL_LIMIT; slot++)
        witness->sight.serials[slot] = match->balls[slot].serial;
    clear_absent(picture->pickups, SIDES);
    clear_absent(picture->bolts, BOLT_LIMIT);
}

#include "record/recording/witness.h"

#include "game/rules/swing.h"
#include "record/recording/notes.h"

/* A line that is being aimed is found again after a tick for every so many of its points, but at
   least as often as a display shows it. One that is locked hardly ever changes. */
enum { POINTS_A_TICK = 4, AIMING_TICKS = TICK_RATE / 60, LOCKED_TICKS = TICK_RATE / 20 };

static int ticks_to_keep(const AimLine *line, HoldStage stage) {
    const int ticks = line->count / POINTS_A_TICK;
    return stage == HOLD_LOCKED ? LOCKED_TICKS : ticks < AIMING_TICKS ? ticks : AIMING_TICKS;
}

static void follow_aim(KeptAim *aim, const Match *match, const Arena *arena, int side) {
    const MatchBall *ball = swing_held_ball(match, side);
    if (ball && ball->serial == aim->serial && ball->hold.stage == aim->stage &&
        --aim->ticks_left > 0) {
        note_run_down_aim(&aim->line);
        return;
    }
    aim_line_find(&aim->line, match, arena, side);
    aim->serial = ball ? ball->serial : 0;
    aim->stage = ball ? ball->hold.stage : HOLD_NONE;
    aim->ticks_left = ticks_to_keep(&aim->line, aim->stage);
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

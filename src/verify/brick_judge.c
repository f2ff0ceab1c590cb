#include "verify/brick_judge.h"

#include <math.h>

static bool is_listed(const IdSet *set, int id) {
    return (set->words[id / 64] >> (id % 64) & 1) != 0;
}

void brick_judge_init(BrickJudge *judge, const Match *match, const Arena *arena) {
    judge->arena = arena;
    judge->in_rally = match_ball_count(match) > 0;
    for (int i = 0; i < PIECE_LIMIT; i++)
        judge->bricks[i] = (BrickState){match->damage[i], -1,
                                        is_listed(&match->broken, ID_PIECE + i) ? -1 : HUGE_VAL};
}

const char *brick_judge_begin(BrickJudge *judge, const Event *event, bool in_rally) {
    const bool damage_lasts = judge->in_rally || judge->arena->keeps_damage;
    const char *fault = NULL;
    for (int i = 0; i < judge->arena->piece_count && judge->arena->brick_count > 0; i++) {
        BrickState *brick = &judge->bricks[i];
        const bool was_gone = brick->until < HUGE_VAL;
        const bool gone = is_listed(&event->world->gone, ID_PIECE + i);
        if (gone && !was_gone)
            fault = "a solid vanished without being broken";
        else if (was_gone && !gone && damage_lasts)
            fault = judge->in_rally ? "a brick returned during a rally"
                                    : "a brick returned in an arena that never rebuilds";
        *brick = (BrickState){damage_lasts ? brick->hits : 0, -1, gone ? -1 : HUGE_VAL};
    }
    for (int i = 0; i < event->count; i++) {
        const BrickBreak *b = &event->breaks[i];
        if (judge->bricks[b->piece].until < HUGE_VAL || (i > 0 && b[-1].time > b->time))
            fault = "bricks broke twice, or out of order";
        judge->bricks[b->piece].until = b->time;
    }
    judge->in_rally = in_rally;
    return fault;
}

const char *brick_judge_hit(BrickJudge *judge, int piece, double time) {
    BrickState *brick = &judge->bricks[piece];
    brick->hits += judge->arena->pieces[piece].hits > 0;
    brick->last_hit = fmax(brick->last_hit, time);
    return time > brick->until ? "a ball bounced off a brick that was gone" : NULL;
}

const char *brick_judge_end(const BrickJudge *judge) {
    for (int i = 0; i < judge->arena->piece_count && judge->arena->brick_count > 0; i++) {
        const BrickState *brick = &judge->bricks[i];
        const int needed = judge->arena->pieces[i].hits;
        if (brick->until == HUGE_VAL && needed > 0 && brick->hits >= needed)
            return "a brick outlasted its hits";
        if (brick->until >= 0 && brick->until < HUGE_VAL &&
            (needed == 0 || brick->hits != needed || brick->last_hit != brick->until))
            return "a brick did not break at its last hit";
    }
    return NULL;
}

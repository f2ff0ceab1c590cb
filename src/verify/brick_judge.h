/* The judge's own count of the hits on each brick. A function returns what is wrong, or NULL. */
#ifndef PONG_VERIFY_BRICK_JUDGE_H
#define PONG_VERIFY_BRICK_JUDGE_H

#include "game/match.h"

typedef struct {
    int hits;
    double last_hit; /* seconds into the current step, or -1 */
    double until; /* it is there up to this time in the step: HUGE_VAL for all of it, -1 for none */
} BrickState;

typedef struct {
    const Arena *arena;
    bool in_rally;                  /* the last step had a ball in play */
    BrickState bricks[PIECE_LIMIT]; /* by place in the arena; any other piece is always there */
} BrickJudge;

void brick_judge_init(BrickJudge *judge, const Arena *arena);

/* Takes an EVENT_WORLD's word for what will break, and when. The step's end shows if it was
   true. */
const char *brick_judge_begin(BrickJudge *judge, const Event *event, bool in_rally);
const char *brick_judge_hit(BrickJudge *judge, int piece, double time);
const char *brick_judge_end(const BrickJudge *judge);

#endif

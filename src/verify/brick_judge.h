/* The judge's own count of the hits on each brick. In each step, call brick_judge_begin,
   brick_judge_hit for each hit, and brick_judge_end. Each returns a description of a fault, or
   NULL. */
#ifndef PONG_VERIFY_BRICK_JUDGE_H
#define PONG_VERIFY_BRICK_JUDGE_H

#include "game/match.h"

typedef struct {
    int hits;
    double last_hit; /* seconds into the current step, or -1 */
    double until;    /* when in the step it breaks: HUGE_VAL if never, -1 if already broken */
} BrickState;

typedef struct {
    const Arena *arena;
    bool in_rally;                  /* the last step had a ball in play */
    BrickState bricks[PIECE_LIMIT]; /* by piece index; other pieces never break */
} BrickJudge;

/* The damage that the match already has is taken on trust. */
void brick_judge_init(BrickJudge *judge, const Match *match, const Arena *arena);

/* Notes which bricks an EVENT_WORLD says will break, and when. brick_judge_end checks that against
   the hits. */
const char *brick_judge_begin(BrickJudge *judge, const Event *event, bool in_rally);
const char *brick_judge_hit(BrickJudge *judge, int piece, double time);
const char *brick_judge_end(const BrickJudge *judge);

#endif

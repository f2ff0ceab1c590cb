/* Computer players. They see the match as it was a moment ago, and answer with ordinary input. */
#ifndef PONG_GAME_BOT_H
#define PONG_GAME_BOT_H

#include "game/match.h"

/* Who plays a side. */
typedef enum { WHO_HUMAN, WHO_EASY, WHO_NORMAL, WHO_HARD, WHO_PATROL, WHO_COUNT } Who;

typedef struct {
    double place;   /* where to be: y for a paddle, x for a runner */
    double jump_at; /* the match's time at which to jump, or 0 */
    bool fire;
} Plan;

/* What a bot makes up its mind about once for each ball that comes its way. */
typedef struct {
    int64_t key;    /* tells one approach from the next */
    double mistake; /* in standard deviations */
    double daring;  /* 0 to 1: how much of its level's aim it risks */
    bool aimed;     /* `aim` has been chosen */
    double aim;     /* where on itself to take the ball, -1 to 1 */
} Shot;

typedef struct {
    Who who;
    int side;
    Random random;
    int64_t next_glance; /* tick */
    Plan plan;           /* being carried out */
    Plan next_plan;      /* seen, and not yet reacted to */
    Shot shot;
} Bot;

void bot_init(Bot *bot, Who who, int side, const Match *match, const Arena *arena, uint64_t seed);

/* The bot's input for the coming tick. Call it once for each. */
Input bot_input(Bot *bot, const Match *match, const Arena *arena);

#endif

/* Computer players. They see the match as it was a moment ago, and answer with ordinary input. */
#ifndef PONG_GAME_BOTS_BOT_H
#define PONG_GAME_BOTS_BOT_H

#include "game/bots/tactics.h"

/* Who plays a side. */
typedef enum { WHO_HUMAN, WHO_EASY, WHO_NORMAL, WHO_HARD, WHO_PATROL, WHO_STDIN, WHO_COUNT } Who;

static inline bool who_is_bot(Who who) {
    return who != WHO_HUMAN && who != WHO_STDIN;
}

typedef struct {
    Who who;
    Mind mind;
    int64_t next_glance; /* tick */
    Plan plan;           /* being carried out */
    const Tactics *tactics;
} Bot;

/* The skill that goes with a level. */
const Skill *bot_skill(Who who);

void bot_init(Bot *bot, Who who, const Skill *skill, int side, const Match *match,
              const Arena *arena, uint64_t seed);

/* The bot's input for the coming tick. Call it once for each. */
Input bot_input(Bot *bot, const Match *match, const Arena *arena);

#endif

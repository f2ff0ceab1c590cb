/* Computer players. A bot acts on the match as it was a reaction time ago, and produces ordinary
   Input. It owns no memory, so it needs no freeing. */
#ifndef PONG_GAME_BOTS_BOT_H
#define PONG_GAME_BOTS_BOT_H

#include "game/bots/tactics.h"

/* Who moves a paddle. */
typedef enum {
    PLAYER_HUMAN,
    PLAYER_EASY,
    PLAYER_NORMAL,
    PLAYER_HARD,
    PLAYER_PATROL,
    PLAYER_STDIN,
    PLAYER_KIND_COUNT
} PlayerKind;

static inline bool player_kind_is_bot(PlayerKind kind) {
    return kind != PLAYER_HUMAN && kind != PLAYER_STDIN;
}

typedef struct {
    PlayerKind kind;
    BotState state;
    int64_t next_plan_tick;
    BotPlan plan; /* the plan being carried out */
    const Tactics *tactics;
} Bot;

/* The skill that goes with a level. */
const BotSkill *bot_skill(PlayerKind kind);

void bot_init(Bot *bot, PlayerKind kind, const BotSkill *skill, int player, const Match *match,
              const Arena *arena, uint64_t seed);

/* The bot's input for the coming tick. Call it exactly once per tick. */
Input bot_input(Bot *bot, const Match *match, const Arena *arena);

/* In doubles, call it after each bot_input, so that two bots never go for the same ball. */
void bot_tell_partner(const Bot *bot, Bot *partner);

#endif

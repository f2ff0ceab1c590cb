/* What a bot decides at one glance: where the ball is going, and how to send it back. */
#ifndef PONG_GAME_TACTICS_H
#define PONG_GAME_TACTICS_H

#include "game/bot.h"

typedef struct {
    int glance_ticks; /* between looks; each is acted on at the next, which is the reaction time */
    double error;     /* standard deviation in placing an ordinary ball, in units */
    double aim;       /* 0 to 1: how far from its middle it dares to take the ball */
} Skill;

Plan tactics_plan(Bot *bot, const Skill *skill, const Match *match, const Arena *arena);

#endif

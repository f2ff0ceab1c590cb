/* The Tour's stages: ten for one person against a computer character each, and an endless one. */
#ifndef PONG_GAME_TOUR_H
#define PONG_GAME_TOUR_H

#include "game/session.h"

/* Stages are numbered from 0, and the endless one comes after the rest. */
enum { TOUR_STAGES = 10, STAGE_ENDLESS = TOUR_STAGES, STAGE_COUNT, NO_STAGE = -1 };

enum { TOUR_HUMAN = 0, TOUR_OPPONENT = 1 }; /* their sides */

typedef struct {
    const char *opponent;
    const char *habit;  /* how the opponent plays, in a few words */
    const char *lesson; /* one line, shown in play */
    const char *arena;  /* the name of a built-in arena */
    RuleSetId rule_set;
    int points;
    double serve_speed;
    BotSkill skill;
} TourStage;

const TourStage *tour_stage(int stage);

/* Can `stage` be played, once the first `beaten` stages have been won? */
bool tour_is_unlocked(int stage, int beaten);

/* The setup of a stage's match, which no option changes. `arena` must be the stage's own. */
MatchSetup tour_setup(int stage, const Arena *arena, uint64_t seed);

#endif

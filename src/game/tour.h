/* The Tour: ten stages for one person, each against a computer character, and an endless one. */
#ifndef PONG_GAME_TOUR_H
#define PONG_GAME_TOUR_H

#include "game/session.h"

/* Stages are numbered from 0, and the endless one comes after the rest. */
enum { TOUR_STAGES = 10, STAGE_ENDLESS = TOUR_STAGES, STAGE_COUNT, NO_STAGE = -1 };

enum { TOUR_HUMAN = 0, TOUR_OPPONENT = 1 }; /* their sides */

typedef struct {
    const char *opponent;
    const char *habit;  /* how it plays, in a few words */
    const char *lesson; /* one line, shown in play */
    const char *arena;  /* a built-in's name */
    RuleSetId rule_set;
    int points;
    double serve_speed;
    BotSkill skill;
} TourStage;

const TourStage *tour_stage(int stage);

/* Can it be played, once the first `beaten` stages have been won? */
bool tour_is_unlocked(int stage, int beaten);

/* The stage's match, which no option changes. `arena` must be the one that it names. */
MatchSetup tour_setup(int stage, const Arena *arena, uint64_t seed);

#endif

/* The Tour's stages: ten for one person against a computer character each, and an endless one. */
#ifndef PONG_GAME_TOUR_H
#define PONG_GAME_TOUR_H

#include "game/scorecard.h"
#include "game/session.h"

/* Stages are numbered from 0, and the endless one comes after the rest. */
enum { TOUR_STAGES = 10, STAGE_ENDLESS = TOUR_STAGES, STAGE_COUNT, NO_STAGE = -1 };

enum { TOUR_HUMAN = 0, TOUR_OPPONENT = 1 }; /* their sides */

enum { STAGE_STARS = 3, LOSSES_TO_PASS = 3 };

/* The endless stage gives a star for every so many returns in one run. */
enum { RETURNS_PER_STAR = 7 };

/* What is counted: the match's longest rally, or the person's smashes or pickups. */
typedef enum { FEAT_RALLY, FEAT_SMASHES, FEAT_PICKUPS } Feat;

/* A win earns one star. A win with `count` of the feat earns two, or three if the opponent has at
   most `conceded` points. */
typedef struct {
    Feat feat;
    int count;
    int conceded; /* 0 to 2 */
} StarRules;

typedef struct {
    const char *key; /* its name in the records file, which stays if the stage moves */
    const char *opponent;
    const char *habit;  /* how the opponent plays, in a few words; for tr */
    const char *lesson; /* one line, shown in play; for tr */
    const char *arena;  /* the name of a built-in arena */
    RuleSetId rule_set;
    int points;
    double serve_speed;
    BotSkill skill;
    StarRules stars;
    bool has_practice; /* practice.h's ball comes first */
} TourStage;

/* What a player has done at a stage. */
typedef struct {
    int stars;          /* the most from one match; 0 until it is won */
    int losses;         /* up to LOSSES_TO_PASS */
    int opened;         /* 1 if it was open when the stages were in another order */
    int assisted_stars; /* how many of `stars` have been won only with an assist */
} StageRecord;

const TourStage *tour_stage(int stage);

/* Has it been lost often enough to go on, and never won? */
bool tour_is_passed(StageRecord record);

/* Can `stage` be played? */
bool tour_is_unlocked(const StageRecord records[TOUR_STAGES], int stage);

/* The stars that a match has earned. Not for the endless stage. */
int tour_stars(int stage, const Match *match, const Scorecard *card);

/* The setup of a stage's match, which no option changes. `arena` must be the stage's own. */
MatchSetup tour_setup(int stage, const Arena *arena, uint64_t seed);

#endif

/* What a bot decides at one glance: where the ball is going, and how to send it back. Each mode
   has tactics of its own, which share what is here. */
#ifndef PONG_GAME_BOTS_TACTICS_H
#define PONG_GAME_BOTS_TACTICS_H

#include "game/bots/forecast.h"

/* Where a bot likes to send the ball. */
typedef enum {
    STYLE_PLAIN,  /* as far from its opponent as it can */
    STYLE_WALL,   /* straight back */
    STYLE_BANKER, /* off a wall, and steeply */
    STYLE_GAMBLER /* anywhere, with the very end of its paddle, and it risks more for a pickup */
} Style;

typedef struct {
    int glance_ticks; /* between looks; each is acted on at the next, which is the reaction time */
    double error;     /* standard deviation in placing an ordinary ball, in units */
    double aim;       /* 0 to 1: how far from its middle it dares to take the ball */
    double timing;    /* standard deviation in timing a swing, in seconds */
    Style style;
    bool sure_of_serves; /* it never misjudges one, so a point against it has to be played for */
} Skill;

typedef struct {
    double place;    /* where to be, along the mode's axis */
    double jump_at;  /* the match's time at which to jump, or 0 */
    double swing_at; /* likewise */
    bool fire;
} Plan;

/* What a bot makes up its mind about once for each ball that comes its way. */
typedef struct {
    int64_t key;    /* tells one approach from the next */
    double mistake; /* in standard deviations */
    double daring;  /* 0 to 1: how much of its level's aim it risks */
    double haste;   /* in its swing, in standard deviations */
    bool aimed;     /* `aim` has been chosen */
    double aim;     /* where on itself to take the ball, -1 to 1 */
} Shot;

/* All that a bot keeps from one glance to the next. */
typedef struct {
    int side;
    Skill skill;
    Random random;
    Plan next_plan; /* seen, and not yet reacted to */
    Shot shot;
    double smash_angle; /* for the ball that it holds */
} Mind;

/* How much further a player can go along the mode's axis, each way. */
typedef struct {
    double before, after;
} Leeway;

struct Tactics {
    Plan (*plan)(Mind *mind, const Match *match, const Arena *arena);
    Leeway (*leeway)(const Match *match, int side);
    /* Optional. Changes each tick's input, for what cannot wait for the next glance. */
    Input (*reflex)(Mind *mind, const Plan *plan, const Match *match, const Arena *arena,
                    Input input);
};

enum { AIM_CHOICES = 7 };

/* Makes up a new Shot if this is a ball that the bot has not seen coming before. */
void tactics_consider(Mind *mind, const Match *match, const Arrival *arrival);

/* How far off it is about where that ball arrives, in units. */
double tactics_misjudgement(const Mind *mind, const Match *match, const Arrival *arrival);

#endif

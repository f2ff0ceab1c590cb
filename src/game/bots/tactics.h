/* What a bot decides at one glance: where the ball is going, and how to send it back. Each mode
   has tactics of its own, which share what is here. */
#ifndef PONG_GAME_BOTS_TACTICS_H
#define PONG_GAME_BOTS_TACTICS_H

#include "game/match.h"

/* Looking ahead: what the balls would do if nobody touched them, played out on a copy. */

typedef struct {
    bool found;
    double time; /* the match's time when the ball gets there */
    Vec2 position;
    int ball;    /* index into the match's balls */
    int bounces; /* on the way */
} Arrival;

/* Where a ball comes within a side's reach. */
typedef struct {
    int side;
    enum { REACH_LINE, REACH_HEIGHT } kind;
    double at; /* the x of an upright line, or a height above that side's ground */
} Reach;

/* The next ball to do so in the next few seconds. */
Arrival forecast_arrival(const Match *match, const Arena *arena, Reach reach);

/* Where a bot likes to send the ball. */
typedef enum {
    STYLE_PLAIN,      /* as far from its opponent as it can */
    STYLE_WALL,       /* straight back */
    STYLE_BANK_SHOTS, /* off a wall, and steeply */
    STYLE_GAMBLER /* anywhere, with the very end of its paddle, and it risks more for a pickup */
} BotStyle;

typedef struct {
    int reaction_ticks; /* between looks; each is acted on at the next, which is the reaction time
                         */
    double error;       /* standard deviation in placing an ordinary ball, in units */
    double aim;         /* 0 to 1: how far from its middle it dares to take the ball */
    double timing;      /* standard deviation in timing a swing, in seconds */
    BotStyle style;
    bool
        never_misses_serve; /* it never misjudges one, so a point against it has to be played for */
} BotSkill;

typedef struct {
    double place;    /* where to be, along the mode's axis */
    double jump_at;  /* the match's time at which to jump, or 0 */
    double swing_at; /* likewise */
    bool fire;
} BotPlan;

/* What a bot makes up its mind about once for each ball that comes its way. */
typedef struct {
    int64_t key;        /* tells one approach from the next */
    double mistake;     /* in standard deviations */
    double aim_share;   /* 0 to 1: how much of its level's aim it risks */
    double swing_error; /* in its swing, in standard deviations */
    bool aimed;         /* `aim` has been chosen */
    double aim;         /* where on itself to take the ball, -1 to 1 */
} BotShot;

/* All that a bot keeps from one glance to the next. */
typedef struct {
    int side;
    BotSkill skill;
    Random random;
    BotPlan next_plan; /* seen, and not yet reacted to */
    BotShot shot;
    double smash_angle; /* for the ball that it holds */
} BotState;

/* How much further a player can go along the mode's axis, each way. */
typedef struct {
    double back, forward;
} MoveRange;

struct Tactics {
    BotPlan (*plan)(BotState *state, const Match *match, const Arena *arena);
    MoveRange (*move_range)(const Match *match, int side);
    /* Optional. Changes each tick's input, for what cannot wait for the next glance. */
    Input (*adjust_input)(BotState *state, const BotPlan *plan, const Match *match,
                          const Arena *arena, Input input);
};

extern const Tactics SMASH_TACTICS;

/* How many aims a bot compares before a return. */
enum { AIM_CHOICES = 7 };

/* Makes up a new BotShot if this is a ball that the bot has not seen coming before. */
void tactics_begin_shot(BotState *state, const Match *match, const Arrival *arrival);

/* How far off it is about where that ball arrives, in units. */
double tactics_position_error(const BotState *state, const Match *match, const Arrival *arrival);

#endif

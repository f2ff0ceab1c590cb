/* What the tactics of every mode share: the forecast of where a ball is going, a bot's skill and
   state, and its deliberate errors. Each mode supplies a Tactics, which bot.c asks for a new plan
   once every reaction time. */
#ifndef PONG_GAME_BOTS_TACTICS_H
#define PONG_GAME_BOTS_TACTICS_H

#include "game/match.h"

typedef struct {
    bool found;
    double time; /* the match's time when the ball gets there */
    Vec2 position, velocity;
    int ball;    /* index into the match's balls */
    int bounces; /* on the way */
} Arrival;

/* The line or height at which a side can reach a ball. */
typedef struct {
    int side;
    enum { REACH_LINE, REACH_HEIGHT } kind;
    double at; /* the x of a vertical line, or a height above that side's ground */
} Reach;

/* Finds the next ball to come within `reach` in the next few seconds, by playing a copy of the
   match in which balls pass through the players. */
Arrival forecast_arrival(const Match *match, const Arena *arena, Reach reach);

/* Where a bot likes to send the ball. */
typedef enum {
    STYLE_PLAIN,      /* as far from its opponent as it can */
    STYLE_WALL,       /* straight back */
    STYLE_BANK_SHOTS, /* off a wall, and steeply */
    STYLE_GAMBLER     /* anywhere, off the paddle's end; it also risks more for a pickup */
} BotStyle;

typedef struct {
    int reaction_ticks; /* ticks between plans; each plan takes effect when the next is made */
    double error;       /* standard deviation in placing an ordinary ball, in units */
    double aim;         /* 0 to 1: how far from its centre the bot dares to hit the ball */
    double timing;      /* standard deviation in timing a swing, in seconds */
    BotStyle style;
    bool never_misses_serve;
} BotSkill;

typedef struct {
    double place;    /* where to be, along the mode's axis */
    double jump_at;  /* the match's time at which to jump, or 0 */
    double swing_at; /* the match's time at which to swing, or 0 */
    bool fire;
} BotPlan;

/* What a bot decides once for each ball that comes its way. */
typedef struct {
    int64_t key;        /* identifies this approach of a ball */
    double mistake;     /* its error of position, in standard deviations */
    double aim_share;   /* 0 to 1: how much of its level's aim it risks */
    double swing_error; /* its error of timing, in standard deviations */
    bool aimed;         /* `aim` has been chosen */
    double aim;         /* where on its paddle or head to hit the ball, -1 to 1 */
} BotShot;

/* Which of a team's two players a ball is for. */
typedef struct {
    bool is_final; /* for this shot */
    int64_t key;   /* as in BotShot */
    int player;
} BallCall;

/* All that a bot remembers from one plan to the next. */
typedef struct {
    int player, side;
    BotSkill skill;
    Random random;
    BotPlan next_plan; /* made, but not in effect until the reaction time has passed */
    BotShot shot;
    double smash_angle;         /* for the ball that it holds */
    bool has_bot_partner;       /* who hears its calls */
    BallCall calls[BALL_LIMIT]; /* by slot */
} BotState;

/* How much further a player can go along the mode's axis, each way. */
typedef struct {
    double back, forward;
} MoveRange;

struct Tactics {
    BotPlan (*plan)(BotState *state, const Match *match, const Arena *arena);
    MoveRange (*move_range)(const Match *match, int player);
    /* Optional. Changes each tick's input, for actions that cannot wait for the next plan. */
    Input (*adjust_input)(BotState *state, const BotPlan *plan, const Match *match,
                          const Arena *arena, Input input);
};

extern const Tactics SMASH_TACTICS;

/* How many aims a bot compares before a return. */
enum { AIM_CHOICES = 7 };

/* Identifies the present approach of the ball in `slot`. */
static inline int64_t tactics_shot_key(const Match *match, int slot) {
    return (match->stats.paddle_hits + match->balls[slot].serial) * BALL_LIMIT + slot;
}

/* Draws a new BotShot at random, unless the bot has already seen this ball coming. */
void tactics_begin_shot(BotState *state, const Match *match, const Arrival *arrival);

/* By how many units the bot misjudges where the ball arrives. */
double tactics_position_error(const BotState *state, const Match *match, const Arrival *arrival);

#endif

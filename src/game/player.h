/* Moves and resizes players, in the ways that all modes share. The arena's Mode does the rest. */
#ifndef PONG_GAME_PLAYER_H
#define PONG_GAME_PLAYER_H

#include "game/step.h"

/* A hit is aimed only if its normal points at least this far towards a paddle's front, or a
   runner's top. Other hits just deflect the ball. */
#define FRONT_NORMAL 0.25

/* A ball hitting a player. The mode, and then the rule set, decide what comes of it. */
struct PlayerHit {
    const Match *match; /* as the step began */
    const Arena *arena;
    int player, side;
    double match_time; /* seconds from the start of the match to this hit */
    Vec2 normal;       /* out of the player */
    Vec2 offset;       /* from the player's centre to the ball's */
    Vec2 motion;       /* the player's velocity */

    /* The mode's `hit` may change these. If it sets no flag, the ball bounces as off a wall. */
    MatchBall *ball;
    Vec2 velocity; /* the ball's */
    bool aimed;    /* the mode has set `velocity` */
    bool returned; /* the hit counts as a return in the rally */
    bool fault;    /* the point goes to the other side */
};

/* Counts a hit as a return, which speeds the ball up. */
static inline void player_hit_return(PlayerHit *hit) {
    const Rules *rules = &hit->match->rules;
    hit->ball->base_speed =
        real_min(hit->ball->base_speed * (1 + rules->speedup), rules->max_speed);
    hit->ball->hitter = hit->side;
    hit->ball->player = hit->player;
    hit->returned = true;
}

#define PLAYER_GROW_RATE 400.0 /* units of size per second */

/* Sets the velocity of the player's body for this step, and returns where the body would end up. */
Vec2 player_plan_move(Step *step, int player);

/* Moves the player to the planned `target`, unless its body was stopped. */
static inline void player_finish_move(Step *step, int player, Vec2 target) {
    if (body_moves(step_player_body(step, player)))
        step->match->players[player].position = target;
    if (step->arena->mode->finish_move)
        step->arena->mode->finish_move(step, player);
}

/* As a step ends, grows or shrinks a player towards `scale` times its usual size, unless a ball or
   a solid is too near. */
void player_resize(const Step *step, int player, double scale);

/* The input that moves a player to `target` along the mode's axis, and stops there. */
Input player_steer(const Match *match, const Mode *mode, int player, double target);

#endif

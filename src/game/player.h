/* What players do alike in every mode. */
#ifndef PONG_GAME_PLAYER_H
#define PONG_GAME_PLAYER_H

#include "game/step.h"

/* A ball meeting a player, which the mode rules on. */

/* A paddle aims a ball that meets its front at least this squarely, and a runner one that meets its
   top. Their other parts only deflect. */
#define FRONT_NORMAL 0.25

struct PlayerHit {
    const Match *match; /* as the step began */
    const Arena *arena;
    int side;
    double match_time; /* the match's time */
    Vec2 normal;       /* out of the player */
    Vec2 offset;       /* from the player's centre to the ball's */
    Vec2 motion;       /* the player's velocity */

    /* The mode's to change. If it leaves the flags alone, the ball glances off. */
    MatchBall *ball;
    Vec2 velocity; /* the ball's */
    bool aimed;    /* `velocity` is a new one */
    bool returned; /* it counts towards the rally */
    bool fault;    /* the point goes to the other side */
};

static inline void player_hit_return(PlayerHit *hit) {
    const Rules *rules = &hit->match->rules;
    hit->ball->base_speed =
        real_min(hit->ball->base_speed * (1 + rules->speedup), rules->max_speed);
    hit->ball->hitter = hit->side;
    hit->returned = true;
}

#define PLAYER_GROW_RATE 400.0 /* units of size per second */

/* Sets the velocity of the player's body for this step, and returns where that leads. */
Vec2 player_plan_move(Step *step, int side);

/* Moves the player to the planned `target`, unless its body was held still. */
void player_finish_move(Step *step, int side, Vec2 target);

/* As a step ends, grows or shrinks a player towards `scale` times its usual size, unless a ball or
   a solid is too near. */
void player_resize(const Step *step, int side, double scale);

/* The input that moves a player to `target` along the mode's axis, and stops there. */
Input player_steer(const Match *match, const Mode *mode, int side, double target);

#endif

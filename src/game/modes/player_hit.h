/* A ball meeting a player, which the mode rules on. */
#ifndef PONG_GAME_MODES_PLAYER_HIT_H
#define PONG_GAME_MODES_PLAYER_HIT_H

#include "game/match.h"

/* A paddle aims a ball that meets its front at least this squarely, and a runner one that meets its
   top. Their other parts only deflect. */
#define FRONT_NORMAL 0.25

struct PlayerHit {
    const Match *match; /* as the step began */
    const Arena *arena;
    int side;
    double moment; /* the match's time */
    Vec2 normal;   /* out of the player */
    Vec2 offset;   /* from the player's centre to the ball's */
    Vec2 motion;   /* the player's velocity */

    /* The mode's to change. If it leaves the flags alone, the ball glances off. */
    MatchBall *ball;
    Vec2 velocity; /* the ball's */
    bool aimed;    /* `velocity` is a new one */
    bool returned; /* it counts towards the rally */
    bool fault;    /* the point goes to the other side */
};

static inline void player_hit_return(PlayerHit *hit) {
    const Rules *rules = &hit->match->rules;
    hit->ball->pace = real_min(hit->ball->pace * (1 + rules->speedup), rules->max_speed);
    hit->ball->hitter = hit->side;
    hit->returned = true;
}

#endif

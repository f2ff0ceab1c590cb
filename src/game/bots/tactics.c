#include "game/bots/tactics.h"

/* Errors grow with the ball's speed, its bounces on the way, and the length of the rally. */
static const double ORDINARY_SPEED = 800;
static const double ERROR_PER_BOUNCE = 0.3;
static const double ERROR_PER_RETURN = 0.08;

void tactics_begin_shot(BotState *state, const Match *match, const Arrival *arrival) {
    const MatchBall *ball = &match->balls[arrival->ball];
    const int64_t key = (match->tally.paddle_hits + ball->serial) * BALL_LIMIT + arrival->ball;
    if (key != state->shot.key) {
        state->shot = (BotShot){.key = key, .mistake = random_normal(&state->random)};
        state->shot.aim_share = random_between(&state->random, 0.5, 1);
        if (state->skill.never_misses_serve && match->tally.rally == 0)
            state->shot.mistake = 0;
    }
}

double tactics_position_error(const BotState *state, const Match *match, const Arrival *arrival) {
    return state->shot.mistake * state->skill.error *
           sqrt(match->balls[arrival->ball].pace / ORDINARY_SPEED) *
           (1 + ERROR_PER_BOUNCE * real_min(arrival->bounces, 3)) *
           (1 + ERROR_PER_RETURN * (double)match->tally.rally);
}

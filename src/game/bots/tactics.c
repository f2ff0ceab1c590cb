#include "game/bots/tactics.h"

/* Errors grow with the ball's speed, its bounces on the way, and the length of the rally. */
static const double ORDINARY_SPEED = 800;
static const double ERROR_PER_BOUNCE = 0.3;
static const double ERROR_PER_RETURN = 0.08;

void tactics_consider(Mind *mind, const Match *match, const Arrival *arrival) {
    const MatchBall *ball = &match->balls[arrival->ball];
    const int64_t key = (match->tally.paddle_hits + ball->serial) * BALL_LIMIT + arrival->ball;
    if (key != mind->shot.key) {
        mind->shot = (Shot){.key = key, .mistake = random_bell(&mind->random)};
        mind->shot.daring = random_between(&mind->random, 0.5, 1);
        if (mind->skill.sure_of_serves && match->tally.rally == 0)
            mind->shot.mistake = 0;
    }
}

double tactics_misjudgement(const Mind *mind, const Match *match, const Arrival *arrival) {
    return mind->shot.mistake * mind->skill.error *
           sqrt(match->balls[arrival->ball].pace / ORDINARY_SPEED) *
           (1 + ERROR_PER_BOUNCE * real_min(arrival->bounces, 3)) *
           (1 + ERROR_PER_RETURN * (double)match->tally.rally);
}

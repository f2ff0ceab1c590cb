#include "game/match.h"

int match_ball_count(const Match *match) {
    int count = 0;
    for (int i = 0; i < BALL_LIMIT; i++)
        count += match->balls[i].live;
    return count;
}

double match_ball_speed(const Match *match) {
    double speed = 0;
    for (int i = 0; i < BALL_LIMIT; i++) {
        if (match->balls[i].live)
            speed = real_max(speed, vec2_length(match->balls[i].velocity));
    }
    return speed;
}

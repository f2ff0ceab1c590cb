#include "record/fairness.h"

enum { PIECE_OF_WORK = 64 }; /* ticks and bounces together */

static const double LUCK = 2.58; /* standard deviations */

static void start_match(Fairness *fairness, Setup setup) {
    session_init(&fairness->session, &setup);
    series_watch(&fairness->series, &fairness->session);
}

void fairness_begin(Fairness *fairness, const Arena *arena, const Rules *rules) {
    fairness->arena = *arena;
    fairness->series = (Series){0};
    start_match(fairness, (Setup){&fairness->arena, .rules = *rules,
                                  .who = {WHO_NORMAL, WHO_NORMAL}, .seed = 1});
}

static bool is_over(const Match *match) {
    return match->phase == PHASE_OVER ||
           match->ticks >= (int64_t)FAIRNESS_MATCH_SECONDS * TICK_RATE;
}

void fairness_play(Fairness *fairness) {
    const Match *match = &fairness->session.match;
    const int64_t until = match->ticks + match->tally.bounces + PIECE_OF_WORK;
    if (fairness_is_done(fairness))
        return;
    while (!is_over(match) && match->ticks + match->tally.bounces < until)
        session_step(&fairness->session);
    if (is_over(match)) {
        Setup next = fairness->session.setup;
        next.seed++;
        series_add(&fairness->series, match);
        start_match(fairness, next);
    }
}

bool fairness_is_lopsided(const Series *series) {
    const double lead = (double)(series->wins[0] - series->wins[1]);
    return fabs(lead) > LUCK * sqrt((double)(series->wins[0] + series->wins[1]));
}

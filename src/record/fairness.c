#include "record/fairness.h"

enum { WORK_PER_CALL = 64 }; /* ticks and bounces together */

static const double SIGNIFICANT_DEVIATIONS = 2.58; /* standard deviations */

static void start_match(Fairness *fairness, MatchSetup setup) {
    session_init(&fairness->session, &setup);
    series_attach(&fairness->series, &fairness->session);
}

void fairness_begin(Fairness *fairness, const Arena *arena, const Rules *rules) {
    fairness->arena = *arena;
    fairness->series = (Series){0};
    start_match(fairness, (MatchSetup){&fairness->arena, .rules = *rules,
                                       .who = {PLAYER_NORMAL, PLAYER_NORMAL}, .seed = 1});
}

static bool is_over(const Match *match) {
    return match->phase == PHASE_OVER ||
           match->ticks >= (int64_t)FAIRNESS_MATCH_SECONDS * TICK_RATE;
}

void fairness_advance(Fairness *fairness) {
    const Match *match = &fairness->session.match;
    const int64_t until = match->ticks + match->tally.bounces + WORK_PER_CALL;
    if (fairness_is_done(fairness))
        return;
    while (!is_over(match) && match->ticks + match->tally.bounces < until)
        session_step(&fairness->session);
    if (is_over(match)) {
        MatchSetup next = fairness->session.setup;
        next.seed++;
        series_add(&fairness->series, match);
        start_match(fairness, next);
    }
}

bool series_is_lopsided(const Series *series) {
    const double lead = (double)(series->wins[0] - series->wins[1]);
    return fabs(lead) > SIGNIFICANT_DEVIATIONS * sqrt((double)(series->wins[0] + series->wins[1]));
}

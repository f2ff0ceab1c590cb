#include "series.h"

#include "support/test.h"

const Match *series_match(const Setup *setup) {
    static Session session;
    session_init(&session, setup);
    while (session.match.phase != PHASE_OVER && session.match.time < 600) {
        Input inputs[SIDES] = {{0}};
        session_inputs(&session, inputs);
        match_step(&session.match, setup->arena, inputs, TICK, NULL);
    }
    return &session.match;
}

Series series_play(const char *arena, Who p1, Who p2) {
    char flags[100];
    (void)snprintf(flags, sizeof flags, "--arena %s", arena);
    Setup setup = game_start(flags, NULL, NULL)->session.setup;
    Series series = {0};
    setup.who[0] = p1;
    setup.who[1] = p2;
    for (setup.seed = 1; setup.seed <= SERIES_MATCHES; setup.seed++) {
        const Match *match = series_match(&setup);
        if (match->winner == NOBODY)
            fail_msg("%s, seed %d: the match did not end", arena, (int)setup.seed);
        else
            series.wins[match->winner]++;
        series.points += match->score[0] + match->score[1];
        series.hits += match->tally.paddle_hits;
        series.stalls += match->tally.stalls;
    }
    print_message("%s: %d to %d, %.1f hits a point\n", arena, series.wins[0], series.wins[1],
                  (double)series.hits / (double)series.points);
    return series;
}

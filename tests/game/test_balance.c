/* In series of seeded matches between bots, a harder level beats an easier one. */
#include "finish.h"
#include "support/game.h"
#include "support/test.h"

enum { SERIES_MATCHES = 100 };

typedef struct {
    int wins[SIDES];
    int64_t points, hits, stalls;
} Series;

/* Fails the test unless every match ends. */
static Series series_play(const char *arena, PlayerKind p1, PlayerKind p2) {
    char flags[100];
    (void)snprintf(flags, sizeof flags, "--arena %s", arena);
    MatchSetup setup = game_start(flags, NULL, NULL)->session.setup;
    Series series = {0};
    setup.who[0] = p1;
    setup.who[1] = p2;
    for (setup.seed = 1; setup.seed <= SERIES_MATCHES; setup.seed++) {
        const Match *match = finish_match(&setup);
        if (match->winner == NOBODY)
            fail_msg("%s, seed %d: the match did not end", arena, (int)setup.seed);
        else
            series.wins[match->winner]++;
        series.points += match->score[0] + match->score[1];
        series.hits += match->stats.paddle_hits;
        series.stalls += match->stats.stalls;
    }
    print_message("%s: %d to %d, %.1f hits a point\n", arena, series.wins[0], series.wins[1],
                  (double)series.hits / (double)series.points);
    return series;
}

static void each_level_beats_the_one_below(void **state) {
    (void)state;
    assert_in_range(series_play("classic", PLAYER_EASY, PLAYER_NORMAL).wins[1], 80, SERIES_MATCHES);
    assert_in_range(series_play("classic", PLAYER_HARD, PLAYER_NORMAL).wins[0], 80, SERIES_MATCHES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_beats_the_one_below),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "run/simulation.h"

static const double PROGRESS_DELAY = 1; /* seconds before a run counts as long */
static const double PROGRESS_PERIOD = 0.2;

/* The clock is read after this many ticks and bounces, as reading it costs more than a tick. */
enum { WORK_PER_CLOCK_READ = 2000 };

typedef struct {
    bool wanted, shown;
    double due;              /* by the wall clock */
    int64_t next_clock_read; /* in ticks plus bounces */
    int64_t limit;           /* of a match's ticks */
    int64_t matches;         /* 0 without --matches */
} Progress;

static void show_progress(Progress *progress, const Match *match, const Series *series) {
    const int64_t work = match->ticks + match->stats.bounces;
    if (!progress->wanted || work < progress->next_clock_read)
        return;
    progress->next_clock_read = work + WORK_PER_CLOCK_READ;
    if (os_steady_clock() < progress->due)
        return;
    progress->due = os_steady_clock() + PROGRESS_PERIOD;
    progress->shown = true;
    if (progress->matches > 0)
        (void)fprintf(stderr, "\r%3.0f%%  %.0f of %.0f matches, wins %.0f - %.0f (Ctrl-C stops) ",
                      100 * (double)series->matches / (double)progress->matches,
                      (double)series->matches, (double)progress->matches, (double)series->wins[0],
                      (double)series->wins[1]);
    else
        (void)fprintf(stderr, "\r%3.0f%%  %.1f of %.0f s, score %d - %d (Ctrl-C stops) ",
                      100 * (double)match->ticks / (double)progress->limit, match->time,
                      (double)progress->limit * TICK, match->score[0], match->score[1]);
}

static void play_match(Harness *harness, Session *session, Progress *progress) {
    const Match *match = &session->match;
    const bool asks = options_use_stdin(harness->options);
    harness_attach(harness, session);
    progress->next_clock_read = 0;
    while (!harness_run_is_over(harness, progress->limit, NULL, match)) {
        if (asks) {
            stdin_player_ask(&harness->stdin_player, match);
            if (harness_must_stop(harness))
                break;
        }
        session_step(session);
        show_progress(progress, match, &harness->series);
    }
}

void simulation_run(const Invocation *invocation, Harness *harness, Session *session) {
    Progress progress = {.wanted = os_has_terminal(),
                         .due = os_steady_clock() + PROGRESS_DELAY,
                         .limit = invocation_tick_limit(invocation),
                         .matches = (int64_t)invocation->options.run.matches};
    MatchSetup setup = session->setup;
    for (;;) {
        play_match(harness, session, &progress);
        if (progress.matches > 0)
            series_add(&harness->series, &session->match);
        if (harness->series.matches >= progress.matches || harness_must_stop(harness))
            break;
        setup.seed++;
        session_init(session, &setup);
    }
    if (progress.shown)
        (void)fprintf(stderr, "\r%70s\r", "");
}

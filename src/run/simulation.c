#include "run/simulation.h"

#include "run/jobs.h"
#include "run/progress_line.h"

#include <inttypes.h>

typedef struct {
    ProgressLine line;
    int64_t next_showing; /* in ticks plus bounces */
    int64_t limit;        /* of a match's ticks */
    int64_t matches;      /* 0 without --matches */
} Progress;

static void show_progress(Progress *progress, const Match *match, const Series *series) {
    if (progress->matches > 0)
        progress_line_show(&progress->line, (double)series->matches / (double)progress->matches,
                           "%" PRId64 " of %" PRId64 " matches, wins %" PRId64 " - %" PRId64,
                           series->matches, progress->matches, series->wins[0], series->wins[1]);
    else
        progress_line_show(&progress->line, (double)match->ticks / (double)progress->limit,
                           "%.1f of %.0f s, score %d - %d", match->time,
                           (double)progress->limit * TICK, match->score[0], match->score[1]);
}

static void show_progress_now_and_then(Progress *progress, const Match *match,
                                       const Series *series) {
    const int64_t work = match->ticks + match->stats.bounces;
    if (work >= progress->next_showing) {
        progress->next_showing = work + WORK_PER_PROGRESS;
        show_progress(progress, match, series);
    }
}

static void play_match(Harness *harness, Session *session, Progress *progress) {
    const Match *match = &session->match;
    const bool asks = options_use_stdin(harness->options);
    harness_attach(harness, session);
    progress->next_showing = 0;
    while (!harness_run_is_over(harness, progress->limit, NULL, match)) {
        if (asks) {
            stdin_player_ask(&harness->stdin_player, match);
            if (harness_must_stop(harness))
                break;
        }
        session_step(session);
        show_progress_now_and_then(progress, match, &harness->series);
    }
}

static void play_in_turn(Harness *harness, Session *session, Progress *progress) {
    MatchSetup setup = session->setup;
    for (;;) {
        play_match(harness, session, progress);
        if (progress->matches > 0)
            series_add(&harness->series, &session->match);
        if (harness->series.matches >= progress->matches || harness_must_stop(harness))
            return;
        setup.seed++;
        session_init(session, &setup);
    }
}

/* A series on several threads, with a job for each match. */

typedef struct {
    Harness *harness;
    Progress *progress;
} SharedSeries;

typedef struct {
    Session session;
    Series observer; /* counts what only this match's events show, such as own goals */
    Verdict verdict;
    bool was_interrupted;
} PlayedMatch;

static void play_job(void *context, int64_t number, void *verifier, void *result) {
    const SharedSeries *shared = context;
    const Harness *harness = shared->harness;
    PlayedMatch *played = result;
    Session *session = &played->session;
    MatchSetup setup = harness->first;
    setup.seed += (uint64_t)number;
    session_init(session, &setup);
    if (harness->options->run.verify)
        verifier_attach_silently(verifier, session, harness->options);
    series_attach(&played->observer, session);
    const int64_t limit = shared->progress->limit;
    while (!harness_run_is_over(harness, limit, NULL, &session->match)) {
        session_step(session);
        if (number == 0) /* nothing is collected before this one, so nobody else shows progress */
            show_progress_now_and_then(shared->progress, &session->match, &harness->series);
    }
    played->verdict = verifier_verdict(verifier);
    played->was_interrupted = harness_must_stop(harness);
}

static bool collect_match(void *context, int64_t number, void *result) {
    const SharedSeries *shared = context;
    Harness *harness = shared->harness;
    const PlayedMatch *played = result;
    const Match *match = &played->session.match;
    if (played->was_interrupted && match->ticks == 0 && number > 0) /* it never began */
        return false;
    series_add_observed(&harness->series, match, &played->observer);
    verifier_add(&harness->verifier, &played->verdict, &played->session.setup, harness->options);
    show_progress(shared->progress, match, &harness->series);
    return !played->was_interrupted;
}

/* A trace, a recording and a stdin player each follow one match after another. */
static bool can_share_out(const Options *options) {
    const RunOptions *run = &options->run;
    return run->matches > 1 && !*run->trace && !*run->record && !options_use_stdin(options);
}

/* False, with none played, if memory is short. */
static bool play_shared_out(Harness *harness, const MatchSetup *first, Progress *progress) {
    Error ignored;
    harness->first = *first;
    SharedSeries shared = {harness, progress};
    const Jobs jobs = {.count = progress->matches,
                       .workers = (int)harness->options->run.jobs,
                       .context = &shared,
                       .result_size = sizeof(PlayedMatch),
                       .scratch_size = sizeof(Verifier),
                       .run = play_job,
                       .collect = collect_match};
    return jobs_run(&jobs, &ignored);
}

void simulation_run(const Invocation *invocation, Harness *harness, Session *session) {
    Progress progress = {.line = progress_line_begin(),
                         .limit = invocation_tick_limit(invocation),
                         .matches = (int64_t)invocation->options.run.matches};
    if (!can_share_out(harness->options) || !play_shared_out(harness, &session->setup, &progress))
        play_in_turn(harness, session, &progress);
    progress_line_clear(&progress.line);
}

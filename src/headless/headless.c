#include "headless/headless.h"

#include "record/summary.h"
#include "record/trace.h"

#include <string.h>

static const double PROGRESS_DELAY = 1; /* seconds before a run counts as long */
static const double PROGRESS_PERIOD = 0.2;

/* The clock is read after this many ticks and bounces, as reading it costs more than a tick. */
enum { WORK_PER_LOOK = 2000 };

typedef struct {
    bool wanted, shown;
    double due;        /* by the wall clock */
    int64_t next_look; /* in ticks plus bounces */
} Progress;

static void show_progress(Progress *progress, const Match *match, int64_t limit) {
    const int64_t work = match->ticks + match->tally.bounces;
    if (!progress->wanted || work < progress->next_look)
        return;
    progress->next_look = work + WORK_PER_LOOK;
    if (os_clock() < progress->due)
        return;
    progress->due = os_clock() + PROGRESS_PERIOD;
    progress->shown = true;
    (void)fprintf(stderr, "\r%3.0f%%  %.1f of %.0f s, score %d - %d (Ctrl-C stops) ",
                  100 * (double)match->ticks / (double)limit, match->time, (double)limit * TICK,
                  match->score[0], match->score[1]);
}

bool headless_run(const Invocation *invocation, Session *session, Error *error) {
    const int64_t limit = invocation_tick_limit(invocation);
    const Match *match = &session->match;
    Progress progress = {.wanted = os_has_terminal(), .due = os_clock() + PROGRESS_DELAY};
    Trace trace;
    if (!trace_open(&trace, invocation->options.run.trace, error))
        return false;
    trace_watch(&trace, session);

    bool written = true;
    while (written && !os_interrupted() && match->ticks < limit && match->phase != PHASE_OVER) {
        session_step(session);
        written = trace_is_fine(&trace, error);
        show_progress(&progress, match, limit);
    }
    if (progress.shown)
        (void)fprintf(stderr, "\r%70s\r", "");
    return trace_close(&trace, error) && written;
}

void headless_report(const Options *options, const Session *session) {
    FILE *out = strcmp(options->run.trace, "-") == 0 ? stderr : stdout;
    if (options->run.json)
        summary_print_json(out, session);
    else if (options->run.headless)
        summary_print_text(out, session);
}

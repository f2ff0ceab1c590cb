/* Times the longest rollback, again and again through a match in each built-in arena under each
   rule set. It prints a line of JSON for each match, with the CPU seconds that each rollback
   took. */
#include "config/arena/file.h"
#include "config/options.h"
#include "game/tick.h"
#include "net/rollback.h"

#include <time.h>

enum { ROLLBACKS = 400 };

static Rollback rollback;
static Session session;

static double cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static void ignore(void *context, const Event *event) {
    (void)context, (void)event;
}

/* The other end's inputs come a whole window late, and the very first is not what was guessed. */
static double time_rollback(Random *random) {
    const int64_t first = rollback.known[1];
    rollback_play(&rollback, 1, (Pace){0});
    InputReport report = {
        .first = first, .count = PREDICTION_WINDOW, .acknowledged = first + PREDICTION_WINDOW};
    InputReport own;
    rollback_report(&rollback, &own);
    report.check = own.check;
    for (int i = 0; i < PREDICTION_WINDOW; i++) {
        const Input any = {.x = input_axis(random_between(random, -1, 1)),
                           .y = input_axis(random_between(random, -1, 1)),
                           .action = random_below(random, 2)};
        report.inputs[i] = i % (PREDICTION_WINDOW / 3) == 0 ? any : report.inputs[i - 1];
    }
    report.inputs[0].action = !rollback.guesses[first % INPUT_HISTORY].action;
    const int64_t before = rollback.rollbacks;
    const double began = cpu_seconds();
    const bool heard = rollback_receive(&rollback, &report);
    rollback_play(&rollback, 0, (Pace){0});
    const double seconds = cpu_seconds() - began;
    const bool is_whole =
        rollback.rollbacks == before + 1 && session.match.ticks == first + PREDICTION_WINDOW;
    return heard && is_whole ? seconds : -1;
}

static void time_match(const char *name, const Arena *arena, int set) {
    static Options options;
    Random random = {1};
    options_init(&options);
    options.rules.set = set;
    options.rules.points = 0;
    options.rules.who[0] = PLAYER_HARD;
    const MatchSetup setup = options_setup(&options, arena);
    session_init(&session, &setup);
    rollback_begin(&rollback, &session, 0, INT64_MAX, (Observer){ignore, NULL});
    (void)printf("{\"arena\":\"%s\",\"seconds\":[", name);
    for (int i = 0; i < ROLLBACKS; i++)
        (void)printf("%s%g", i ? "," : "", time_rollback(&random));
    (void)puts("]}");
}

int main(void) {
    static Arena arena;
    static Error error;
    for (const char *const *name = arena_names(); *name; name++) {
        if (!arena_load(*name, &arena, &error))
            return STATUS_FAILED;
        for (int set = 0; set < RULES_COUNT; set++) {
            if (match_allows_rules(&arena, (RuleSetId)set))
                time_match(*name, &arena, set);
        }
    }
    return STATUS_OK;
}

#include "config/clashes.h"

#include "config/script_file.h"

#include <string.h>

#define OTHERS(...) ((const int[]){__VA_ARGS__, -1})

static const struct {
    int flag;
    const int *others; /* that it cannot go with */
} CONFLICTS[] = {
    {OPTION_SELF_TEST,
     OTHERS(OPTION_MATCHES, OPTION_TRACE, OPTION_SCREENSHOT, OPTION_SCRIPT, OPTION_P1, OPTION_P2,
            OPTION_BALL, OPTION_RECORD, OPTION_WATCH, OPTION_VIDEO)},
    {OPTION_RELAY, OTHERS(OPTION_RECORD, OPTION_WATCH, OPTION_VIDEO)},
    {OPTION_MATCHES, OTHERS(OPTION_SCREENSHOT, OPTION_VIDEO)},
    {OPTION_SCREENSHOT, OTHERS(OPTION_VIDEO)},
    {OPTION_EDIT, OTHERS(OPTION_HEADLESS, OPTION_SCRIPT, OPTION_WATCH, OPTION_VIDEO, OPTION_HOST,
                         OPTION_JOIN, OPTION_RELAY)},
};

static const int *const NEED_A_MATCH =
    OTHERS(OPTION_RECORD, OPTION_TRACE, OPTION_VERIFY, OPTION_SCRIPT, OPTION_MATCHES);

/* The name of the first of them that is on, or NULL. */
static const char *first_on(const Options *flags, const int *ids) {
    for (; *ids >= 0; ids++) {
        if (options_is_on(flags, *ids))
            return option_at(*ids)->name;
    }
    return NULL;
}

static bool check_pairs(const Options *flags, Error *error) {
    for (size_t i = 0; i < sizeof CONFLICTS / sizeof *CONFLICTS; i++) {
        const char *other = first_on(flags, CONFLICTS[i].others);
        if (other && options_is_on(flags, CONFLICTS[i].flag))
            return error_set(error, "pong: --%s cannot go with --%s",
                             option_at(CONFLICTS[i].flag)->name, other);
    }
    return true;
}

static bool check_requirements(const Options *flags, Error *error) {
    const RunOptions *run = &flags->run;
    if (options_given(flags, OPTION_MATCHES) && !run->headless)
        return error_set(error, "pong: --matches needs --headless");
    if (*run->watch && run->headless && first_on(flags, NEED_A_MATCH))
        return error_set(error, "pong: --%s needs a match to be played, and --watch plays none",
                         first_on(flags, NEED_A_MATCH));
    if ((*run->watch || *run->video) && (run->host || *run->join))
        return error_set(error, "pong: an online match cannot go with --%s; --record it first",
                         *run->video ? "video" : "watch");
    if (!*run->watch && run->seconds > 0 && ticks_in(run->seconds) == 0)
        return error_set(error,
                         "pong: --seconds: %g is too short for anything to be played; expected at "
                         "least a tick, which is %.4f, or 0",
                         run->seconds, TICK);
    return !options_given(flags, OPTION_FROM) || *run->watch ||
           error_set(error, "pong: --from needs --watch");
}

static bool check_standard_output(const Options *flags, Error *error) {
    const bool is_traced = strcmp(flags->run.trace, "-") == 0;
    if (options_use_stdin(flags) && is_traced)
        return error_set(error, "pong: a stdin player reads standard output; give --trace a file");
    if (strcmp(flags->run.record, "-") == 0)
        return error_set(error, "pong: --record needs a file, not standard output");
    return strcmp(flags->run.video, "-") != 0 || (!is_traced && !options_use_stdin(flags)) ||
           error_set(error, "pong: standard output is taken; give --video a file");
}

bool flags_check_conflicts(const Options *flags, Error *error) {
    return check_pairs(flags, error) && check_requirements(flags, error) &&
           check_standard_output(flags, error);
}

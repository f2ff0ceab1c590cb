/* Everything that one run of the program is given: the settings with the flags applied over them,
   and the arena and script that those name. */
#ifndef PONG_CONFIG_INVOCATION_H
#define PONG_CONFIG_INVOCATION_H

#include "config/arena/folder.h"
#include "config/options.h"
#include "game/session.h"

typedef struct {
    Options options;
    Arena arena;
    ArenaFolder folder;          /* of the user's own arenas */
    char saved_arena[PATH_SIZE]; /* the arena in the settings, even if a flag overrides it */
    Script script;
    const struct TestScene *edited_case; /* if --edit names a test file; else NULL */
    int warning_count;   /* warnings about the files; each is printed on standard error */
    bool holds_warnings; /* print them later, as a host prints its link first */
    Error first_warning;
} Invocation;

/* Loads and checks all of it. `own_settings` is the file to use without --config, or NULL. Call
   invocation_deinit afterwards, even after a failure. */
bool invocation_init(Invocation *invocation, const Options *flags, const char *own_settings,
                     Error *error);
void invocation_deinit(Invocation *invocation);

/* Gives the arena the ball that the options ask for. False if the options do not suit each other
   and the arena; `culprit` is then the one to change. */
bool invocation_prepare_match(Invocation *invocation, int *culprit, Error *error);

/* Prints the first of the warnings that were held, if any. */
void invocation_release_warnings(const Invocation *invocation);

/* The first match that the options describe. It points into `invocation`. */
MatchSetup invocation_setup(const Invocation *invocation);

/* How many ticks to play before exiting: those of --seconds. Without that flag, a headless run
   stops at HEADLESS_SECONDS, and a window has no limit (INT64_MAX). */
int64_t invocation_tick_limit(const Invocation *invocation);

#endif

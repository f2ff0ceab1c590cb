/* Everything that a run is given: flags over settings, and the files that they name. */
#ifndef PONG_CONFIG_INVOCATION_H
#define PONG_CONFIG_INVOCATION_H

#include "config/arena/folder.h"
#include "config/options.h"
#include "game/session.h"

typedef struct {
    Options options;
    Arena arena;
    ArenaFolder folder;          /* of the user's own arenas */
    char saved_arena[PATH_SIZE]; /* what the settings name, even if another is played */
    Script script;
    int warning_count;   /* about the files; each was also printed on standard error, */
    bool holds_warnings; /* unless a host's link has yet to be its first line */
    TextBuffer first_warning;
} Invocation;

/* `own_settings` is the file to use without --config, or NULL. Always call invocation_deinit
   after. */
bool invocation_init(Invocation *invocation, const Options *flags, const char *own_settings,
                     Error *error);
void invocation_deinit(Invocation *invocation);

/* Prints the first of the warnings that were held, if any. */
void invocation_release_warnings(const Invocation *invocation);

/* The first match that the options describe. It points into `invocation`. */
MatchSetup invocation_setup(const Invocation *invocation);

/* The ticks of play after which to exit. */
int64_t invocation_tick_limit(const Invocation *invocation);

#endif

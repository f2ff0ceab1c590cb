/* Everything that a run is given: flags over settings, and the files that they name. */
#ifndef PONG_CONFIG_LAUNCH_H
#define PONG_CONFIG_LAUNCH_H

#include "config/options.h"
#include "game/session.h"

typedef struct {
    Options options;
    Arena arena;
    Script script;
    int warning_count; /* about the settings file; each was also printed on standard error */
    Error first_warning;
} Launch;

/* `own_settings` is the file to use without --config, or NULL. Always call launch_deinit after. */
bool launch_init(Launch *launch, const Options *flags, const char *own_settings, Error *error);
void launch_deinit(Launch *launch);

/* The first match that the options describe. It points into `launch`. */
Setup launch_setup(const Launch *launch);

/* The ticks of play after which to exit. */
int64_t launch_tick_limit(const Launch *launch);

#endif

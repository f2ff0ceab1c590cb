/* The settings file: `name = value` lines, named as the flags are. */
#ifndef PONG_CONFIG_SETTINGS_H
#define PONG_CONFIG_SETTINGS_H

#include "config/options.h"

/* Hears of each line that is skipped. */
typedef struct {
    void (*warn)(void *context, const char *message);
    void *context;
} Warner;

bool settings_exist(const char *path);

/* Applies the good lines of a file to `options`. False if the file cannot be read at all. */
bool settings_load(const char *path, Options *options, Warner warner, Error *error);

/* Writes the `changed` options into the file. Every other line, good or bad, stays as it is. */
bool settings_save(const char *path, const Options *options, OptionSet changed, Error *error);

#endif

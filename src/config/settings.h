/* The settings file: `name = value` lines, named as the flags are. */
#ifndef PONG_CONFIG_SETTINGS_H
#define PONG_CONFIG_SETTINGS_H

#include "config/options.h"
#include "config/reader.h"

bool settings_exist(const char *path);

/* Cuts a line that has no comment into its name and the text of its value. */
bool settings_split_line(char *line, const char **name, const char **text, Error *error);

/* Applies the good lines of a file to `options`. Loading fails if it cannot be read at all. */
bool settings_load(const char *path, Options *options, WarningSink warnings, Error *error);

/* Writes the `changed` options into the file as it now is. Every other line, good or bad, stays.
   A failure leaves the file alone: it is not a plain and writable one, another game is saving it,
   or the result would not load. */
bool settings_save(const char *path, const Options *options, OptionSet changed, Error *error);

#endif

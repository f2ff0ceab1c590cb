/* The command line: parses the flags, checks them against each other, and prints the help. */
#ifndef PONG_CONFIG_FLAGS_H
#define PONG_CONFIG_FLAGS_H

#include "config/options.h"

/* Sets `options` to the defaults, and then applies `count` arguments, which do not include the
   program's name. The paths of --test point into them. */
bool flags_parse(Options *options, int count, const char *const *arguments, Error *error);

void flags_print_help(FILE *out);

/* Adds " --NAME=VALUE" to a command, quoted for a shell and safe to print. */
void flags_append(TextBuffer *command, int id, const char *value);

/* Fails if two flags exclude each other, or if one needs another that is missing. Reads no file. */
bool flags_check_conflicts(const Options *flags, Error *error);

#endif

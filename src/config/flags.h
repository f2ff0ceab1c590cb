/* The command line. */
#ifndef PONG_CONFIG_FLAGS_H
#define PONG_CONFIG_FLAGS_H

#include "config/options.h"

/* Reads `count` arguments, which do not include the program's name, over the defaults. */
bool flags_parse(Options *options, int count, const char *const *arguments, Error *error);

void flags_print_help(FILE *out);

/* Which flags cannot be given together, and which need another. */

/* It looks only at the flags, and at no file. */
bool flags_check_conflicts(const Options *flags, Error *error);

#endif

/* Which flags cannot be given together, and which need another. */
#ifndef PONG_CONFIG_CLASHES_H
#define PONG_CONFIG_CLASHES_H

#include "config/options.h"

/* It looks only at the flags, and at no file. */
bool flags_check_conflicts(const Options *flags, Error *error);

#endif

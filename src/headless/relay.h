/* pong --relay: a server that plays no match, and keeps rooms for other players. */
#ifndef PONG_HEADLESS_RELAY_H
#define PONG_HEADLESS_RELAY_H

#include "base/error.h"
#include "config/option_table.h"

/* Says where it listens, on standard error, and runs until it is interrupted. */
Status relay_run(const RunOptions *run, Error *error);

#endif

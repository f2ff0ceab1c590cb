/* --watch without a window. */
#ifndef PONG_HEADLESS_WATCH_H
#define PONG_HEADLESS_WATCH_H

#include "config/options.h"
#include "record/recording/recording.h"

/* Opens the recording that the options name, and prints its warning if it has one. False,
   with nothing to close, also if --from is past its end. */
bool watch_open(const Options *options, Recording *recording, Error *error);

/* How its match stood at the end, in the words or the fields of a match's own summary. */
void watch_print_summary(const Options *options, const Recording *recording);

#endif

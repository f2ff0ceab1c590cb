/* The checks on a run's output files, made before it writes to any of them. */
#ifndef PONG_CONFIG_OUTPUTS_H
#define PONG_CONFIG_OUTPUTS_H

#include "config/options.h"

/* False if an output would land on another, or on a file that the user keeps. `stored` is what the
   settings say, before the flags are laid over it. */
bool outputs_are_distinct(const Options *flags, const Options *stored, Error *error);

/* False if an output cannot be opened. No file is changed by asking. */
bool outputs_are_writable(const Options *flags, Error *error);

/* Standard output, unless the trace or the video has that. */
FILE *outputs_summary_stream(const Options *options);

#endif

/* The checks on a run's output files, made before it writes to any of them. */
#ifndef PONG_CONFIG_OUTPUTS_H
#define PONG_CONFIG_OUTPUTS_H

#include "config/options.h"

/* False if an output would overwrite another output, an input, or a file that the game keeps for
   the user. `stored` is the settings without the flags. */
bool outputs_are_distinct(const Options *flags, const Options *stored, Error *error);

/* False if an output could not be opened for writing. Changes no file. */
bool outputs_are_writable(const Options *flags, Error *error);

/* Where the summary goes: standard output, or standard error if the trace or the video is on
   standard output. */
FILE *outputs_summary_stream(const Options *options);

#endif

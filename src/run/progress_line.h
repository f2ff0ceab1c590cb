/* The line on standard error that says how far a long run has got, and is rewritten in place. It is
   shown only on a terminal, and only after the first second. */
#ifndef PONG_RUN_PROGRESS_LINE_H
#define PONG_RUN_PROGRESS_LINE_H

#include "base/error.h"

/* Reading the clock costs more than a tick, so a match shows its progress only once in this many
   ticks and bounces. */
enum { WORK_PER_PROGRESS = 2000 };

typedef struct {
    double due; /* by os_steady_clock: when the line may next be written */
    int width;  /* of the longest line since it was last cleared */
} ProgressLine;

ProgressLine progress_line_begin(void);

/* `share` is from 0 to 1. Does nothing if the line was written a moment ago. */
PRINTF_LIKE(3) void progress_line_show(ProgressLine *line, double share, const char *format, ...);

/* Call it before printing anything else. */
void progress_line_clear(ProgressLine *line);

#endif

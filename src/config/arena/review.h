/* Makes as much of an arena as its source allows, where reading a file stops at the first fault. */
#ifndef PONG_CONFIG_ARENA_REVIEW_H
#define PONG_CONFIG_ARENA_REVIEW_H

#include "config/arena/checks.h"
#include "config/arena/source.h"

enum { LINE_ERROR_LIMIT = 32, REASON_SIZE = 256 };

typedef struct {
    int line;
    char reason[REASON_SIZE]; /* in the parser's words */
} LineError;

/* The first is the one for which the file would be refused. */
typedef struct {
    int count;
    LineError all[LINE_ERROR_LIMIT];
} LineErrors;

/* `arena` is always a good one: that of the lines with no fault. Once `faults` is full, the next
   fault leaves out all the lines from its own on. `lines` says where its pieces came from. */
void source_parse_lenient(const ArenaSource *source, Arena *arena, ArenaLines *lines,
                          LineErrors *faults);

/* Why a line was left out, or NULL. */
const char *line_errors_reason(const LineErrors *faults, int line);

#endif

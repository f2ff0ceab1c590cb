/* Makes as much of an arena as its source allows, where reading a file stops at the first fault. */
#ifndef PONG_CONFIG_ARENA_REVIEW_H
#define PONG_CONFIG_ARENA_REVIEW_H

#include "config/arena/checks.h"
#include "config/arena/source.h"

enum { FAULT_LIMIT = 32, REASON_SIZE = 256 };

typedef struct {
    int line;
    char reason[REASON_SIZE]; /* in the parser's words */
} LineFault;

/* The first is the one for which the file would be refused. */
typedef struct {
    int count;
    LineFault all[FAULT_LIMIT];
} Faults;

/* `arena` is always a good one: that of the lines with no fault. Once `faults` is full, the next
   fault leaves out all the lines from its own on. `lines` says where its pieces came from. */
void arena_review(const ArenaSource *source, Arena *arena, ArenaLines *lines, Faults *faults);

/* Why a line was left out, or NULL. */
const char *faults_reason(const Faults *faults, int line);

#endif

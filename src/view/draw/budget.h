/* Limits the real time that one frame spends on work that can be put off or left out. Call
   budget_allows before each piece of work, and stop when it returns false. */
#ifndef PONG_VIEW_DRAW_BUDGET_H
#define PONG_VIEW_DRAW_BUDGET_H

#include <stdbool.h>

/* Seconds since any fixed moment. */
typedef double (*Clock)(void);

/* Set `clock` and `seconds`, and leave the rest zero. With no clock it allows everything. */
typedef struct {
    Clock clock;
    double seconds; /* counted from the first piece */
    bool started;
    double first, last; /* the times of the first and the latest call */
    double longest;     /* the longest piece so far, in seconds */
} FrameBudget;

/* The first piece is always allowed, so that there is progress. Another is allowed only if it would
   end in time even when as slow as the slowest so far. */
bool budget_allows(FrameBudget *budget);

#endif

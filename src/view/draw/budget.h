/* The real time that one frame may spend on work that can be put off or left out.

       while (there is more to do && budget_allows(budget))
           do one piece;
*/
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
    double first, last; /* when it was asked */
    double longest;     /* of the pieces so far */
} FrameBudget;

/* Ask before each piece of work. The first is always allowed, so that there is progress; another
   only if one as slow as the slowest so far would end in time. */
bool budget_allows(FrameBudget *budget);

#endif

/* The numbers of a shape that are set by stepping them, such as its spin. */
#ifndef PONG_APP_WORKSHOP_DIALS_H
#define PONG_APP_WORKSHOP_DIALS_H

#include "config/arena/shape.h"

enum { DIAL_TEXT_SIZE = 48 };

/* Dials are numbered from 0. */
int dial_count(void);
bool dial_suits(int dial, const ArenaShape *shape);
const char *dial_name(int dial);

/* Its name and its value, as "Spin 90". */
void dial_text(int dial, const ArenaShape *shape, char text[DIAL_TEXT_SIZE]);

/* One step up, or with a `way` of -1 down. */
void dial_step(int dial, ArenaShape *shape, int way);

/* The next multiple of `step` that way from `value`, if that is not past `range`. */
double dial_next(double value, double step, int way, Range range);

#endif

/* The numbers of a shape that are set by stepping them, such as its spin. */
#ifndef PONG_APP_WORKSHOP_FIELDS_H
#define PONG_APP_WORKSHOP_FIELDS_H

#include "config/arena/shape.h"

enum { FIELD_TEXT_SIZE = 48 };

/* Dials are numbered from 0. */
int shape_field_count(void);
bool shape_field_applies(int field, const ArenaShape *shape);
const char *shape_field_name(int field);

/* Its name and its value, as "Spin 90". */
void shape_field_text(int field, const ArenaShape *shape, char text[FIELD_TEXT_SIZE]);

/* One step up, or with a `direction` of -1 down. */
void shape_field_step(int field, ArenaShape *shape, int direction);

/* The next multiple of `step` that way from `value`, if that is not past `range`. */
double field_next_value(double value, double step, int direction, Range range);

#endif

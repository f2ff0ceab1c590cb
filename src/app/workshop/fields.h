/* The values that the workshop's panel steps up and down: a shape's, such as its spin, and the
   whole arena's, such as its mode. */
#ifndef PONG_APP_WORKSHOP_FIELDS_H
#define PONG_APP_WORKSHOP_FIELDS_H

#include "app/workshop/draft.h"

/* A shape's fields are numbered from 0. Not every field applies to every shape. */
int shape_field_count(void);
bool shape_field_applies(int field, const ArenaShape *shape);
const char *shape_field_name(int field);

/* The field's name and value, such as "Spin 90". */
Phrase shape_field_text(int field, const ArenaShape *shape);

/* Steps the value up if `direction` is 1, and down if it is -1. */
void shape_field_step(int field, ArenaShape *shape, int direction);

/* The arena's fields. They are read from the source rather than the Arena, because the Arena leaves
   out invalid lines. */

typedef struct {
    const char *name;                          /* for tr */
    Phrase (*text)(const ArenaSource *source); /* such as "Look: beach" */
    void (*step)(ArenaSource *source, int direction);
} ArenaField;

enum { ARENA_FIELD_COUNT = 8 };

extern const ArenaField ARENA_FIELDS[ARENA_FIELD_COUNT];

/* The name for players to read. It is translated if the game gave it; the file keeps English. */
const char *arena_field_name(const Draft *draft);

/* Each of these three returns the default if the source gives no usable value. */
const Mode *arena_field_mode(const ArenaSource *source);
LookId arena_field_look(const ArenaSource *source);
Vec2 arena_field_serve(const ArenaSource *source);

#endif

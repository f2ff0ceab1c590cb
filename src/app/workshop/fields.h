/* The numbers of a shape that are set by stepping them, such as its spin. */
#ifndef PONG_APP_WORKSHOP_FIELDS_H
#define PONG_APP_WORKSHOP_FIELDS_H

#include "config/arena/source.h"

enum { FIELD_TEXT_SIZE = 48 };

/* Dials are numbered from 0. */
int shape_field_count(void);
bool shape_field_applies(int field, const ArenaShape *shape);
const char *shape_field_name(int field);

/* Its name and its value, as "Spin 90". */
void shape_field_text(int field, const ArenaShape *shape, char text[FIELD_TEXT_SIZE]);

/* One step up, or with a `direction` of -1 down. */
void shape_field_step(int field, ArenaShape *shape, int direction);

/* What is set for the arena as a whole, such as its mode. Values are read from the source, and not
   from the Arena, which lacks a line that has a fault. */

typedef struct {
    const char *name;
    void (*text)(const ArenaSource *source, char text[FIELD_TEXT_SIZE]); /* as "ArenaLook: beach" */
    void (*step)(ArenaSource *source, int direction);
} ArenaField;

enum { ARENA_FIELD_COUNT = 7 };

extern const ArenaField ARENA_FIELDS[ARENA_FIELD_COUNT];

const Mode *arena_field_mode(const ArenaSource *source);
LookId arena_field_look(const ArenaSource *source);
Vec2 arena_field_serve(const ArenaSource *source);

#endif

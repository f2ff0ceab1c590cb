/* What is set for the arena as a whole, such as its mode. Values are read from the source, and not
   from the Arena, which lacks a line that has a fault. */
#ifndef PONG_APP_WORKSHOP_ARENA_DIALS_H
#define PONG_APP_WORKSHOP_ARENA_DIALS_H

#include "app/workshop/fields.h"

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

/* What is set for the arena as a whole, such as its mode. Values are read from the source, and not
   from the Arena, which lacks a line that has a fault. */
#ifndef PONG_APP_WORKSHOP_ARENA_DIALS_H
#define PONG_APP_WORKSHOP_ARENA_DIALS_H

#include "app/workshop/dials.h"

typedef struct {
    const char *name;
    void (*text)(const ArenaSource *source, char text[DIAL_TEXT_SIZE]); /* as "Look: beach" */
    void (*step)(ArenaSource *source, int way);
} ArenaDial;

enum { ARENA_DIAL_COUNT = 7 };

extern const ArenaDial ARENA_DIALS[ARENA_DIAL_COUNT];

const Mode *arena_dials_mode(const ArenaSource *source);
LookId arena_dials_look(const ArenaSource *source);
Vec2 arena_dials_serve(const ArenaSource *source);

#endif

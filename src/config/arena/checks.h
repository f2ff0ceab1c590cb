/* The rules of an arena that only the whole file can be held to. */
#ifndef PONG_CONFIG_ARENA_CHECKS_H
#define PONG_CONFIG_ARENA_CHECKS_H

#include "base/error.h"
#include "game/arena.h"

/* The lines that things were given on, to blame a fault on. 0 is none. */
typedef struct {
    int mode, serve, gravity, ground;
    int pieces[PIECE_LIMIT];
} ArenaLines;

/* Returns the line at fault, with the reason in `error`, or 0. */
int arena_check(const Arena *arena, const ArenaLines *lines, Error *error);

#endif

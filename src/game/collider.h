/* Turns a collider id into the kind of thing that it stands for, and into a name for output. */
#ifndef PONG_GAME_COLLIDER_H
#define PONG_GAME_COLLIDER_H

#include "game/arena.h"

typedef enum {
    COLLIDER_PLAYER,
    COLLIDER_FEET,
    COLLIDER_BALL,
    COLLIDER_PICKUP,
    COLLIDER_BOLT,
    COLLIDER_ZONE,
    COLLIDER_EDGE,
    COLLIDER_END_WALL,
    COLLIDER_GOAL,
    COLLIDER_PIECE
} ColliderKind;

typedef struct {
    ColliderKind kind;
    int index; /* within its kind: a player, a side, a ball's slot or an index into the pieces */
    Group group;
} Collider;

typedef struct {
    char text[24];
} ColliderName;

Collider collider_of(const Arena *arena, int id);

/* The name in the trace, such as "p1", "zone 2" or "ground 5". A ball is numbered by `serial`. */
ColliderName collider_name(const Arena *arena, int id, int serial);

const char *contact_phase_name(ContactPhase phase);

#endif

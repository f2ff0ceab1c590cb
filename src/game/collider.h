/* What a collider id stands for. Nothing else reads a meaning into the number. */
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
    int index; /* among those of its kind: a side, a ball's slot, a piece's place in the arena */
    Group group;
} Collider;

typedef struct {
    char text[24];
} ColliderName;

Collider collider_of(const Arena *arena, int id);

/* As in the trace: "p1", "ball 0", "zone 2" or "ground 5". A ball goes by its `serial`. */
ColliderName collider_name(const Arena *arena, int id, int serial);

const char *contact_phase_name(ContactPhase phase);

#endif

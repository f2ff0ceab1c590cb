/* An arena as data. It is built once and never changes during a match. */
#ifndef PONG_GAME_ARENA_H
#define PONG_GAME_ARENA_H

#include "game/court.h"
#include "physics/ground.h"

enum { ARENA_TEXT_SIZE = 256 };

typedef enum { MODE_PONG, MODE_VOLLEY } Mode;
typedef enum { PIECE_BOX, PIECE_CIRCLE, PIECE_WALL, PIECE_GROUND } PieceKind;
typedef enum { PICKUP_GROW, PICKUP_SPLIT, PICKUP_BLASTER, PICKUP_KINDS } PickupKind;

/* One solid part of an arena. Its collider id is ID_PIECE plus its index. */
typedef struct {
    PieceKind kind;
    Box box;
    double angle; /* of a spinner as the match starts, in radians */
    double spin;  /* radians per second, clockwise */
} Piece;

typedef struct {
    char name[ARENA_TEXT_SIZE];
    char about[ARENA_TEXT_SIZE];
    Mode mode;
    Vec2 serve;
    double gravity; /* units per second squared */
    int piece_count, spinner_count, zone_count, pickup_count;
    Piece pieces[PIECE_LIMIT];
    int spinners[SPINNER_LIMIT];      /* indexes into `pieces` */
    Vec2 pushes[ZONE_LIMIT];          /* each zone's acceleration; its box is in `scenery` */
    PickupKind pickups[PICKUP_KINDS]; /* the kinds on offer */
    Ground ground;
    Scenery scenery;
} Arena;

/* The bare court, for pong. */
void arena_init(Arena *arena);

/* False, with nothing added, past PIECE_LIMIT, SPINNER_LIMIT or ZONE_LIMIT. */
bool arena_add_piece(Arena *arena, Piece piece);
bool arena_add_zone(Arena *arena, const Box *box, Vec2 push);

/* Everywhere that a piece can ever be: its box, or the disc that it sweeps. */
Box arena_piece_cover(const Piece *piece);

#endif

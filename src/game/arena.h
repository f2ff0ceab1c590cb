/* An arena as data. It is built once, by the functions here, and then never changes: what play
   changes is in the Match. It owns nothing, so it may be copied, and it must outlive the matches
   that are played in it. */
#ifndef PONG_GAME_ARENA_H
#define PONG_GAME_ARENA_H

#include "game/court.h"
#include "game/modes/mode.h"
#include "game/pickup_kind.h"
#include "physics/ground.h"

enum { ARENA_TEXT_SIZE = 256 };

/* Room for every piece to be written with all the digits that its numbers can have. */
enum { ARENA_SOURCE_SIZE = 48 * 1024 };

typedef enum { PIECE_BOX, PIECE_CIRCLE, PIECE_WALL, PIECE_GROUND } PieceKind;

/* One solid part of an arena. Its collider id is ID_PIECE plus its index. */
typedef struct {
    PieceKind kind;
    Box box;
    double angle;  /* of a spinner as the match starts, in radians */
    double spin;   /* radians per second, clockwise */
    Vec2 slide;    /* a slider goes this far from its `box`, and back, */
    double period; /* once in so many seconds; 0 for any other piece */
    int hits;      /* that break a brick; 0 for any other piece */
    double bounce; /* multiplies a ball's speed; 0 leaves it alone */
    bool is_net;   /* it parts the two halves of the court */
} Piece;

struct Arena {
    char name[ARENA_TEXT_SIZE];
    char about[ARENA_TEXT_SIZE];
    const Mode *mode;
    LookId look;
    Vec2 serve;
    double gravity; /* units per second squared */
    double ball_radius;
    int piece_count, spinner_count, slider_count, brick_count, zone_count;
    Piece pieces[PIECE_LIMIT];
    int spinners[SPINNER_LIMIT];         /* indexes into `pieces` */
    int sliders[SLIDER_LIMIT];           /* likewise */
    Vec2 zone_accelerations[ZONE_LIMIT]; /* each zone's acceleration; its box is in `scenery` */
    PickupSet pickups;                   /* the kinds on offer */
    Ground ground;
    Scenery scenery;
    /* The lines that it was read from, without comments, from which it can be read again. Empty if
       it was built another way, or if they do not fit. */
    char text[ARENA_SOURCE_SIZE];
};

/* The name of each LookId in an arena file, followed by NULL. */
extern const char *const LOOK_NAMES[LOOK_COUNT + 1];

/* The bare court. */
void arena_init(Arena *arena, const Mode *mode);

void arena_set_ball_radius(Arena *arena, double radius);

/* False, with nothing added, past one of court.h's limits. */
bool arena_add_piece(Arena *arena, Piece piece);
bool arena_add_zone(Arena *arena, const Box *box, Vec2 push);

static inline Group piece_group(const Piece *piece) {
    return piece->kind == PIECE_GROUND ? GROUP_GROUND : GROUP_SOLID;
}

/* Is there ground, and is `position` below it? */
bool arena_is_underground(const Arena *arena, Vec2 position);

/* Everywhere that a piece can be without sliding: its box, or the disc that it sweeps. */
Box arena_piece_extent(const Piece *piece);

#endif

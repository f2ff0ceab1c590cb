/* An arena: the solids, zones and settings of a court. Call arena_init and then add to it. It never
   changes once a match has begun, as all that play changes is in the Match. It owns no memory, so
   it may be copied, and it must outlive the matches that are played in it. */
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
    Vec2 slide;    /* how far a slider travels from its `box` before it turns back */
    double period; /* seconds for a slider's round trip; 0 for any other piece */
    int hits;      /* how many hits break a brick; 0 for any other piece */
    double bounce; /* multiplies a ball's speed; 0 leaves it alone */
    bool is_net;   /* it divides the two halves of the court */
} Piece;

struct Arena {
    char name[ARENA_TEXT_SIZE];
    char about[ARENA_TEXT_SIZE];
    const Mode *mode;
    LookId look;
    Vec2 serve;
    double gravity; /* units per second squared */
    double ball_radius;
    double own_ball_radius; /* the same, unless large_ball.h has made the ball larger */
    bool keeps_damage;      /* bricks stay cracked or broken for the whole match */
    int piece_count, spinner_count, slider_count, brick_count, zone_count;
    Piece pieces[PIECE_LIMIT];
    int spinners[SPINNER_LIMIT];         /* indexes into `pieces` */
    int sliders[SLIDER_LIMIT];           /* indexes into `pieces` */
    Vec2 zone_accelerations[ZONE_LIMIT]; /* each zone's box is in `scenery` */
    PickupSet pickups;                   /* the kinds that appear here */
    Ground ground;
    Scenery scenery;
    /* The arena file's lines without their comments, from which the arena can be read again. Empty
       if the arena did not come from a file, or if the lines do not fit. */
    char text[ARENA_SOURCE_SIZE];
};

/* The name of each LookId in an arena file, followed by NULL. */
extern const char *const LOOK_NAMES[LOOK_COUNT + 1];

/* Makes an empty court: only the walls and the goals. */
void arena_init(Arena *arena, const Mode *mode);

void arena_set_ball_radius(Arena *arena, double radius);

/* Each returns false, and adds nothing, if a limit in court.h would be exceeded. */
bool arena_add_piece(Arena *arena, Piece piece);
bool arena_add_zone(Arena *arena, const Box *box, Vec2 push);

static inline Group piece_group(const Piece *piece) {
    return piece->kind == PIECE_GROUND ? GROUP_GROUND : GROUP_SOLID;
}

/* Is there ground, and is `position` below it? */
bool arena_is_underground(const Arena *arena, Vec2 position);

/* The area that a piece covers, apart from sliding: its box, or the disc that a spinner sweeps. */
Box arena_piece_extent(const Piece *piece);

/* Do two boxes overlap, and not merely touch? */
static inline bool box_overlaps_deeply(const Box *a, const Box *b) {
    Overlap overlap;
    return box_overlap(a, b, &overlap) && overlap.depth > 0;
}

/* Does the piece overlap the box at any point of its spin or slide? */
bool arena_piece_ever_overlaps(const Piece *piece, const Box *box);

#endif

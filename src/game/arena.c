#include "game/arena.h"

#include "game/translatable.h"

#include <string.h>

const char *const LOOK_NAMES[LOOK_COUNT + 1] = {
    [LOOK_CLASSIC] = TR_MARK("classic"), [LOOK_RAMPART] = TR_MARK("rampart"),
    [LOOK_SLUICE] = TR_MARK("sluice"),   [LOOK_FURNACE] = TR_MARK("furnace"),
    [LOOK_BEACH] = TR_MARK("beach"),     [LOOK_WINDMILL] = TR_MARK("windmill"),
    [LOOK_PINBALL] = TR_MARK("pinball"), [LOOK_PRISM] = TR_MARK("prism"),
    [LOOK_PARTY] = TR_MARK("party"),     [LOOK_HILLS] = TR_MARK("hills"),
};

/* The court's lines run on past its corners, to enclose a ball on its way to a goal. */
static const double OVERHANG = 100;

static void add_line(Arena *arena, int id, Group group, Vec2 center, Vec2 half) {
    const Box box = box_upright(center, half, 0);
    scenery_add(&arena->scenery, id, (int)group, &box);
}

void arena_init(Arena *arena, const Mode *mode) {
    const Vec2 middle = {COURT_WIDTH / 2, COURT_HEIGHT / 2};
    const Vec2 level = {middle.x + OVERHANG, 0};
    const Vec2 upright = {0, middle.y + OVERHANG};
    memset(arena, 0, sizeof *arena);
    arena->mode = mode;
    arena->serve = mode->serve;
    scenery_init(&arena->scenery, vec2(COURT_WIDTH, COURT_HEIGHT));
    add_line(arena, ID_EDGE, GROUP_SOLID, vec2(middle.x, 0), level);
    add_line(arena, ID_EDGE + 1, GROUP_SOLID, vec2(middle.x, COURT_HEIGHT), level);
    for (int side = 0; side < SIDES; side++) {
        add_line(arena, ID_GOAL + side, GROUP_GOAL, vec2(side_x(side, 0), middle.y), upright);
        add_line(arena, ID_END_WALL + side, GROUP_END_WALL, vec2(side_x(side, 0), middle.y),
                 upright);
    }
    arena->own_ball_radius = BALL_RADIUS;
    arena_set_ball_radius(arena, BALL_RADIUS);
}

/* Moves the goals, so that a ball touches one just as it is wholly past the end line. The scenery's
   index stays valid, as it puts everything beyond the court in the outermost band. */
void arena_set_ball_radius(Arena *arena, double radius) {
    arena->ball_radius = radius;
    for (int side = 0; side < SIDES; side++)
        arena->scenery.boxes[ID_GOAL + side].center.x = side_x(side, -2 * radius);
}

bool arena_add_piece(Arena *arena, Piece piece) {
    if (arena->piece_count == PIECE_LIMIT ||
        (piece.spin != 0 && arena->spinner_count == SPINNER_LIMIT) ||
        (piece.period > 0 && arena->slider_count == SLIDER_LIMIT))
        return false;
    const int index = arena->piece_count++;
    arena->pieces[index] = piece;
    if (piece.spin != 0) {
        arena->spinners[arena->spinner_count++] = index;
    } else if (piece.period > 0) {
        arena->sliders[arena->slider_count++] = index;
    } else {
        scenery_add(&arena->scenery, ID_PIECE + index, (int)piece_group(&piece), &piece.box);
    }
    if (piece.hits > 0) {
        arena->brick_count++;
        idset_add(&arena->scenery.breakable, ID_PIECE + index);
    }
    return true;
}

bool arena_add_zone(Arena *arena, const Box *box, Vec2 push) {
    if (arena->zone_count == ZONE_LIMIT)
        return false;
    arena->zone_accelerations[arena->zone_count] = push;
    return scenery_add(&arena->scenery, ID_ZONE + arena->zone_count++, GROUP_ZONE, box);
}

bool arena_is_underground(const Arena *arena, Vec2 position) {
    return arena->ground.count > 0 && position.y > ground_height(&arena->ground, position.x);
}

Box arena_piece_extent(const Piece *piece) {
    return piece->spin != 0 ? box_disc(piece->box.center, box_outer_radius(&piece->box))
                            : piece->box;
}

/* Does a corner of `mover` hit `other` while it moves by `motion`? A mere touch does not count. */
static bool corner_hits(const Box *mover, Vec2 motion, const Box *other) {
    const double tolerance = 1e-6;
    Impact impact;
    for (int i = 0; i < 4; i++) {
        const Vec2 corner = {i & 1 ? mover->half.x : -mover->half.x,
                             i & 2 ? mover->half.y : -mover->half.y};
        const Ball ball = {vec2_add(mover->center, vec2_rotate(corner, mover->axis)), motion,
                           mover->radius - tolerance};
        if (sweep_box(&ball, other, 1, &impact))
            return true;
    }
    return false;
}

/* When one box slides into
   another, the first contact is at a corner of one of them. */
bool arena_piece_ever_overlaps(const Piece *piece, const Box *box) {
    const Box extent = arena_piece_extent(piece);
    return box_overlaps_deeply(&extent, box) ||
           (piece->period > 0 && (corner_hits(&extent, piece->slide, box) ||
                                  corner_hits(box, vec2_scale(piece->slide, -1), &extent)));
}

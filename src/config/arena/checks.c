/* Each check returns the line at fault, or 0. */
#include "config/arena/checks.h"

#include "game/match.h"

static int check_mode(const Arena *arena, const ArenaLines *lines, Error *error) {
    const Mode *mode = arena->mode;
    if (!mode->needs_ground && arena->ground.count > 0) {
        error_set(error, "ground needs 'mode volley'; in %s, use a wall", mode->name);
        return lines->ground;
    }
    if (mode->needs_ground && arena->ground.count == 0) {
        error_set(error, "%s needs ground, such as 'ground 0 820  1600 820'", mode->name);
        return lines->mode;
    }
    if (mode->needs_ground && arena->gravity == 0) {
        error_set(error, "gravity: %s needs it above 0", mode->name);
        return lines->gravity;
    }
    return 0;
}

static bool boxes_overlap(const Box *a, const Box *b) {
    Overlap overlap;
    return box_overlap(a, b, &overlap) && overlap.depth > 0;
}

/* Does a corner of `mover`, going all of `way`, run into `other`? Only brushing it does not
   count. */
static bool corner_hits(const Box *mover, Vec2 way, const Box *other) {
    const double tolerance = 1e-6;
    Impact impact;
    for (int i = 0; i < 4; i++) {
        const Vec2 corner = {i & 1 ? mover->half.x : -mover->half.x,
                             i & 2 ? mover->half.y : -mover->half.y};
        const Ball ball = {vec2_add(mover->center, vec2_rotate(corner, mover->axis)), way,
                           mover->radius - tolerance};
        if (sweep_box(&ball, other, 1, &impact))
            return true;
    }
    return false;
}

/* Boxes that slide together meet first at a corner of one of them. */
static bool piece_ever_overlaps(const Piece *piece, const Box *room) {
    const Box cover = arena_piece_extent(piece);
    return boxes_overlap(&cover, room) ||
           (piece->period > 0 && (corner_hits(&cover, piece->slide, room) ||
                                  corner_hits(room, vec2_scale(piece->slide, -1), &cover)));
}

static Box player_room(const Arena *arena, int side, double size) {
    const Player player = arena->mode->player_at_start(arena, side, size);
    return arena->mode->box(&player);
}

static int check_serve(const Arena *arena, const ArenaLines *lines, Error *error) {
    const Box ball = box_disc(arena->serve, arena->ball_radius);
    const Bounds bounds = box_bounds(&ball);
    const int line = lines->serve ? lines->serve : lines->ground;
    if (bounds.min.x < 0 || bounds.min.y < 0 || bounds.max.x > COURT_WIDTH ||
        bounds.max.y > COURT_HEIGHT) {
        const double r = arena->ball_radius;
        error_set(error, "the serve point must have x from %g to %g and y from %g to %g", r,
                  COURT_WIDTH - r, r, COURT_HEIGHT - r);
        return line;
    }
    if (arena_is_underground(arena, arena->serve)) {
        error_set(error, "the serve point is under the ground");
        return line;
    }
    for (int side = 0; side < SIDES; side++) {
        /* The largest player that the options allow. */
        const Box room = player_room(arena, side, COURT_HEIGHT);
        if (boxes_overlap(&ball, &room)) {
            error_set(error, "the serve point is in the way of p%d", side + 1);
            return line;
        }
    }
    return 0;
}

static int check_pieces(const Arena *arena, const ArenaLines *lines, Error *error) {
    const Box ball = box_disc(arena->serve, arena->ball_radius);
    for (int i = 0; i < arena->piece_count; i++) {
        const Piece *piece = &arena->pieces[i];
        const char *verb = piece->spin != 0 || piece->period > 0 ? "would sweep over" : "covers";
        if (piece_ever_overlaps(piece, &ball)) {
            error_set(error, "this solid %s the serve point at %g %g; move one of them", verb,
                      arena->serve.x, arena->serve.y);
            return lines->pieces[i];
        }
        for (int side = 0; side < SIDES && piece->kind != PIECE_GROUND; side++) {
            const Box room = player_room(arena, side, arena->mode->clearance_size);
            if (piece_ever_overlaps(piece, &room)) {
                error_set(error, "this solid %s p%d's %s at x = %g", verb, side + 1,
                          arena->mode->clearance_name, room.center.x);
                return lines->pieces[i];
            }
        }
    }
    return 0;
}

int arena_check(const Arena *arena, const ArenaLines *lines, Error *error) {
    int fault = check_mode(arena, lines, error);
    if (!fault)
        fault = check_serve(arena, lines, error);
    return fault ? fault : check_pieces(arena, lines, error);
}

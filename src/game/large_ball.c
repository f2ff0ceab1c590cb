#include "game/large_ball.h"

#include "game/match.h"

/* A ball takes at most this share of a passage's width, or it would hardly ever get through. */
static const double PASSAGE_SHARE = 0.85;

static const double SHRINK_STEP = 0.5;

static bool can_serve(const Arena *arena, double radius) {
    const Box ball = box_disc(arena->serve, radius);
    const Bounds bounds = box_bounds(&ball);
    bool is_clear = bounds.min.x >= 0 && bounds.min.y >= 0 && bounds.max.x <= COURT_WIDTH &&
                    bounds.max.y <= COURT_HEIGHT;
    for (int side = 0; side < SIDES; side++) {
        const Player tallest = arena->mode->player_at_start(arena, side, COURT_HEIGHT);
        const Box box = arena->mode->box(&tallest);
        is_clear &= !box_overlaps_deeply(&ball, &box);
    }
    for (int i = 0; i < arena->piece_count && is_clear; i++)
        is_clear = !arena_piece_ever_overlaps(&arena->pieces[i], &ball);
    return is_clear;
}

/* The solids that neither move nor break: the court's top and bottom, in volley its ends, and such
   pieces. */
typedef struct {
    const Box *boxes[2 + SIDES + PIECE_LIMIT];
    int count;
} FixedSolids;

/* The narrowest place between two solids. */
typedef struct {
    double width;
    Vec2 middle;
} Passage;

/* Two boxes that are apart are nearest at a corner of one of them. */
static void narrow_to_corners(Passage *passage, const Box *box, const Box *other) {
    for (int i = 0; i < 4; i++) {
        const Vec2 corner = box_corner(box, i);
        const Gap gap = box_gap(other, corner);
        const double width = gap.distance - box->radius;
        if (width < passage->width)
            *passage = (Passage){width, vec2_step(corner, gap.normal, -box->radius - width / 2)};
    }
}

/* A set of the points of a grid over the court. A step between two neighbours cannot cross a solid
   without one of them being within half a step of it. */
enum {
    GRID_STEP = 5,
    COLUMNS = (int)COURT_WIDTH / GRID_STEP,
    ROWS = (int)COURT_HEIGHT / GRID_STEP
};
typedef struct {
    uint8_t bits[ROWS][COLUMNS / 8];
} Grid;

static bool grid_has(const Grid *grid, int x, int y) {
    return x >= 0 && x < COLUMNS && y >= 0 && y < ROWS && (grid->bits[y][x / 8] >> x % 8 & 1);
}

static void grid_add(Grid *grid, int x, int y) {
    grid->bits[y][x / 8] |= (uint8_t)(1 << x % 8);
}

static int grid_index(double place, int count) {
    return (int)real_clamp(place / GRID_STEP + 0.5, 0, count - 1);
}

static void add_solid(Grid *blocked, const Box *solid) {
    const Bounds bounds = box_bounds(solid);
    for (int y = grid_index(bounds.min.y - 1, ROWS); y <= grid_index(bounds.max.y + 1, ROWS); y++) {
        for (int x = grid_index(bounds.min.x - 1, COLUMNS);
             x <= grid_index(bounds.max.x + 1, COLUMNS); x++) {
            if (box_gap(solid, vec2(x * GRID_STEP, y * GRID_STEP)).distance <= GRID_STEP * 0.51)
                grid_add(blocked, x, y);
        }
    }
}

/* Floods the court from the serve point, sweeping forwards and backwards in turn. */
static void find_reachable(Grid *reached, Vec2 serve, const FixedSolids *solids) {
    Grid blocked = {0};
    for (int i = 0; i < solids->count; i++)
        add_solid(&blocked, solids->boxes[i]);
    grid_add(reached, grid_index(serve.x, COLUMNS), grid_index(serve.y, ROWS));
    for (bool has_grown = true, backwards = false; has_grown; backwards = !backwards) {
        has_grown = false;
        for (int i = 0; i < ROWS * COLUMNS; i++) {
            const int point = backwards ? ROWS * COLUMNS - 1 - i : i;
            const int x = point % COLUMNS;
            const int y = point / COLUMNS;
            if (!grid_has(reached, x, y) && !grid_has(&blocked, x, y) &&
                (grid_has(reached, x - 1, y) || grid_has(reached, x + 1, y) ||
                 grid_has(reached, x, y - 1) || grid_has(reached, x, y + 1))) {
                grid_add(reached, x, y);
                has_grown = true;
            }
        }
    }
}

/* Could the arena's own ball get here? A gap that a third solid fills, as in a curved wall, is no
   passage, and nor is the inside of a hollow shape. */
static bool is_open(const Arena *arena, const FixedSolids *solids, const Grid *reached, Vec2 at) {
    bool is_clear = at.x > 0 && at.x < COURT_WIDTH && at.y > 0 && at.y < COURT_HEIGHT &&
                    grid_has(reached, grid_index(at.x, COLUMNS), grid_index(at.y, ROWS));
    for (int i = 0; i < solids->count && is_clear; i++)
        is_clear = box_gap(solids->boxes[i], at).distance >= arena->own_ball_radius;
    return is_clear;
}

static double fit_passages(const Arena *arena, double radius) {
    FixedSolids solids = {{&arena->scenery.boxes[ID_EDGE], &arena->scenery.boxes[ID_EDGE + 1]}, 2};
    Grid reached = {0};
    for (int side = 0; side < SIDES && arena->mode->has_end_walls; side++)
        solids.boxes[solids.count++] = &arena->scenery.boxes[ID_END_WALL + side];
    for (const Piece *piece = arena->pieces; piece < arena->pieces + arena->piece_count; piece++) {
        if (piece->spin == 0 && piece->period == 0 && piece->hits == 0)
            solids.boxes[solids.count++] = &piece->box;
    }
    find_reachable(&reached, arena->serve, &solids);
    for (int i = 0; i < solids.count; i++) {
        for (int j = 0; j < i; j++) {
            Passage passage = {.width = HUGE_VAL};
            narrow_to_corners(&passage, solids.boxes[i], solids.boxes[j]);
            narrow_to_corners(&passage, solids.boxes[j], solids.boxes[i]);
            const double largest = PASSAGE_SHARE * passage.width / 2;
            if (largest < radius && !box_overlaps_deeply(solids.boxes[i], solids.boxes[j]) &&
                is_open(arena, &solids, &reached, passage.middle))
                radius = largest;
        }
    }
    return radius;
}

void large_ball_apply(Arena *arena, int growth) {
    const double own = arena->own_ball_radius;
    double radius = real_min(own + own * growth / 100, LARGE_BALL_LIMIT);
    if (radius > own)
        radius = fit_passages(arena, radius);
    while (radius > own && !can_serve(arena, radius))
        radius -= SHRINK_STEP;
    arena_set_ball_radius(arena, real_max(radius, own));
}

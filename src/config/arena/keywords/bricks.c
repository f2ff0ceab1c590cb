/* bricks at X Y size W H grid COLUMNS ROWS [gap G] [hits N] [bounce F] */
#include "config/arena/keywords.h"

static bool parse_bricks(Reader *reader, Arena *arena, Error *error) {
    static const PropertyId allowed[] = {PROPERTY_AT,  PROPERTY_SIZE, PROPERTY_GRID,
                                         PROPERTY_GAP, PROPERTY_HITS, PROPERTY_BOUNCE};
    PropertyValues values;
    Piece brick = {.kind = PIECE_BOX};
    if (!properties_read(reader, allowed, 6, 3, &values, error) ||
        !properties_apply(&values, &brick, error))
        return false;
    if (brick.hits == 0)
        brick.hits = 1;
    const Vec2 at = values.of[PROPERTY_AT];
    const Vec2 size = values.of[PROPERTY_SIZE];
    const Vec2 grid = values.of[PROPERTY_GRID];
    const double gap = values.of[PROPERTY_GAP].x;
    const Vec2 pitch = {(size.x + gap) / grid.x, (size.y + gap) / grid.y};
    const Vec2 half = {(pitch.x - gap) / 2, (pitch.y - gap) / 2};
    if (half.x <= 0 || half.y <= 0)
        return error_set(error, "size: %g by %g leaves no room for %g by %g bricks with gaps of %g",
                         size.x, size.y, grid.x, grid.y, gap);
    for (int row = 0; row < (int)grid.y; row++) {
        for (int column = 0; column < (int)grid.x; column++) {
            const Vec2 center = {at.x + (column - (grid.x - 1) / 2) * pitch.x,
                                 at.y + (row - (grid.y - 1) / 2) * pitch.y};
            brick.box = box_upright(center, half, 0);
            if (!keyword_add_piece(arena, brick, error))
                return false;
        }
    }
    return true;
}

const Keyword BRICKS_KEYWORD = {"bricks", true, parse_bricks};

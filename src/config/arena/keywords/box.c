/* box at X Y size W H [angle A] [spin S] [round R] [slide DX DY every S] [hits N] [bounce F] */
#include "config/arena/keywords.h"

static bool parse_box(Reader *reader, Arena *arena, Error *error) {
    static const PropertyId allowed[] = {PROPERTY_AT,    PROPERTY_SIZE,  PROPERTY_ANGLE,
                                         PROPERTY_SPIN,  PROPERTY_ROUND, PROPERTY_SLIDE,
                                         PROPERTY_EVERY, PROPERTY_HITS,  PROPERTY_BOUNCE};
    PropertyValues values;
    if (!properties_read(reader, allowed, 9, 2, &values, error))
        return false;
    const Box box = properties_box(&values);
    if (values.of[PROPERTY_SIZE].x == 0 && values.of[PROPERTY_SIZE].y == 0)
        return error_set(error, "size: a box needs a width or a height above 0");
    if (box.half.x < 0 || box.half.y < 0)
        return error_set(error, "round: at most half of the smaller size, which is %g",
                         real_min(values.of[PROPERTY_SIZE].x, values.of[PROPERTY_SIZE].y) / 2);
    Piece piece = {PIECE_BOX, box, .angle = trig_wrap(values.of[PROPERTY_ANGLE].x * DEGREE)};
    return properties_apply(&values, &piece, error) && keyword_add_piece(arena, piece, error);
}

const Keyword BOX_KEYWORD = {"box", true, parse_box};

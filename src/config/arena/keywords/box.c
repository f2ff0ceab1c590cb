/* box at X Y size W H [angle A] [spin S] [round R] */
#include "config/arena/keyword.h"

static bool parse_box(Reader *reader, Arena *arena, Error *error) {
    static const PropertyId allowed[] = {PROPERTY_AT, PROPERTY_SIZE, PROPERTY_ANGLE, PROPERTY_SPIN,
                                         PROPERTY_ROUND};
    Values values;
    if (!properties_read(reader, allowed, 5, 2, &values, error))
        return false;
    const Box box = properties_box(&values);
    if (values.of[PROPERTY_SIZE].x == 0 && values.of[PROPERTY_SIZE].y == 0)
        return error_set(error, "size: a box needs a width or a height above 0");
    if (box.half.x < 0 || box.half.y < 0)
        return error_set(error, "round: at most half of the smaller size, which is %g",
                         real_min(values.of[PROPERTY_SIZE].x, values.of[PROPERTY_SIZE].y) / 2);
    const double angle = trig_wrap(values.of[PROPERTY_ANGLE].x * DEGREE);
    return keyword_add_piece(
        arena, (Piece){PIECE_BOX, box, angle, .spin = values.of[PROPERTY_SPIN].x * DEGREE}, error);
}

const Keyword BOX_KEYWORD = {"box", true, parse_box};

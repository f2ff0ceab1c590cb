/* circle at X Y radius R */
#include "config/arena/keyword.h"

static bool parse_circle(Reader *reader, Arena *arena, Error *error) {
    static const PropertyId allowed[] = {PROPERTY_AT, PROPERTY_RADIUS};
    Values values;
    if (!properties_read(reader, allowed, 2, 2, &values, error))
        return false;
    if (values.of[PROPERTY_RADIUS].x == 0)
        return error_set(error, "radius: it must be above 0");
    const Box box = box_disc(values.of[PROPERTY_AT], values.of[PROPERTY_RADIUS].x);
    return keyword_add_piece(arena, (Piece){.kind = PIECE_CIRCLE, .box = box}, error);
}

const Keyword CIRCLE_KEYWORD = {"circle", true, parse_circle};

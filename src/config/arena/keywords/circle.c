/* circle at X Y radius R [slide DX DY every S] [hits N] [bounce F] */
#include "config/arena/keywords.h"

static bool parse_circle(Reader *reader, Arena *arena, Error *error) {
    static const PropertyId allowed[] = {PROPERTY_AT,    PROPERTY_RADIUS, PROPERTY_SLIDE,
                                         PROPERTY_EVERY, PROPERTY_HITS,   PROPERTY_BOUNCE};
    PropertyValues values;
    if (!properties_read(reader, allowed, 6, 2, &values, error))
        return false;
    if (values.of[PROPERTY_RADIUS].x == 0)
        return error_set(error, "radius: it must be above 0");
    const Box box = box_disc(values.of[PROPERTY_AT], values.of[PROPERTY_RADIUS].x);
    Piece piece = {.kind = PIECE_CIRCLE, .box = box};
    return properties_apply(&values, &piece, error) && keyword_add_piece(arena, piece, error);
}

const Keyword CIRCLE_KEYWORD = {"circle", true, parse_circle};

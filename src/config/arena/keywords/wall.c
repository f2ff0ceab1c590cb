/* wall X Y X Y ... [bounce F] */
#include "config/arena/keywords.h"

static bool parse_wall(Reader *reader, Arena *arena, Error *error) {
    static const PropertyId allowed[] = {PROPERTY_BOUNCE};
    const int first = arena->piece_count;
    Ground line;
    PropertyValues values;
    if (!keyword_add_chain(reader, arena, PIECE_WALL, &line, error) ||
        !properties_read(reader, allowed, 1, 0, &values, error))
        return false;
    for (int i = first; i < arena->piece_count; i++)
        arena->pieces[i].bounce = values.of[PROPERTY_BOUNCE].x;
    return true;
}

const Keyword WALL_KEYWORD = {"wall", true, parse_wall};

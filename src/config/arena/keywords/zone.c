/* zone at X Y size W H [push DX DY] [angle A] */
#include "config/arena/keywords.h"

static bool parse_zone(Reader *reader, Arena *arena, Error *error) {
    static const PropertyId allowed[] = {PROPERTY_AT, PROPERTY_SIZE, PROPERTY_PUSH, PROPERTY_ANGLE};
    PropertyValues values;
    if (!properties_read(reader, allowed, 4, 2, &values, error))
        return false;
    const Box box = properties_box(&values);
    return arena_add_zone(arena, &box, values.of[PROPERTY_PUSH]) ||
           error_set(error, "too many zones; the limit is %d", ZONE_LIMIT);
}

const Keyword ZONE_KEYWORD = {"zone", true, parse_zone};

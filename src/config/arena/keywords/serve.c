/* serve at X Y */
#include "config/arena/keywords.h"

static bool parse_serve(Reader *reader, Arena *arena, Error *error) {
    static const PropertyId allowed[] = {PROPERTY_AT};
    PropertyValues values;
    if (!properties_read(reader, allowed, 1, 1, &values, error))
        return false;
    arena->serve = values.of[PROPERTY_AT];
    return true;
}

const Keyword SERVE_KEYWORD = {"serve", false, parse_serve};

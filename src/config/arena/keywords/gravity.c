/* gravity N */
#include "config/arena/keywords.h"

static bool parse_gravity(Reader *reader, Arena *arena, Error *error) {
    return reader_number(reader, "gravity", (Range){0, 2e4, false}, UNIT_ACCELERATION,
                         &arena->gravity, error);
}

const Keyword GRAVITY_KEYWORD = {"gravity", false, parse_gravity};

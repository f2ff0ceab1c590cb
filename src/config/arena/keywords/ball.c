/* ball radius R */
#include "config/arena/keywords.h"

static bool parse_ball(Reader *reader, Arena *arena, Error *error) {
    double radius = 0;
    if (!words_equal(reader_name(reader), "radius"))
        return error_set(error, "expected 'radius', as in 'ball radius 30'");
    if (!reader_number(reader, "radius", (Range){4, 40, false}, UNIT_LENGTH, &radius, error))
        return false;
    arena_set_ball_radius(arena, radius);
    return true;
}

const Keyword BALL_KEYWORD = {"ball", false, parse_ball};

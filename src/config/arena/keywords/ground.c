/* ground X Y X Y ... */
#include "config/arena/keywords.h"

static bool parse_ground(Reader *reader, Arena *arena, Error *error) {
    Ground *ground = &arena->ground;
    if (!keyword_add_chain(reader, arena, PIECE_GROUND, ground, error))
        return false;
    for (int i = 0; i < ground->count; i++) {
        const Vec2 point = ground->points[i];
        if (i > 0 && point.x < ground->points[i - 1].x + 1e-3)
            return error_set(error, "ground goes left to right, but x = %g follows x = %g", point.x,
                             ground->points[i - 1].x);
        if (point.y < 0 || point.y > COURT_HEIGHT)
            return error_set(error, "ground: y = %g is outside the court, 0 to 900", point.y);
    }
    if (ground->points[0].x > 0 || ground->points[ground->count - 1].x < COURT_WIDTH)
        return error_set(error, "ground must span the court's whole width, from x = 0 to x = 1600");
    return true;
}

const Keyword GROUND_KEYWORD = {"ground", false, parse_ground};

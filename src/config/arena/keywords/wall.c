/* wall X Y X Y ... */
#include "config/arena/keyword.h"

static bool parse_wall(Reader *reader, Arena *arena, Error *error) {
    Ground line;
    return keyword_add_chain(reader, arena, PIECE_WALL, &line, error);
}

const Keyword WALL_KEYWORD = {"wall", true, parse_wall};

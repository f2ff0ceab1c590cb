/* look NAME */
#include "config/arena/keywords.h"

static bool parse_look(Reader *reader, Arena *arena, Error *error) {
    int id = 0;
    if (!reader_choose(reader, LOOK_NAMES, "look", &id, error))
        return false;
    arena->look = (LookId)id;
    return true;
}

const Keyword LOOK_KEYWORD = {"look", false, parse_look};

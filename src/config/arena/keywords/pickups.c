/* pickups KIND ... */
#include "config/arena/keywords.h"
#include "config/pickup_list.h"

static bool parse_pickups(Reader *reader, Arena *arena, Error *error) {
    do {
        if (!pickup_list_add_name(reader_name(reader), &arena->pickups, error))
            return false;
    } while (reader_has_word(reader));
    return true;
}

const Keyword PICKUPS_KEYWORD = {"pickups", false, parse_pickups};

/* mode NAME */
#include "config/arena/keywords.h"
#include "game/modes/mode_table.h"

static bool parse_mode(Reader *reader, Arena *arena, Error *error) {
    const char *names[MODE_COUNT + 1] = {NULL};
    int id = 0;
    for (int i = 0; i < MODE_COUNT; i++)
        names[i] = mode_at((ModeId)i)->name;
    if (!reader_choose(reader, names, "mode", &id, error))
        return false;
    arena->mode = mode_at((ModeId)id);
    return true;
}

const Keyword MODE_KEYWORD = {"mode", false, parse_mode};

/* pickups KIND ... */
#include "config/arena/keyword.h"
#include "game/pickups/table.h"

static bool parse_pickups(Reader *reader, Arena *arena, Error *error) {
    const char *kinds[PICKUP_KINDS + 1] = {NULL};
    bool offered[PICKUP_KINDS] = {false};
    for (int kind = 0; kind < PICKUP_KINDS; kind++)
        kinds[kind] = pickup_at((PickupKind)kind)->name;
    do {
        int kind = 0;
        if (!words_choose(reader_has_word(reader) ? reader_word(reader) : "", kinds, "pickup",
                          &kind, error))
            return false;
        offered[kind] = true;
    } while (reader_has_word(reader));
    for (int kind = 0; kind < PICKUP_KINDS; kind++) {
        if (offered[kind])
            arena->pickups[arena->pickup_count++] = (PickupKind)kind;
    }
    return true;
}

const Keyword PICKUPS_KEYWORD = {"pickups", false, parse_pickups};

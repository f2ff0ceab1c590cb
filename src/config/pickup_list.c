#include "config/pickup_list.h"

#include "config/reader.h"
#include "game/pickup_kind.h"

#include <string.h>

bool pickup_list_add_name(const char *word, PickupSet *set, Error *error) {
    const char *names[PICKUP_KINDS + 1] = {NULL};
    int kind = 0;
    for (int i = 0; i < PICKUP_KINDS; i++)
        names[i] = pickup_at((PickupKind)i)->name;
    if (!words_choose(word, names, "pickup", &kind, error))
        return false;
    *set |= pickup_bit(kind);
    return true;
}

bool pickup_list_parse(const char *text, int *value, Error *error) {
    PickupSet set = 0;
    if (words_equal(text, "arena") || words_equal(text, "none")) {
        *value = words_equal(text, "none") ? 0 : PICKUPS_OF_ARENA;
        return true;
    }
    do {
        char word[64] = {0};
        text += reader_gap_length(text);
        const size_t length = reader_word_length(text);
        memcpy(word, text,
               utf8_prefix_length(text, length < sizeof word ? length : sizeof word - 1));
        if (!pickup_list_add_name(word, &set, error))
            return error_append(error, ", joined by commas; or none");
        text += length;
    } while (text[reader_gap_length(text)] != '\0');
    *value = (int)set;
    return true;
}

void pickup_list_format(int value, char *out, size_t size) {
    size_t used = 0;
    (void)snprintf(out, size, "%s", value == PICKUPS_OF_ARENA ? "arena" : "none");
    for (int kind = 0; kind < PICKUP_KINDS && value > 0 && used < size; kind++) {
        if ((PickupSet)value & pickup_bit(kind))
            used += (size_t)snprintf(out + used, size - used, "%s%s", used > 0 ? "," : "",
                                     pickup_at((PickupKind)kind)->name);
    }
}

#include "app/screens/arena_picker.h"

#include "config/arena/file.h"

void picker_refresh(ArenaPicker *picker) {
    const bool empty = picker->shelf.count == 0;
    for (const char *const *name = arena_names(); *name && empty; name++)
        shelf_read(&picker->shelf, *name);
    shelf_read(&picker->shelf, picker->options->values->rules.arena);
}

int picker_chosen(const ArenaPicker *picker) {
    return shelf_find(&picker->shelf, picker->options->values->rules.arena);
}

static bool suits(const ArenaPicker *picker, int entry, ModeId mode) {
    return entry < picker->shelf.count && picker->shelf.entries[entry].arena.mode->id == mode;
}

/* How many before this entry suit the chosen way. */
static int place_of(const ArenaPicker *picker, int entry) {
    int count = 0;
    for (int i = 0; i < entry; i++)
        count += suits(picker, i, picker->options->arena->mode->id);
    return count;
}

int picker_count(const ArenaPicker *picker) {
    return place_of(picker, picker->shelf.count);
}

int picker_entry(const ArenaPicker *picker, int place) {
    for (int i = 0; i < picker->shelf.count; i++) {
        if (suits(picker, i, picker->options->arena->mode->id) && place-- == 0)
            return i;
    }
    return -1;
}

bool picker_choose(ArenaPicker *picker, int entry) {
    const char *source = picker->shelf.entries[entry].source;
    const bool loaded = user_options_choose_arena(picker->options, source);
    shelf_read(&picker->shelf, source); /* a file may have changed */
    picker->browsing &= !loaded;
    return loaded;
}

void picker_choose_way(ArenaPicker *picker, int way) {
    const ModeId mode = WAYS[way].mode;
    picker->last[way_of(picker->options->arena->mode)] = SDL_max(picker_chosen(picker), 0);
    if (picker->options->arena->mode->id == mode ||
        (suits(picker, picker->last[way], mode) && picker_choose(picker, picker->last[way])))
        return;
    for (int i = 0; i < picker->shelf.count; i++) {
        if (suits(picker, i, mode) && picker_choose(picker, i))
            return;
    }
}

void picker_step(ArenaPicker *picker, int step) {
    const int count = picker->shelf.count;
    const int from = picker_chosen(picker);
    for (int i = 1; i < count; i++) {
        const int entry = (from + count + i * step) % count;
        if (suits(picker, entry, picker->options->arena->mode->id) && picker_choose(picker, entry))
            return;
    }
}

int picker_first_shown(ArenaPicker *picker, int length) {
    const int chosen = place_of(picker, picker_chosen(picker));
    if (!picker->browsing)
        picker->first = SDL_clamp(picker->first, chosen - length + 1, chosen);
    picker->first = SDL_clamp(picker->first, 0, SDL_max(picker_count(picker) - length, 0));
    return picker->first;
}

void picker_turn_page(ArenaPicker *picker, int length) {
    picker->first = picker->first + length < picker_count(picker) ? picker->first + length : 0;
    picker->browsing = true;
}

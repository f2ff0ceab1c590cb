#include "app/screens/title/arena_picker.h"

void picker_refresh(ArenaPicker *picker) {
    UserOptions *options = picker->options;
    Shelf *shelf = &picker->shelf;
    shelf_free(shelf);
    user_options_list_arenas(options, &shelf->list);
    user_options_keep_arena_file(options);
    shelf_stock(shelf);
    picker->chosen = shelf_find(shelf, options->values->rules.arena);
    picker->browsing = false;
    if (picker->chosen >= 0) /* it has been read, and can be played even if it came by a pipe */
        shelf->entries[picker->chosen].mode = options->arena->mode;
}

void picker_reload(ArenaPicker *picker) {
    char source[PATH_SIZE];
    const bool was_broken = picker_broken(picker) != NULL;
    SDL_strlcpy(source, was_broken ? picker_broken(picker)->source : "", sizeof source);
    if (!was_broken)
        user_options_reload_arena(picker->options);
    picker_refresh(picker);
    if (was_broken && shelf_find(&picker->shelf, source) >= 0)
        picker_choose(picker, shelf_find(&picker->shelf, source));
}

int picker_chosen(const ArenaPicker *picker) {
    return picker->chosen;
}

const ShelfEntry *picker_broken(const ArenaPicker *picker) {
    const ShelfEntry *entry = picker->chosen >= 0 ? &picker->shelf.entries[picker->chosen] : NULL;
    return entry && !entry->mode ? entry : NULL;
}

bool picker_refuses(const ArenaPicker *picker) {
    const ShelfEntry *broken = picker_broken(picker);
    if (broken)
        notice_show(picker->options->notice, broken->trouble);
    return broken != NULL;
}

/* Nobody knows what a broken arena is for, so it is listed with every way. */
static bool suits(const ArenaPicker *picker, int entry, ModeId mode) {
    const ShelfEntry *entries = picker->shelf.entries;
    return entry < picker->shelf.count && (!entries[entry].mode || entries[entry].mode->id == mode);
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
    const bool good = shelf_read(&picker->shelf, entry); /* a file may have changed */
    if (good && !user_options_choose_arena(picker->options, picker->shelf.entries[entry].source))
        return false;
    picker->chosen = entry;
    picker->browsing = false;
    return good;
}

int picker_way(const ArenaPicker *picker) {
    return way_of(picker->options->arena->mode, (RuleSetId)picker->options->values->rules.set);
}

static bool choose_if_it_suits(ArenaPicker *picker, int entry, ModeId mode) {
    return entry >= 0 && suits(picker, entry, mode) && picker_choose(picker, entry);
}

/* An arena goes along to the new way if it can, unless it is only the old way's home. */
void picker_choose_way(ArenaPicker *picker, int way) {
    const Way *to = &WAYS[way];
    const int from = picker_way(picker);
    const int chosen = picker_chosen(picker);
    if (way == from)
        return;
    SDL_strlcpy(picker->left_in[from], picker->options->values->rules.arena, PATH_SIZE);
    user_options_set(picker->options, OPTION_RULES, to->set);
    if (WAYS[from].mode == to->mode && chosen != shelf_find(&picker->shelf, WAYS[from].home))
        return;
    if (!to->resumes || !*picker->left_in[way] ||
        !choose_if_it_suits(picker, shelf_find(&picker->shelf, picker->left_in[way]), to->mode))
        choose_if_it_suits(picker, shelf_find(&picker->shelf, to->home), to->mode);
}

void picker_step(ArenaPicker *picker, int step) {
    const int count = picker->shelf.count;
    const int from = picker_chosen(picker);
    for (int i = 1; i < count; i++) {
        const int entry = (from + count + i * step) % count;
        if (suits(picker, entry, picker->options->arena->mode->id)) {
            picker_choose(picker, entry);
            return;
        }
    }
}

void picker_step_past_broken(ArenaPicker *picker, int step) {
    picker_step(picker, step);
    for (int left = picker_count(picker); left > 0 && picker_broken(picker); left--)
        picker_step(picker, step);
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

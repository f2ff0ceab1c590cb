#include "app/common/arena_picker.h"

const GameType GAME_TYPES[GAME_TYPE_COUNT] = {
    {"Classic", "two paddles, one ball", MODE_PONG, RULES_CLASSIC, "classic", true},
    {"Smash", "catch it, aim it, faster every time", MODE_PONG, RULES_SMASH, "furnace", false},
    {"Volley", "run, jump, keep it off your ground", MODE_VOLLEY, RULES_CLASSIC, "beach", true},
};

int game_type_of(const Mode *mode, RuleSetId set) {
    int found = -1;
    for (int game_type = 0; game_type < GAME_TYPE_COUNT; game_type++) {
        if (GAME_TYPES[game_type].mode == mode->id &&
            (found < 0 || GAME_TYPES[game_type].set == set))
            found = game_type;
    }
    return found < 0 ? 0 : found;
}

void picker_refresh(ArenaPicker *picker) {
    UserOptions *options = picker->options;
    ArenaCatalog *catalog = &picker->catalog;
    catalog_free(catalog);
    user_options_list_arenas(options, &catalog->list);
    user_options_save_arena_path(options);
    catalog_load(catalog);
    picker->chosen = catalog_find(catalog, options->values->rules.arena);
    picker->is_paging = false;
    if (picker->chosen >= 0) /* the arena is already loaded, though a pipe cannot be read twice */
        catalog->entries[picker->chosen].mode = options->arena->mode;
}

void picker_reload(ArenaPicker *picker) {
    char source[PATH_SIZE];
    const bool was_broken = picker_broken(picker) != NULL;
    SDL_strlcpy(source, was_broken ? picker_broken(picker)->source : "", sizeof source);
    if (!was_broken)
        user_options_reload_arena(picker->options);
    picker_refresh(picker);
    if (was_broken && catalog_find(&picker->catalog, source) >= 0)
        picker_choose(picker, catalog_find(&picker->catalog, source));
}

const CatalogEntry *picker_broken(const ArenaPicker *picker) {
    if (picker->chosen < 0 || picker->chosen >= picker->catalog.count)
        return NULL;
    const CatalogEntry *entry = &picker->catalog.entries[picker->chosen];
    return entry->mode ? NULL : entry;
}

bool picker_warn_if_broken(const ArenaPicker *picker) {
    const CatalogEntry *broken = picker_broken(picker);
    if (broken)
        notice_show(picker->options->notice, broken->error);
    return broken != NULL;
}

/* A broken arena's mode is unknown, so it is listed under every game type. */
static bool suits(const ArenaPicker *picker, int entry, ModeId mode) {
    const CatalogEntry *entries = picker->catalog.entries;
    return entry < picker->catalog.count &&
           (!entries[entry].mode || entries[entry].mode->id == mode);
}

/* How many entries before this one suit the chosen game type. */
static int position_of(const ArenaPicker *picker, int entry) {
    int count = 0;
    for (int i = 0; i < entry; i++)
        count += suits(picker, i, picker->options->arena->mode->id);
    return count;
}

int picker_count(const ArenaPicker *picker) {
    return position_of(picker, picker->catalog.count);
}

int picker_entry(const ArenaPicker *picker, int position) {
    for (int i = 0; i < picker->catalog.count; i++) {
        if (suits(picker, i, picker->options->arena->mode->id) && position-- == 0)
            return i;
    }
    return -1;
}

bool picker_choose(ArenaPicker *picker, int entry) {
    const bool good = catalog_read(&picker->catalog, entry); /* a file may have changed */
    if (good && !user_options_choose_arena(picker->options, picker->catalog.entries[entry].source))
        return false;
    picker->chosen = entry;
    picker->is_paging = false;
    return good;
}

int picker_game_type(const ArenaPicker *picker) {
    return game_type_of(picker->options->arena->mode,
                        (RuleSetId)picker->options->values->rules.set);
}

static bool choose_if_it_suits(ArenaPicker *picker, int entry, ModeId mode) {
    return entry >= 0 && suits(picker, entry, mode) && picker_choose(picker, entry);
}

/* The arena is kept if it suits the new type, unless it is just the old type's default. */
void picker_choose_game_type(ArenaPicker *picker, int game_type) {
    const GameType *to = &GAME_TYPES[game_type];
    const int from = picker_game_type(picker);
    const int chosen = picker->chosen;
    if (game_type == from)
        return;
    SDL_strlcpy(picker->last_arena[from], picker->options->values->rules.arena, PATH_SIZE);
    user_options_set(picker->options, OPTION_RULES, to->set);
    if (GAME_TYPES[from].mode == to->mode &&
        chosen != catalog_find(&picker->catalog, GAME_TYPES[from].default_arena))
        return;
    if (!to->remembers_arena || !*picker->last_arena[game_type] ||
        !choose_if_it_suits(picker, catalog_find(&picker->catalog, picker->last_arena[game_type]),
                            to->mode))
        choose_if_it_suits(picker, catalog_find(&picker->catalog, to->default_arena), to->mode);
}

void picker_step(ArenaPicker *picker, int step) {
    const int count = picker->catalog.count;
    const int from = picker->chosen;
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
    const int chosen = position_of(picker, picker->chosen);
    if (!picker->is_paging)
        picker->first_shown = SDL_clamp(picker->first_shown, chosen - length + 1, chosen);
    picker->first_shown =
        SDL_clamp(picker->first_shown, 0, SDL_max(picker_count(picker) - length, 0));
    return picker->first_shown;
}

void picker_turn_page(ArenaPicker *picker, int length) {
    picker->first_shown =
        picker->first_shown + length < picker_count(picker) ? picker->first_shown + length : 0;
    picker->is_paging = true;
}

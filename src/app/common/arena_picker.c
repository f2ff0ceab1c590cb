#include "app/common/arena_picker.h"

#include "game/session.h"
#include "view/draw/text.h"

#include <string.h>

const GameType GAME_TYPES[GAME_TYPE_COUNT] = {
    {TR_MARK("Classic"), TR_MARK("two paddles, one ball"), MODE_PONG, RULES_CLASSIC, "classic",
     true},
    {TR_MARK("Smash"), TR_MARK("catch it, aim it, faster every time"), MODE_PONG, RULES_SMASH,
     "furnace", false},
    {TR_MARK("Volley"), TR_MARK("run, jump, keep it off your ground"), MODE_VOLLEY, RULES_CLASSIC,
     "beach", true},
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

void thumbnail_load(Thumbnail *thumbnail, const char *name_or_path) {
    Options defaults;
    Session session;
    Error ignored;
    if (!arena_load_regular(name_or_path, &thumbnail->arena, &ignored))
        arena_init(&thumbnail->arena, mode_at(MODE_PONG));
    thumbnail->flicker = flicker_of_arena(&thumbnail->arena, 1);
    options_init(&defaults);
    session_init(&session,
                 &(MatchSetup){.arena = &thumbnail->arena, .rules = options_rules(&defaults)});
    picture_take(&thumbnail->picture, &session.match, &thumbnail->arena);
}

bool arena_is_a_built_in(const Arena *arena) {
    static Arena namesake; /* kept, as a screen asks about one arena in every frame */
    Error ignored;
    if (arena_name_is_built_in(arena->name) && strcmp(namesake.name, arena->name) != 0)
        (void)arena_load(arena->name, &namesake, &ignored);
    return *arena->text && strcmp(namesake.text, arena->text) == 0;
}

const char *arena_tr(const Arena *arena, const char *line) {
    return arena_is_a_built_in(arena) ? tr(line) : line;
}

/* Returns the entry's mode as its file has it now, or NULL with the reason in `error`. */
static const Mode *read_mode(ArenaPicker *picker, int entry, Error *error) {
    static Arena arena; /* too large for a small stack */
    SDL_zeroa(picker->pictured);
    picker->modes[entry] =
        arena_load_regular(picker->arenas.paths[entry], &arena, error) ? arena.mode : NULL;
    return picker->modes[entry];
}

static int find(const ArenaPicker *picker, const char *name_or_path) {
    const int entry = arena_list_find(&picker->arenas, name_or_path);
    return entry < picker->arenas.count ? entry : -1;
}

void picker_refresh(ArenaPicker *picker) {
    UserOptions *options = picker->options;
    Error error;
    if (!arena_list_read(&picker->arenas, options->folder, &error))
        notice_warn(options->notice, &error);
    arena_recent_add_to_list(options->values->prefs.arena_files, &picker->arenas);
    path_list_shorten(&picker->arenas, PICKER_LIMIT - 1);
    arena_list_add(&picker->arenas, options->values->rules.arena);
    user_options_save_arena_path(options);
    for (int i = 0; i < picker->arenas.count; i++)
        read_mode(picker, i, &error);
    picker->chosen = find(picker, options->values->rules.arena);
    picker->is_paging = false;
    if (picker->chosen >= 0) /* the arena is already loaded, though a pipe cannot be read twice */
        picker->modes[picker->chosen] = options->arena->mode;
}

void picker_reload(ArenaPicker *picker) {
    char broken[PATH_SIZE] = "";
    if (picker_broken(picker))
        SDL_strlcpy(broken, picker_broken(picker), sizeof broken);
    else
        user_options_reload_arena(picker->options);
    picker_refresh(picker);
    if (*broken && find(picker, broken) >= 0)
        picker_choose(picker, find(picker, broken));
}

const char *picker_broken(const ArenaPicker *picker) {
    const int entry = picker->chosen;
    return entry >= 0 && entry < picker->arenas.count && !picker->modes[entry]
               ? picker->arenas.paths[entry]
               : NULL;
}

bool picker_warn_if_broken(const ArenaPicker *picker) {
    if (picker_broken(picker))
        notice_warn(picker->options->notice, &picker->error);
    return picker_broken(picker) != NULL;
}

/* A broken arena's mode is unknown, so it is listed under every game type. */
static bool suits(const ArenaPicker *picker, int entry, ModeId mode) {
    return !picker->modes[entry] || picker->modes[entry]->id == mode;
}

/* How many entries before this one suit the chosen game type. */
static int position_of(const ArenaPicker *picker, int entry) {
    int count = 0;
    for (int i = 0; i < entry; i++)
        count += suits(picker, i, picker->options->arena->mode->id);
    return count;
}

int picker_count(const ArenaPicker *picker) {
    return position_of(picker, picker->arenas.count);
}

int picker_entry(const ArenaPicker *picker, int position) {
    for (int i = 0; i < picker->arenas.count; i++) {
        if (suits(picker, i, picker->options->arena->mode->id) && position-- == 0)
            return i;
    }
    return -1;
}

const Thumbnail *picker_thumbnail(ArenaPicker *picker, int entry) {
    const int slot = position_of(picker, entry) % THUMBNAIL_LIMIT;
    if (picker->pictured[slot] != picker->arenas.paths[entry])
        thumbnail_load(&picker->thumbnails[slot], picker->arenas.paths[entry]);
    picker->pictured[slot] = picker->arenas.paths[entry];
    return &picker->thumbnails[slot];
}

bool picker_choose(ArenaPicker *picker, int entry) {
    const bool good = read_mode(picker, entry, &picker->error); /* a file may have changed */
    if (good && !user_options_choose_arena(picker->options, picker->arenas.paths[entry]))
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
    if (GAME_TYPES[from].mode == to->mode && chosen != find(picker, GAME_TYPES[from].default_arena))
        return;
    if (!to->remembers_arena || !*picker->last_arena[game_type] ||
        !choose_if_it_suits(picker, find(picker, picker->last_arena[game_type]), to->mode))
        choose_if_it_suits(picker, find(picker, to->default_arena), to->mode);
}

void picker_step_game_type(ArenaPicker *picker, int step) {
    picker_choose_game_type(picker,
                            (picker_game_type(picker) + step + GAME_TYPE_COUNT) % GAME_TYPE_COUNT);
}

void picker_step(ArenaPicker *picker, int step) {
    const int count = picker->arenas.count;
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

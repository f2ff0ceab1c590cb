#include "app/common/user_options.h"

#include "app/system/language.h"
#include "app/system/platform.h"
#include "config/arena/folder.h"
#include "config/options.h"
#include "config/settings.h"
#include "os/files.h"

#include <assert.h>

const Theme *preferences_theme(const Preferences *prefs) {
    if (prefs->high_contrast)
        return prefs->theme == THEME_1972 ? &ARCADE_CONTRAST_THEME : &CONTRAST_THEME;
    return prefs->theme == THEME_1972 ? &ARCADE_THEME : &DEFAULT_THEME;
}

void user_options_apply_language(UserOptions *options) {
    static const char *const words =
        TR_MARK("Your language did not load. The game is in English until it does");
    const bool lacked = options->lacks_language;
    options->lacks_language = !language_use(options->values->prefs.language);
    if (options->lacks_language && !lacked)
        notice_show(options->notice, tr(words));
    else if (!options->lacks_language && SDL_strcmp(options->notice->text, words) == 0)
        notice_hide(options->notice);
}

static void apply_preferences(UserOptions *options) {
    const Preferences *prefs = &options->values->prefs;
    options->sound->settings =
        (SoundSettings){prefs->volume / 100, prefs->mute, preferences_theme(prefs)->arcade};
    user_options_apply_language(options);
}

static const double SPEEDS[] = {200,  300,  400,  500,  600, 700, 800, 900, 1000, 1200, 1400,
                                1600, 2000, 3000, 5000, 1e4, 1e5, 1e6, 1e7, 1e8,  1e9,  -1};
static const double POINTS[] = {0, 1, 3, 5, 7, 11, 15, 21, -1};
static const double SIZES[] = {40, 60, 80, 100, 120, 140, 160, 200, 240, 300, 400, 600, 900, -1};
static const double SPEEDUPS[] = {0, 2, 4, 6, 8, 10, 15, 20, 50, 100, -1};
static const double WARNINGS[] = {0, 0.5, 0.65, 0.8, DEFAULT_WARNING, 1.2, 1.5, 2, 3, -1};
static const double PERCENTS[] = {0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, -1};
static const double ENLARGEMENTS[] = {100, 125, 150, 175, 200, -1};

/* The values that a menu offers for each of its numbers, in rising order, ended by -1. */
static const double *const STEPS[OPTION_COUNT] = {
    [OPTION_BALL_SPEED] = SPEEDS,      [OPTION_POINTS] = POINTS,
    [OPTION_P1_PADDLE_SIZE] = SIZES,   [OPTION_P2_PADDLE_SIZE] = SIZES,
    [OPTION_SPEEDUP] = SPEEDUPS,       [OPTION_VOLUME] = PERCENTS,
    [OPTION_WARNING] = WARNINGS,       [OPTION_TEXT_SIZE] = ENLARGEMENTS,
    [OPTION_BALL_SIZE] = ENLARGEMENTS, [OPTION_GAME_SPEED] = PERCENTS,
};

static bool arena_is_built_in(const UserOptions *options) {
    return arena_name_is_built_in(options->values->rules.arena);
}

static void add_recent_arena(UserOptions *options, const char *name_or_path) {
    if (arena_recent_add(options->values->prefs.arena_files, options->folder, name_or_path))
        options->has_new_files = true;
}

void user_options_init(UserOptions *options, Invocation *invocation, Window *window, Sound *sound,
                       Notice *notice) {
    *options =
        (UserOptions){&invocation->options,         &invocation->arena, window, sound, notice,
                      .folder = &invocation->folder};
    /* Choosing another arena overwrites the saved one, so add its path to the recent files. */
    char in_folder[PATH_SIZE];
    Error ignored;
    if (os_file_kind(invocation->saved_arena) != FILE_IS_MISSING ||
        arena_folder_look_up(options->folder, invocation->saved_arena, in_folder, &ignored) == 0)
        add_recent_arena(options, invocation->saved_arena);
    add_recent_arena(options, options->values->rules.arena);
    apply_preferences(options);
}

static bool changes_the_game(OptionSet changed) {
    for (int id = 0; id < OPTION_COUNT; id++) {
        if ((changed & option_bit(id)) && (id == OPTION_ARENA || option_is_game_setting(id)))
            return true;
    }
    return false;
}

void user_options_save(UserOptions *options, OptionSet changed) {
    const char *path = options->values->run.config;
    Error error;
    options->unsaved |= changed;
    if (*path == '\0')
        error_set(&error, "there is no folder for them");
    else if (settings_save(path, options->values, options->unsaved, &error))
        options->unsaved = 0;
    if (options->unsaved) {
        explain_failed_save(&error);
        error_prefix(&error, "Settings last only for now; they could not be saved: ");
        notice_warn(options->notice, &error);
    } else if (changes_the_game(changed)) {
        platform_forget_link();
    }
}

double user_options_value(const UserOptions *options, int id) {
    if (id == OPTION_P1_PADDLE_SIZE || id == OPTION_P2_PADDLE_SIZE)
        return options_paddle_size(options->values, id == OPTION_P1_PADDLE_SIZE ? 0 : 1);
    return options_number(options->values, id);
}

void user_options_set(UserOptions *options, int id, double value) {
    if (user_options_value(options, id) == value)
        return;
    options_set_number(options->values, id, value);
    user_options_save(options, option_bit(id));
}

bool user_options_suggest(UserOptions *options, int id, bool is_on) {
    if (options_given(options->values, id) || (options_number(options->values, id) != 0) == is_on)
        return false;
    options_set_number(options->values, id, is_on);
    options->values->given &= ~option_bit(id);
    return true;
}

/* Steps through these values in turn: the arena's own pickups, all, each kind alone, and none. */
static int stepped_pickups(int value, int step) {
    enum { COUNT = PICKUP_KINDS + 3 };
    int stops[COUNT] = {PICKUPS_OF_ARENA, PICKUPS_ALL};
    int now = COUNT - 1;
    for (int kind = 0; kind < PICKUP_KINDS; kind++)
        stops[2 + kind] = (int)pickup_bit(kind);
    while (now > 0 && stops[now] != value)
        now--;
    return stops[(now + step + COUNT) % COUNT];
}

static double stepped(int id, double value, int step) {
    const Option *option = option_at(id);
    if (option->kind == VALUE_SWITCH)
        return value == 0;
    if (option->kind == VALUE_PICKUPS)
        return stepped_pickups((int)value, step);
    if (option->kind == VALUE_CHOICE) {
        int count = 1;
        while (option->choices[count])
            count++;
        return ((int)value + step + count) % count;
    }
    assert(STEPS[id]);
    double next = value;
    for (const double *stop = STEPS[id]; *stop >= 0; stop++) {
        if (step < 0 ? *stop < value : (*stop > value && next == value))
            next = *stop;
    }
    return real_clamp(next, option->range.low, option->range.high);
}

void user_options_step(UserOptions *options, int id, int step) {
    const Preferences *prefs = &options->values->prefs;
    const double value = user_options_value(options, id);
    const double next = stepped(id, value, step);
    if (next == value)
        return;
    if (id == OPTION_FULLSCREEN && platform_fullscreen_refusal()) {
        notice_show(options->notice, tr(platform_fullscreen_refusal()));
        return;
    }
    options_set_number(options->values, id, next);
    apply_preferences(options);
    if (id == OPTION_FULLSCREEN)
        window_set_fullscreen(options->window, prefs->fullscreen);
    user_options_save(options, option_bit(id));
}

bool user_options_load_arena(UserOptions *options, const char *name_or_path) {
    Arena *arena = SDL_malloc(sizeof *arena);
    Error error;
    error_set(&error, "Out of memory");
    const bool loaded =
        arena &&
        arena_load_regular_and_warn(name_or_path, arena,
                                    (WarningSink){notice_warn, options->notice}, &error) &&
        options_set(options->values, OPTION_ARENA, name_or_path, &error);
    if (loaded)
        *options->arena = *arena;
    else
        notice_format(options->notice, "%.*s%s", (int)(os_file_name(name_or_path) - name_or_path),
                      name_or_path, error_translate(&error).text);
    SDL_free(arena);
    return loaded;
}

bool user_options_choose_arena(UserOptions *options, const char *name_or_path) {
    char path[PATH_SIZE]; /* the next run may start in another folder */
    if (!arena_name_is_built_in(name_or_path) && os_absolute_path(name_or_path, path, sizeof path))
        name_or_path = path;
    if (!user_options_load_arena(options, name_or_path))
        return false;
    user_options_save(options, option_bit(OPTION_ARENA) |
                                   (options->has_new_files ? option_bit(OPTION_ARENA_FILES) : 0));
    options->has_new_files = false;
    return true;
}

OptionSet user_options_adopt(UserOptions *options, Options *saved) {
    saved->given &= ~options->values->given;
    for (int id = OPTION_KEYS; id < OPTION_COUNT; id++) {
        if (platform_key_refusal((int)options_number(saved, id)))
            saved->given &= ~option_bit(id);
    }
    if (options_given(saved, OPTION_ARENA) && !user_options_load_arena(options, saved->rules.arena))
        saved->given &= ~option_bit(OPTION_ARENA);
    const OptionSet given = options->values->given; /* which an overlay may cancel */
    options_overlay(options->values, saved);
    options->values->given |= given;
    apply_preferences(options);
    return saved->given;
}

void user_options_save_arena_path(UserOptions *options) {
    const RunOptions *run = &options->values->run;
    Error ignored; /* the user did not ask for this save */
    if (options->has_new_files && !arena_is_built_in(options) && !run->headless && *run->config &&
        settings_save(run->config, options->values, option_bit(OPTION_ARENA_FILES), &ignored))
        options->has_new_files = false;
}

bool user_options_reload_arena(UserOptions *options) {
    if (arena_is_built_in(options))
        return false;
    notice_show(options->notice,
                tr("Reloaded the arena")); /* an error or a warning replaces this */
    return user_options_load_arena(options, options->values->rules.arena);
}

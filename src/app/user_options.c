#include "app/user_options.h"

#include "app/platform.h"
#include "app/style.h"
#include "config/arena/file.h"
#include "config/settings.h"

#include <assert.h>

static const double SPEEDS[] = {200,  300,  400,  500,  600, 700, 800, 900, 1000, 1200, 1400,
                                1600, 2000, 3000, 5000, 1e4, 1e5, 1e6, 1e7, 1e8,  1e9,  -1};
static const double POINTS[] = {0, 1, 3, 5, 7, 11, 15, 21, -1};
static const double SIZES[] = {40, 60, 80, 100, 120, 140, 160, 200, 240, 300, 400, 600, 900, -1};
static const double SPEEDUPS[] = {0, 2, 4, 6, 8, 10, 15, 20, 50, 100, -1};
static const double PERCENTS[] = {0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, -1};

/* The values that a menu offers for each of its numbers, in rising order, ended by -1. */
static const double *const STEPS[OPTION_COUNT] = {
    [OPTION_BALL_SPEED] = SPEEDS,    [OPTION_POINTS] = POINTS,    [OPTION_P1_PADDLE_SIZE] = SIZES,
    [OPTION_P2_PADDLE_SIZE] = SIZES, [OPTION_SPEEDUP] = SPEEDUPS, [OPTION_VOLUME] = PERCENTS,
};

static bool arena_is_built_in(const UserOptions *options) {
    return words_find(options->values->rules.arena, arena_names()) >= 0;
}

void user_options_init(UserOptions *options, Invocation *invocation, Window *window, Sound *sound,
                       Notice *notice) {
    *options =
        (UserOptions){&invocation->options, &invocation->arena, window, sound, .notice = notice};
    sound->settings = style_sound(&options->values->prefs);
}

void user_options_save(UserOptions *options, OptionSet changed) {
    const char *path = options->values->run.config;
    Error error;
    options->unsaved |= changed;
    if (*path == '\0')
        error_set(&error, "there is no folder for them");
    else if (settings_save(path, options->values, options->unsaved, &error))
        options->unsaved = 0;
    else if (platform_storage_trouble())
        error_set(&error, "%s", platform_storage_trouble());
    if (options->unsaved) {
        error_prefix(&error, "Settings last only for now; they could not be saved: ");
        notice_show(options->notice, error.text);
    }
}

double user_options_value(const UserOptions *options, int id) {
    if (id == OPTION_P1_PADDLE_SIZE || id == OPTION_P2_PADDLE_SIZE)
        return options_paddle_size(options->values, id == OPTION_P1_PADDLE_SIZE ? 0 : 1);
    return options_number(options->values, id);
}

static double stepped(int id, double value, int step) {
    const Option *option = option_at(id);
    if (option->kind == VALUE_SWITCH)
        return value == 0;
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
    if (stepped(id, value, step) == value)
        return;
    if (id == OPTION_FULLSCREEN && platform_fullscreen_refusal()) {
        notice_show(options->notice, platform_fullscreen_refusal());
        return;
    }
    options_set_number(options->values, id, stepped(id, value, step));
    options->sound->settings = style_sound(prefs);
    if (id == OPTION_FULLSCREEN)
        window_set_fullscreen(options->window, prefs->fullscreen);
    user_options_save(options, option_bit(id));
}

bool user_options_load_arena(UserOptions *options, const char *name_or_path) {
    Arena *trial = SDL_malloc(sizeof *trial);
    Error error = {"Out of memory"};
    const bool loaded = trial && arena_load(name_or_path, trial, &error) &&
                        options_set(options->values, OPTION_ARENA, name_or_path, &error);
    if (loaded)
        *options->arena = *trial;
    else
        notice_show(options->notice, error.text);
    SDL_free(trial);
    return loaded;
}

bool user_options_choose_arena(UserOptions *options, const char *name_or_path) {
    if (!user_options_load_arena(options, name_or_path))
        return false;
    if (arena_is_built_in(options))
        user_options_save(options, option_bit(OPTION_ARENA));
    return true;
}

bool user_options_reload_arena(UserOptions *options) {
    if (arena_is_built_in(options) ||
        !user_options_load_arena(options, options->values->rules.arena))
        return false;
    notice_show(options->notice, "Reloaded the arena");
    return true;
}

#include "config/launch.h"

#include "config/arena_file.h"
#include "config/outputs.h"
#include "config/script_file.h"
#include "config/settings.h"

static const double HEADLESS_SECONDS = 600;

static void warn(void *context, const char *message) {
    Launch *launch = context;
    error_print(message);
    if (launch->warning_count++ == 0)
        error_set(&launch->first_warning, "%s", message);
}

/* A window makes its settings file when it first saves; a headless run must be given a real one. */
static bool load_settings(Launch *launch, const Options *flags, const char *own, Error *error) {
    const bool named = options_given(flags, OPTION_CONFIG);
    const char *path = named ? flags->config : own;
    if (!path)
        return true;
    (void)snprintf(launch->options.config, PATH_SIZE, "%s", path);
    if ((!flags->headless && !settings_exist(path)) ||
        settings_load(path, &launch->options, (Warner){warn, launch}, error))
        return true;
    if (!named)
        warn(launch, error->text);
    return !named;
}

/* An arena that only the settings name may have moved since, which must not lock the player out. */
static bool load_arena(Launch *launch, const Options *flags, Error *error) {
    if (arena_load(launch->options.arena, &launch->arena, error))
        return true;
    if (options_given(flags, OPTION_ARENA))
        return false;
    error_prefix(error, "%s: the arena setting is skipped: ", launch->options.config);
    warn(launch, error->text);
    return options_set(&launch->options, OPTION_ARENA, option_at(OPTION_ARENA)->initial, error) &&
           arena_load(launch->options.arena, &launch->arena, error);
}

static bool load_script(Launch *launch, Error *error) {
    Reader reader;
    if (!options_given(&launch->options, OPTION_SCRIPT))
        return true;
    if (!reader_open(&reader, launch->options.script, error))
        return false;
    const bool parsed = script_parse(&reader, &launch->script, error);
    reader_close(&reader);
    return parsed;
}

static void settle_defaults(Launch *launch, const Options *flags) {
    Options *options = &launch->options;
    for (int side = 0; side < SIDES; side++) {
        if (launch->script.names[side] && !options_given(flags, OPTION_P1 + side))
            options->who[side] = WHO_HUMAN;
        else if (options->headless && !options_given(options, OPTION_P1 + side))
            options->who[side] = WHO_NORMAL;
        /* A bot that is asked for is the one that the title screen offers. */
        const int who = options->who[side];
        if (who >= WHO_EASY && who <= WHO_HARD &&
            (options_given(flags, OPTION_P1 + side) || !options_given(options, OPTION_LEVEL)))
            options->level = who - WHO_EASY;
    }
    if (!options_given(options, OPTION_SEED))
        options->seed = options->headless ? 1 : (double)((uint64_t)(os_clock() * 1e3) % 1000000000);
}

static bool check_together(const Launch *launch, Error *error) {
    const Options *options = &launch->options;
    if (options_given(options, OPTION_MAX_BALL_SPEED) &&
        options->max_ball_speed < options->ball_speed)
        return error_set(error,
                         "pong: --max-ball-speed: %g is below the serve speed; expected %g to 1e9",
                         options->max_ball_speed, options->ball_speed);
    const Setup setup = launch_setup(launch);
    Session session;
    return session_init(&session, &setup) ||
           error_set(error,
                     "pong: --ball: at %g,%g the ball is inside a solid; its centre must be 10 "
                     "units clear of every wall, player and obstacle",
                     options->ball[0], options->ball[1]);
}

bool launch_init(Launch *launch, const Options *flags, const char *own_settings, Error *error) {
    launch->script = (Script){0};
    launch->warning_count = 0;
    options_init(&launch->options);
    if (!load_settings(launch, flags, own_settings, error) ||
        !outputs_are_apart(flags, &launch->options, error))
        return false;
    options_overlay(&launch->options, flags);
    if (!load_arena(launch, flags, error) || !load_script(launch, error))
        return false;
    settle_defaults(launch, flags);
    return check_together(launch, error);
}

void launch_deinit(Launch *launch) {
    script_free(&launch->script);
}

Setup launch_setup(const Launch *launch) {
    const Options *options = &launch->options;
    return (Setup){
        .arena = &launch->arena,
        .script = &launch->script,
        .rules = options_rules(options),
        .who = {(Who)options->who[0], (Who)options->who[1]},
        .seed = (uint64_t)options->seed,
        .has_ball = options_given(options, OPTION_BALL),
        .ball_position = {options->ball[0], options->ball[1]},
        .ball_direction = {options->ball[2], options->ball[3]},
    };
}

int64_t launch_tick_limit(const Launch *launch) {
    if (options_given(&launch->options, OPTION_SECONDS))
        return ticks_in(launch->options.seconds);
    return launch->options.headless ? ticks_in(HEADLESS_SECONDS) : INT64_MAX;
}

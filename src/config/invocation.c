#include "config/invocation.h"

#include "config/arena/link.h"
#include "config/arena/saving.h"
#include "config/flags.h"
#include "config/outputs.h"
#include "config/script_file.h"
#include "config/settings.h"
#include "game/large_ball.h"
#include "game/tick.h"
#include "os/os.h"

#include <stdlib.h>
#include <string.h>

static const double HEADLESS_SECONDS = 600;

static void warn(void *context, const Error *message) {
    Invocation *invocation = context;
    if (!invocation->holds_warnings)
        error_print(message->text);
    if (invocation->warning_count++ == 0)
        invocation->first_warning = *message;
}

void invocation_release_warnings(const Invocation *invocation) {
    if (invocation->holds_warnings && invocation->warning_count > 0)
        error_print(invocation->first_warning.text);
}

/* With a window, a missing settings file is created by the first save. In a headless run it is an
   error. */
static bool load_settings(Invocation *invocation, const Options *flags, const char *own,
                          Error *error) {
    const bool named = options_given(flags, OPTION_CONFIG);
    const char *path = named ? flags->run.config : own;
    if (!path)
        return true;
    (void)snprintf(invocation->options.run.config, PATH_SIZE, "%s", path);
    if ((!flags->run.headless && !settings_exist(path)) ||
        settings_load(path, &invocation->options, (WarningSink){warn, invocation}, error))
        return true;
    if (!named)
        warn(invocation, error);
    return !named;
}

static bool load_default_arena(Invocation *invocation, Error *error) {
    const char *usual = option_at(OPTION_ARENA)->initial;
    return options_set(&invocation->options, OPTION_ARENA, usual, error) &&
           arena_load(usual, &invocation->arena, error);
}

/* With a window, a link's arena joins the user's own, as it does in a browser. Any other run stores
   nothing. */
static bool load_linked_arena(Invocation *invocation, const Options *flags, Error *error) {
    const WarningSink warnings = {warn, invocation};
    char *path = invocation->options.rules.arena;
    char *text = NULL;
    Reader reader;
    bool is_loaded = game_link_read(flags->run.link, &invocation->options, &text, error) &&
                     reader_open_bytes(&reader, LINK_ARENA_NAME, text, strlen(text), error) &&
                     arena_parse_and_close(&reader, &invocation->arena, warnings, error);
    if (is_loaded && !flags->run.headless && !flags->run.arena_link) {
        const AddOutcome outcome =
            arena_add_text(&invocation->folder, LINK_ARENA_NAME, text, path, error);
        is_loaded = outcome == ARENA_ADDED || outcome == ARENA_ALREADY_THERE ||
                    error_prefix(error, "pong: the link's arena could not be added to yours: ");
    }
    free(text);
    return is_loaded;
}

/* If an arena from the settings fails to load, the default arena is used, so that the game still
   starts. An arena from a flag must load. */
static bool load_arena(Invocation *invocation, const Options *flags, Error *error) {
    if (flags->run.link)
        return load_linked_arena(invocation, flags, error);
    if (arena_folder_resolve(&invocation->folder, invocation->options.rules.arena,
                             &invocation->arena, (WarningSink){warn, invocation}, error))
        return true;
    if (options_given(flags, OPTION_ARENA))
        return false;
    error_prefix(error, "%s: the arena setting is skipped: ", invocation->options.run.config);
    warn(invocation, error);
    return load_default_arena(invocation, error);
}

static bool load_script(Invocation *invocation, Error *error) {
    Reader reader;
    if (!options_given(&invocation->options, OPTION_SCRIPT))
        return true;
    if (!reader_open(&reader, invocation->options.run.script, error))
        return false;
    reader_set_warning_sink(&reader, (WarningSink){warn, invocation});
    const bool parsed = script_parse(&reader, &invocation->script, error);
    reader_close(&reader);
    return parsed;
}

static void apply_defaults(Invocation *invocation, const Options *flags) {
    Options *options = &invocation->options;
    for (int player = 0; player < PLAYER_LIMIT; player++) {
        if (invocation->script.has_player[player] && !options_given(flags, OPTION_P1 + player))
            options->rules.who[player] = PLAYER_HUMAN;
        else if (options->run.headless && !options_given(options, OPTION_P1 + player))
            options->rules.who[player] = PLAYER_NORMAL;
        /* A bot that is named here also becomes the title screen's level. */
        const int level = options_level_of_bot((PlayerKind)options->rules.who[player]);
        if (level >= 0 && player < SIDES &&
            (options_given(flags, OPTION_P1 + player) || !options_given(options, OPTION_LEVEL)))
            options->prefs.level = level;
    }
    if (!options_given(options, OPTION_SEED))
        options->rules.seed =
            options->run.headless ? 1 : (double)((uint64_t)(os_wall_clock() * 1e3) % 1000000000);
}

/* Finds the file for --edit in the way that --arena does. Without a value, --edit takes --arena's.
   The file may be missing or a broken arena, but must be text. */
static bool find_edited(Invocation *invocation, const Options *flags, Error *error) {
    char *name = invocation->options.run.edit;
    char path[PATH_SIZE];
    ArenaFile file = {0};
    if (!options_given(flags, OPTION_EDIT))
        return true;
    if (*name == '\0' && options_given(flags, OPTION_ARENA))
        memcpy(name, invocation->options.rules.arena, PATH_SIZE);
    if (*name == '\0' || arena_name_is_built_in(name))
        return true;
    const int matches = os_file_kind(name) == FILE_IS_MISSING
                            ? arena_folder_look_up(&invocation->folder, name, path, error)
                            : 0;
    if (matches > 1)
        return false;
    if (matches == 1)
        memcpy(name, path, PATH_SIZE);
    const bool opened = arena_file_open(&file, name, error);
    arena_file_close(&file);
    return opened;
}

/* If --rules does not suit the arena, an arena from the settings is replaced by the default one,
   and an arena from a flag is an error. */
static bool reconcile_rules(Invocation *invocation, const Options *flags, Error *error) {
    if (!options_given(flags, OPTION_RULES) || flags->run.self_test ||
        match_allows_rules(&invocation->arena, (RuleSetId)flags->rules.set))
        return true;
    if (options_given(flags, OPTION_ARENA))
        return error_set(
            error, "pong: --rules %s needs an arena with paddles, and this one is for %s",
            option_at(OPTION_RULES)->choices[flags->rules.set], invocation->arena.mode->name);
    return load_default_arena(invocation, error);
}

static bool check_partners(const Invocation *invocation, const Options *flags, Error *error) {
    for (int id = OPTION_P3; id <= OPTION_P4; id++) {
        if (options_given(flags, id) && !invocation->options.rules.doubles)
            return error_set(error, "pong: --%s needs --doubles", option_at(id)->name);
    }
    return true;
}

bool invocation_prepare_match(Invocation *invocation, int *culprit, Error *error) {
    const Options *options = &invocation->options;
    char least[NUMBER_SIZE];
    large_ball_apply(&invocation->arena, options_rules(options).ball_growth);
    *culprit = OPTION_MAX_BALL_SPEED;
    if (options_given(options, OPTION_MAX_BALL_SPEED) &&
        options->rules.max_ball_speed < options->rules.ball_speed)
        return error_set(error, "%g is below the serve speed; expected %s to 1e9",
                         options->rules.max_ball_speed,
                         words_format_unambiguous(options->rules.ball_speed, least));
    *culprit = OPTION_SCRIPT;
    for (const ScriptCue *cue = invocation->script.cues;
         cue && cue < invocation->script.cues + invocation->script.count; cue++) {
        if (cue->player >= SIDES && !options->rules.doubles)
            return error_set(error, "line %d is for p%d, who plays only in doubles", cue->line,
                             cue->player + 1);
    }
    const MatchSetup setup = invocation_setup(invocation);
    Match match;
    *culprit = OPTION_BALL;
    match_init(&match, setup.arena, &setup.rules, setup.seed);
    for (int i = 0; setup.has_ball && i < launch_count(setup.balls); i++) {
        const BallLaunch *ball = &setup.balls[i];
        if (!match_place_ball(&match, setup.arena, ball->position, ball->direction))
            return error_set(error,
                             "at %g,%g the ball is inside a solid; its centre must be %g "
                             "units clear of every wall, player and obstacle",
                             ball->position.x, ball->position.y, invocation->arena.ball_radius);
    }
    return true;
}

/* A window says this with the rules, as each match starts. */
static void warn_of_ball_size(Invocation *invocation, const Options *flags) {
    const int percent = large_ball_percent(&invocation->arena);
    Error message;
    if (!flags->run.headless || *flags->run.join || percent >= invocation->options.rules.ball_size)
        return;
    error_set(&message, UNTRANSLATED("pong: this arena has room for a ball-size of only %d"),
              percent);
    warn(invocation, &message);
}

bool invocation_init(Invocation *invocation, const Options *flags, const char *own_settings,
                     Error *error) {
    invocation->script = (Script){0};
    invocation->edited_case = NULL;
    invocation->warning_count = 0;
    invocation->holds_warnings = flags->run.host;
    options_init(&invocation->options);
    if (!flags_check_conflicts(flags, error) ||
        !load_settings(invocation, flags, own_settings, error) ||
        !outputs_are_distinct(flags, &invocation->options, error))
        return false;
    arena_folder_init(&invocation->folder, invocation->options.run.config);
    memcpy(invocation->saved_arena, invocation->options.rules.arena, PATH_SIZE);
    if (flags->run.default_rules)
        options_reset_game_settings(&invocation->options);
    options_overlay(&invocation->options, flags);
    if (!load_arena(invocation, flags, error) || !load_script(invocation, error) ||
        !find_edited(invocation, flags, error))
        return false;
    apply_defaults(invocation, flags);
    int culprit = 0;
    if (!check_partners(invocation, flags, error) || !reconcile_rules(invocation, flags, error))
        return false;
    if (!invocation_prepare_match(invocation, &culprit, error))
        return error_prefix(error, "pong: --%s: ", option_at(culprit)->name);
    warn_of_ball_size(invocation, flags);
    return true;
}

void invocation_deinit(Invocation *invocation) {
    script_free(&invocation->script);
}

MatchSetup invocation_setup(const Invocation *invocation) {
    MatchSetup setup = options_setup(&invocation->options, &invocation->arena);
    setup.script = &invocation->script;
    return setup;
}

int64_t invocation_tick_limit(const Invocation *invocation) {
    if (options_given(&invocation->options, OPTION_SECONDS))
        return ticks_in(invocation->options.run.seconds);
    return invocation->options.run.headless ? ticks_in(HEADLESS_SECONDS) : INT64_MAX;
}

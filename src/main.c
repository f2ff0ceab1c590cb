/* Parses the flags, and starts whichever kind of run they ask for. */
#include "config/arena/folder.h"
#include "config/arena/link.h"
#include "config/flags.h"
#include "config/outputs.h"
#include "headless/cup.h"
#include "headless/online.h"
#include "headless/relay.h"
#include "headless/self_test.h"
#include "headless/test_runner/runner.h"
#include "record/backup/commands.h"
#include "record/summary.h"
#include "run/online_setup.h"
#include "run/simulation.h"

#if PONG_WINDOW
#include "app/driver.h"
#include "app/recordings/offscreen.h"
#endif

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* These are too large for a small stack, and in a browser must outlive main. */
static Options flags;
static Invocation invocation;
static Harness harness;
static Session session;
static Recording recording;
static Error error;

static Status list_arenas(void) {
    PathList list = {0};
    arena_folder_init(&invocation.folder, flags.run.config);
    const bool is_complete = arena_list_read(&list, &invocation.folder, &error);
    arena_list_print(&list, &invocation.arena, stdout);
    path_list_free(&list);
    if (!is_complete)
        error_print(error.text);
    return STATUS_OK;
}

static Status print_arena_link(void) {
    const Options *options = &invocation.options;
    Reader reader = {.text = NULL};
    char *link = flags.run.link || arena_open_regular(&reader, options->rules.arena, &error)
                     ? game_link_make(options->prefs.site, options, &invocation.arena, NULL,
                                      flags.run.link ? invocation.arena.text : reader.text, &error)
                     : NULL;
    reader_close(&reader);
    if (!link)
        return STATUS_BAD_INPUT;
    (void)puts(link);
    free(link);
    if (!options_given(options, OPTION_SITE))
        error_print("pong: put this after the address of the game's web page, or give --site");
    return STATUS_OK;
}

static bool is_drawn(void) {
    return !flags.run.headless || options_given(&flags, OPTION_SCREENSHOT) ||
           options_given(&flags, OPTION_VIDEO);
}

#if !PONG_WINDOW
static bool cannot_draw(void) {
    return error_set(&error, "pong: this build cannot draw; use --headless, without --screenshot "
                             "or --video");
}
#endif

static bool play_matches(void) {
    if (flags.run.headless && options_are_online(&flags))
        return headless_play_online(&invocation, &harness, &session, &error);
    if (flags.run.headless && options_given(&flags, OPTION_CUP))
        return headless_play_cup(&invocation, &harness, &session, &error);
    if (!is_drawn()) {
        const MatchSetup setup = invocation_setup(&invocation);
        session_init(&session, &setup);
        simulation_run(&invocation, &harness, &session);
        return true;
    }
#if PONG_WINDOW

    return flags.run.headless ? offscreen_play(&invocation, &harness, &session, &error)
                              : driver_run(&invocation, &harness, &session, &error);
#else
    return cannot_draw();
#endif
}

static void print_watched_summary(void) {
    summary_print_recording(outputs_summary_stream(&invocation.options), &recording,
                            flags.run.json);
}

static Status watch(void) {
#if PONG_WINDOW
    const bool drawn = !is_drawn() || video_of_recording(&invocation.options, &recording, &error);
#else
    const bool drawn = !is_drawn() || cannot_draw();
#endif
    if (drawn)
        print_watched_summary();
    recording_close(&recording);
    return drawn ? STATUS_OK : STATUS_FAILED;
}

static Status play(void) {
    if (flags.run.relay)
        return relay_run(&flags.run, &error);
    if (!outputs_are_writable(&flags, &error))
        return STATUS_FAILED;
    if (!record_file_check_outputs(&flags.run, &error))
        return STATUS_BAD_INPUT;
    os_catch_interrupts();
    if (flags.run.self_test) {
        const bool one_arena = options_given(&flags, OPTION_ARENA);
        return self_test_run(&invocation, one_arena, &error) ? STATUS_OK : STATUS_FAILED;
    }
    const bool watches = options_given(&flags, OPTION_WATCH);
    if (watches && !harness_open_watched(&invocation.options, &recording, &error))
        return STATUS_BAD_INPUT;
    if (watches && flags.run.headless)
        return watch();
    if (!harness_open(&harness, &invocation.options, &error))
        return STATUS_FAILED;
    harness.watched = watches ? &recording : NULL;
    if (watches && flags.run.json)
        print_watched_summary();
    const bool played = play_matches();
    /* Print the summary of any match that was played, even if a write failed afterwards. */
    return harness_close(&harness, session.setup.arena && !watches ? &session : NULL, played,
                         &error);
}

static Status run(int count, const char *const *arguments) {
    if (!flags_parse(&flags, count, arguments, &error) || !online_flags_check(&flags, &error)) {
        error_prefix(&error, "pong: ");
        return STATUS_BAD_INPUT;
    }
    if (flags.run.help) {
        flags_print_help(stdout);
        return STATUS_OK;
    }
    if (flags.run.version) {
        (void)puts("pong " PONG_VERSION);
        return STATUS_OK;
    }
    if (*flags.run.backup || *flags.run.restore)
        return flags_check_conflicts(&flags, &error) ? backup_run_command(&flags.run, &error)
                                                     : STATUS_BAD_INPUT;
    if (flags.run.list_arenas)
        return list_arenas();
    if (flags.run.test_count > 0)
        return test_runner_run(&flags, &error);

    const char *own_settings = NULL;
#if PONG_WINDOW
    if (!flags.run.headless && !flags.run.relay && !options_given(&flags, OPTION_CONFIG))
        own_settings = driver_settings_path();
#endif
    Status status = STATUS_BAD_INPUT;
    if (invocation_init(&invocation, &flags, own_settings, &error) &&
        test_runner_open_case(&invocation, &error))
        status = flags.run.arena_link ? print_arena_link() : play();
    invocation_deinit(&invocation);
    return status;
}

int main(int argc, char *argv[]) {
    os_init(&argc, &argv);
    Status status = run(argc - 1, (const char *const *)argv + 1);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == STATUS_OK) {
        error_set(&error, "pong: cannot write to standard output: %s", strerror(errno));
        status = STATUS_FAILED;
    }
#if PONG_WINDOW
    if (status != STATUS_OK)
        driver_report(&error);
#else
    if (status != STATUS_OK)
        error_print(error.text);
#endif
    return (int)status;
}

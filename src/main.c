#include "config/arena/file.h"
#include "config/flags.h"
#include "config/outputs.h"
#include "headless/headless.h"

#if PONG_WINDOW
#include "app/frame/driver.h"
#include "app/screenshot.h"
#endif

#include <errno.h>
#include <string.h>

/* These are too large for a small stack, and in a browser must outlive main. */
static Options flags;
static Invocation invocation;
static Session session;
static Error error;

static Status list_arenas(void) {
    for (const char *const *name = arena_names(); *name; name++) {
        if (!arena_load(*name, &invocation.arena, &error))
            return STATUS_FAILED;
        char about[ESCAPE_GROWTH * ARENA_TEXT_SIZE];
        (void)printf("%-10s %s\n", *name, escape_for_terminal(invocation.arena.about, about));
    }
    return STATUS_OK;
}

static Status play(void) {
    if (!outputs_are_writable(&flags, &error))
        return STATUS_FAILED;
    os_catch_interrupts();
    bool played = false;
    if (flags.run.headless && !options_given(&flags, OPTION_SCREENSHOT)) {
        const Setup setup = invocation_setup(&invocation);
        session_init(&session, &setup);
        played = headless_run(&invocation, &session, &error);
    } else {
#if PONG_WINDOW
        played = flags.run.headless ? screenshot_run(&invocation, &session, &error)
                                    : driver_run(&invocation, &session, &error);
#else
        error_set(&error, "pong: this build cannot draw; use --headless, without --screenshot");
#endif
    }
    if (session.setup.arena) /* there was a match, even if a write then failed */
        headless_report(&invocation.options, &session);
    return played ? STATUS_OK : STATUS_FAILED;
}

static Status run(int count, char *const *arguments) {
    if (!flags_parse(&flags, count, arguments, &error)) {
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
    if (flags.run.list_arenas)
        return list_arenas();

    const char *own_settings = NULL;
#if PONG_WINDOW
    if (!flags.run.headless && !options_given(&flags, OPTION_CONFIG))
        own_settings = driver_settings_path();
#endif
    const Status status =
        invocation_init(&invocation, &flags, own_settings, &error) ? play() : STATUS_BAD_INPUT;
    invocation_deinit(&invocation);
    return status;
}

int main(int argc, char *argv[]) {
    os_init(&argc, &argv);
    Status status = run(argc - 1, argv + 1);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == STATUS_OK) {
        error_set(&error, "pong: cannot write to standard output: %s", strerror(errno));
        status = STATUS_FAILED;
    }
    if (status != STATUS_OK)
        error_print(error.text);
    return (int)status;
}

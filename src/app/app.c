/* Starting and stopping, and the stack of screens. */
#include "app/app.h"

#include "app/style.h"
#include "config/arena/file.h"
#include "view/draw/shapes.h"

#include <string.h>

/* A notice stays for a moment, and longer for each of its letters. */
static const double NOTICE_SECONDS = 2;
static const double NOTICE_SECONDS_PER_LETTER = 0.06;

bool app_init(App *app, Invocation *invocation, Error *error) {
    memset(app, 0, sizeof *app);
    app->invocation = invocation;
    app->options = &invocation->options;
    app->sound.settings = style_sound(&app->options->prefs);
    app->controls.prefs = &app->options->prefs;
    app->can_quit = true;
    if (words_find(app->options->rules.arena, arena_names()) < 0)
        SDL_strlcpy(app->own_arena, app->options->rules.arena, sizeof app->own_arena);
    if (!window_open(&app->window, app->options, error) ||
        !canvas_init(&app->canvas, app->window.handle, app->window.renderer, error) ||
        !current_init(app, error))
        return false;
    if (app->options->prefs.play || options_given(app->options, OPTION_SCRIPT))
        current_rematch(app);
    else
        title_open(app);
    if (invocation->warning_count > 1)
        error_append(&invocation->first_warning, " (and %d more)", invocation->warning_count - 1);
    if (invocation->warning_count > 0)
        app_notice(app, invocation->first_warning.text);
    return true;
}

bool app_deinit(App *app, Error *error) {
    bool fine = !app->failed;
    if (app->failed)
        *error = app->error;
    if (app->depth > 0 && app->options->run.screenshot[0] != '\0') {
        app->screen_age = FADE_SECONDS;
        app_draw(app);
        fine = canvas_save(&app->canvas, app->options->run.screenshot, error) && fine;
    }
    fine = trace_close(&app->current.trace, error) && fine;
    sound_close(&app->sound);
    pads_close(&app->controls.pads);
    canvas_deinit(&app->canvas);
    window_close(&app->window);
    return fine;
}

const Screen *app_screen(const App *app) {
    return app->screens[app->depth - 1].screen;
}

void app_menu(App *app, Menu *menu) {
    menu->panel = (Panel){.footer = "Enter choose" TEXT_DOT "Esc back"};
    if (app_screen(app)->list)
        app_screen(app)->list(app, menu);
    menu->panel.selected =
        SDL_max(SDL_min(app->screens[app->depth - 1].selected, menu->panel.count - 1), 0);
}

static void screen_changed(App *app) {
    app->screen_age = 0;
    app->pressed_here = false;
    app->rebinding = 0;
    app->current.stepping = false;
    app->needs_drawing = true;
}

void app_open_screen(App *app, const Screen *screen) {
    SDL_assert(app->depth < SCREEN_DEPTH);
    app->screens[app->depth++] = (OpenScreen){screen, 0};
    screen_changed(app);
}

void app_show(App *app, const Screen *screen) {
    app->depth = 0;
    app_open_screen(app, screen);
}

void app_close_screen(App *app) {
    app->depth--;
    screen_changed(app);
}

void app_veil(App *app, double opacity) {
    shape_veil(&app->canvas, opacity);
    app->canvas.opacity =
        app->options->prefs.reduced_motion ? 1 : real_min(0.3 + app->screen_age / FADE_SECONDS, 1);
}

void app_notice(App *app, const char *text) {
    text_elide(&app->canvas, text, app->notice, sizeof app->notice);
    const size_t length = strlen(app->notice);
    app->notice_left = NOTICE_SECONDS + NOTICE_SECONDS_PER_LETTER * (double)length;
    app->needs_drawing = true;
}

bool app_load_arena(App *app, const char *name_or_path) {
    Arena *trial = SDL_malloc(sizeof *trial);
    Error error = {"Out of memory"};
    const bool loaded = trial && arena_load(name_or_path, trial, &error) &&
                        options_set(app->options, OPTION_ARENA, name_or_path, &error);
    if (loaded) {
        app->invocation->arena = *trial;
        title_restart_demo(app);
    } else {
        app_notice(app, error.text);
    }
    SDL_free(trial);
    return loaded;
}

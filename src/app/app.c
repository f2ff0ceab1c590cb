#include "app/app.h"

#include "config/arena_file.h"
#include "view/shapes.h"

#include <string.h>

static const double FADE_SECONDS = 0.16;

/* A notice stays for a moment, and longer for each of its letters. */
static const double NOTICE_SECONDS = 2;
static const double NOTICE_SECONDS_PER_LETTER = 0.06;

/* A gap between frames longer than this was a sleep or a dragged window, not time to play. */
static const double LONG_GAP = 0.5;

/* Seconds between looks at the events, while nothing on screen moves. */
static const double IDLE_WAIT = 0.03;

bool app_init(App *app, Launch *launch, Error *error) {
    memset(app, 0, sizeof *app);
    app->launch = launch;
    app->options = &launch->options;
    app->sound.options = app->options;
    app->can_quit = true;
    if (words_find(app->options->arena, arena_names()) < 0)
        SDL_strlcpy(app->own_arena, app->options->arena, sizeof app->own_arena);
    if (!window_open(&app->window, app->options, error) ||
        !canvas_init(&app->canvas, app->window.handle, app->window.renderer, error) ||
        !play_init(app, error))
        return false;
    if (app->options->play || options_given(app->options, OPTION_SCRIPT))
        play_rematch(app);
    else
        title_open(app);
    if (launch->warning_count > 1)
        error_append(&launch->first_warning, " (and %d more)", launch->warning_count - 1);
    if (launch->warning_count > 0)
        app_notice(app, launch->first_warning.text);
    return true;
}

bool app_deinit(App *app, Error *error) {
    bool fine = !app->failed;
    if (app->failed)
        *error = app->error;
    if (app->depth > 0 && app->options->screenshot[0] != '\0') {
        app->screen_age = FADE_SECONDS;
        app_draw(app);
        fine = canvas_save(&app->canvas, app->options->screenshot, error) && fine;
    }
    fine = trace_close(&app->play.trace, error) && fine;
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
    menu->panel = (Panel){.footer = "Enter choose     \xC2\xB7     Esc back"};
    if (app_screen(app)->list)
        app_screen(app)->list(app, menu);
    menu->panel.selected =
        SDL_max(SDL_min(app->screens[app->depth - 1].selected, menu->panel.count - 1), 0);
}

static void screen_changed(App *app) {
    app->screen_age = 0;
    app->pressed_here = false;
    app->rebinding = 0;
    app->play.stepping = false;
    app->stale = true;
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
        app->options->reduced_motion ? 1 : real_min(0.3 + app->screen_age / FADE_SECONDS, 1);
}

void app_notice(App *app, const char *text) {
    const size_t length = SDL_utf8strlcpy(app->notice, text, sizeof app->notice);
    app->notice_left = NOTICE_SECONDS + NOTICE_SECONDS_PER_LETTER * (double)length;
    app->stale = true;
}

bool app_load_arena(App *app, const char *name_or_path) {
    Arena *trial = SDL_malloc(sizeof *trial);
    Error error = {"Out of memory"};
    const bool loaded = trial && arena_load(name_or_path, trial, &error) &&
                        options_set(app->options, OPTION_ARENA, name_or_path, &error);
    if (loaded) {
        app->launch->arena = *trial;
        title_restart_demo(app);
    } else {
        app_notice(app, error.text);
    }
    SDL_free(trial);
    return loaded;
}

void app_draw(App *app) {
    Menu menu;
    app_menu(app, &menu);
    canvas_begin(&app->canvas, app->options);
    app->canvas.under_menu = menu.panel.count > 0;
    app_screen(app)->draw(app);
    if (menu.panel.count > 0)
        panel_draw(&app->canvas, &menu.panel);
    app->canvas.opacity = 1;
    if (app->notice_left > 0)
        panel_draw_notice(&app->canvas, app->notice);
}

bool app_advance(App *app, double seconds) {
    const Screen *before = app_screen(app);
    app_poll(app, seconds);
    if (seconds > LONG_GAP)
        play_interrupt(app);
    /* Hidden, everything waits, unless a script is counting on --seconds to run out. */
    if (app->quit || (app->hidden && !options_given(app->options, OPTION_SECONDS)))
        return false;
    /* The time that went by belongs to the screen that was up, not to one that has just opened. */
    seconds = app_screen(app) == before ? real_min(seconds, LONG_GAP) : 0;
    app->stale |=
        app->screen_age < FADE_SECONDS || (app->notice_left > 0 && app->notice_left <= seconds);
    app->screen_age += seconds;
    app->notice_left -= seconds;
    app->stale |= app_screen(app)->update(app, seconds);
    if (!app->stale || app->hidden)
        return false;
    app->stale = false;
    SDL_ShowCursor(app_screen(app)->list || app->controls.pointers.used);
    app_draw(app);
    SDL_RenderPresent(app->window.renderer);
    return true;
}

static double seconds_since(Uint64 stamp) {
    return (double)(SDL_GetPerformanceCounter() - stamp) / (double)SDL_GetPerformanceFrequency();
}

double app_frame(App *app) {
    const bool first = app->last_stamp == 0;
    const Uint64 stamp = SDL_GetPerformanceCounter();
    const double seconds =
        first ? 0 : (double)(stamp - app->last_stamp) / (double)SDL_GetPerformanceFrequency();
    app->last_stamp = stamp;
    const bool drew = app_advance(app, seconds);
    const double work = seconds_since(stamp);

    /* Finding devices can be slow, so it waits until the first frame is up, and is not game time.
     */
    if (first)
        pads_init(&app->controls.pads);
    sound_next_frame(&app->sound);
    if (first) {
        app->last_stamp = SDL_GetPerformanceCounter();
        return 0;
    }
    if (!drew)
        return IDLE_WAIT;

    /* Vsync may be a pretence, so frames are always capped. A late frame shortens the next wait. */
    const bool capped = options_given(app->options, OPTION_FPS);
    const double period = 1 / (capped ? app->options->fps : window_refresh_rate(&app->window));
    app->frame_seconds += (work - app->frame_seconds) / 8;
    app->frame_debt = real_clamp(app->frame_debt + seconds - period, -period, period);
    return real_max(period - app->frame_debt - work, 0);
}

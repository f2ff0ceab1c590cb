/* One frame: the clock, events, play and drawing. */
#include "app/app.h"

/* A gap between frames longer than this was a sleep or a dragged window, not time to play. */
static const double LONG_GAP = 0.5;

/* Seconds between looks at the events, while nothing on screen moves. */
static const double IDLE_WAIT = 0.03;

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

static double seconds_between(Uint64 earlier, Uint64 later) {
    return (double)(later - earlier) / (double)SDL_GetPerformanceFrequency();
}

double app_frame(App *app) {
    const bool first = app->last_stamp == 0;
    const Uint64 stamp = SDL_GetPerformanceCounter();
    const double seconds = first ? 0 : seconds_between(app->last_stamp, stamp);
    app->last_stamp = stamp;
    const bool drew = app_advance(app, seconds);
    const double work = seconds_between(stamp, SDL_GetPerformanceCounter());

    /* Finding devices can be slow, so it comes after the first frame, and is not game time. */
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

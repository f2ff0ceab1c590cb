#include "app/frame/frame.h"

#include "app/frame/events.h"
#include "view/draw/still.h"

/* A gap between frames longer than this was a sleep or a dragged window, not time to play. */
static const double LONG_GAP = 0.5;

/* Seconds between looks at the events, while nothing on screen moves. */
static const double IDLE_WAIT = 0.03;
static const double ONLINE_WAIT = 0.005; /* or the wait would count as part of the round trip */

/* Seconds of play and painting in a frame. With one slow tick more, it still ends within 0.1 s. */
static const double FRAME_BUDGET = 0.03;

/* A screen may act on a change only in the frame after it, so two are drawn whole. */
enum { SETTLED = 2 };

static void draw(App *app) {
    const bool only_demo = app->calm_frames == SETTLED && app->notice.seconds_left <= 0;
    if (!only_demo || !canvas_continue(&app->canvas) ||
        !stack_draw_demo(&app->navigator.stack, &app->canvas))
        app_draw(app);
}

static void interrupt(App *app) {
    navigator_interrupt(&app->navigator);
    app->needs_drawing = true;
}

static bool advance(App *app, double seconds) {
    const ScreenStack *stack = &app->navigator.stack;
    const ScreenId before = stack_top(stack);
    app->gate.now += seconds;
    events_poll(app, seconds);
    if (seconds > LONG_GAP)
        interrupt(app);
    app->needs_drawing |= navigator_poll_peer(&app->navigator, seconds, app->hidden);
    /* Hidden, everything waits, unless a script is counting on --seconds to run out. */
    if (navigator_run_is_over(&app->navigator) ||
        (app->hidden && !options_given(app->options, OPTION_SECONDS)))
        return false;
    /* The time that went by belongs to the screen that was up, not to one that has just opened. */
    seconds = stack_top(stack) == before ? real_min(seconds, LONG_GAP) : 0;
    app->needs_drawing |= notice_advance(&app->notice, seconds);
    app->context.top->age += seconds;
    /* Nobody should have to play in a court that is only partly painted. */
    const bool painting = !app->hidden && canvas_background_is_unfinished(&app->canvas);
    const bool moved = !painting && navigator_update(&app->navigator, seconds);
    app->needs_drawing |= painting || stack_top(stack) != before;
    app->calm_frames = app->needs_drawing ? 0 : SDL_min(app->calm_frames + 1, SETTLED);
    app->needs_drawing |= moved;
    if (!app->needs_drawing || app->hidden)
        return false;
    app->needs_drawing = false;
    SDL_ShowCursor(stack_has_menu(&app->navigator.stack) || app->controls.has_pointer);
    draw(app);
    SDL_RenderPresent(app->window.renderer);
    return true;
}

/* The screen saver and the mouse are the desktop's, except during play; a replay or a
   recording holds off only the first. */
static void share_desktop(const App *app) {
    const bool playing = navigator_is_in_play(&app->navigator) && !app->hidden;
    const bool watching = navigator_is_playing_recording(&app->navigator) ||
                          stack_top(&app->navigator.stack) == SCREEN_REPLAY;
    window_keep_awake(playing || (watching && !app->hidden));
    window_keep_mouse(&app->window, playing && pointers_mouse_steers(&app->controls.pointers,
                                                                     &app->controls.seating));
}

bool frame_advance_by_clock(App *app, double seconds, Clock clock) {
    app->budget = (FrameBudget){.clock = clock, .seconds = FRAME_BUDGET};
    const bool drew = advance(app, seconds);
    app->budget = (FrameBudget){0};
    document_autosave(&app->workshop.bar.document, seconds);
    share_desktop(app);
    return drew;
}

bool frame_advance(App *app, double seconds) {
    return frame_advance_by_clock(app, seconds, NULL);
}

static double counter_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

/* The seconds since they were last read. */
typedef struct {
    double counted; /* by the performance counter, which may stand still while the machine sleeps */
    double dated;   /* by the wall clock, which does not, but is coarse and can be set */
} Elapsed;

static Elapsed read_clocks(App *app) {
    const double stamp = counter_seconds();
    const double date = os_wall_clock();
    const Elapsed elapsed = {stamp - app->last_stamp, date - app->last_date};
    app->last_stamp = stamp;
    app->last_date = date;
    return elapsed;
}

double frame_run(App *app) {
    const bool first = app->last_date == 0;
    const Elapsed elapsed = read_clocks(app);
    const double seconds = first ? 0 : elapsed.counted;
    if (!first && elapsed.dated - elapsed.counted > LONG_GAP)
        interrupt(app);
    const bool drew = frame_advance_by_clock(app, seconds, counter_seconds);
    const double work = counter_seconds() - app->last_stamp;

    /* Finding devices can be slow, so it comes after the first frame, and is not game time. */
    if (first)
        pads_init(&app->controls.pads);
    sound_next_frame(&app->sound, seconds);
    if (first) {
        (void)read_clocks(app);
        return 0;
    }
    if (!drew)
        return app->online.connection ? ONLINE_WAIT : IDLE_WAIT;

    /* Vsync may be a pretence, so frames are always capped. A late frame shortens the next wait. */
    const bool capped = options_given(app->options, OPTION_FPS);
    const double period =
        1 / (capped ? app->options->prefs.fps : window_refresh_rate(&app->window));
    app->current.frame_seconds += (work - app->current.frame_seconds) / 8;
    app->frame_debt = real_clamp(app->frame_debt + seconds - period, -period, period);
    return real_max(period - app->frame_debt - work, 0);
}

#include "app/frame.h"

#include "app/incoming.h"
#include "app/menus/player_choice.h"
#include "app/system/platform.h"

#include "app/match/match_card.h"

/* A gap between frames longer than this was a sleep or a dragged window, not time to play. */
static const double LONG_GAP = 0.5;

/* Seconds between polls for events, while nothing on screen moves. */
static const double IDLE_WAIT = 0.03;
static const double INVITATION_WAIT = 0.015; /* shorter, as the page may be being served */
static const double ONLINE_WAIT = 0.005;     /* shorter still, as it adds to the round trip */

/* Seconds that a frame may spend on ticks and on painting the court. Even if one slow tick overruns
   this, the frame ends within 0.1 s. */
static const double FRAME_BUDGET = 0.03;

/* A screen may react to a change one frame late. So two whole frames are drawn after each change,
   before drawing only the demo. */
enum { FULL_REDRAWS = 2 };

/* Handles the commands that mean the same on every screen. */
static bool handle_shortcut(App *app, Command command) {
    const CommandType type = command.repeat ? COMMAND_NONE : command.type;
    if (type == COMMAND_MUTE) {
        notice_show(&app->notice, app->options->prefs.mute ? tr("Sound on") : tr("Sound off"));
        user_options_step(&app->user_options, OPTION_MUTE, 1);
    } else if (type == COMMAND_DEBUG) {
        app->options->prefs.debug = !app->options->prefs.debug;
    } else if (type == COMMAND_RELOAD) {
        incoming_reload_arena(&app->navigator);
    } else if (type == COMMAND_FULLSCREEN) {
        user_options_step(&app->user_options, OPTION_FULLSCREEN, 1);
    }
    return command.type == COMMAND_MUTE || command.type == COMMAND_DEBUG ||
           command.type == COMMAND_RELOAD || command.type == COMMAND_FULLSCREEN;
}

static void dispatch(App *app, Command command) {
    if (command.type == COMMAND_NONE)
        return;
    controls_note_device(&app->controls, command);
    app->needs_drawing |= command.type != COMMAND_POINT;
    if (command.type == COMMAND_PRESS && stack_has_menu(&app->navigator.stack))
        notice_hide(&app->notice); /* it may lie over the next button that is wanted */
    /* F11 and Alt+Enter type no text, so they still work in a text field. */
    const bool is_never_typed = command.type == COMMAND_FULLSCREEN && SDL_IsTextInputActive();
    if ((stack_wants_every_key(&app->navigator.stack) && !is_never_typed) ||
        !handle_shortcut(app, command))
        app->needs_drawing |= navigator_command(&app->navigator, command);
}

/* Rotating a phone moves the court under the fingers, so this reassigns them and pauses. */
static void handle_rotation(App *app) {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(app->window.handle, &width, &height);
    if ((width < height) == (app->canvas.width < app->canvas.height))
        return;
    controls_free_pointers(&app->controls);
    if (app->controls.last_device == DEVICE_TOUCH)
        navigator_interrupt(&app->navigator);
}

static void window_event(App *app, const SDL_WindowEvent *event) {
    app->needs_drawing = true;
    canvas_forget_frame(&app->canvas);
    switch (event->event) {
    case SDL_WINDOWEVENT_HIDDEN:
    case SDL_WINDOWEVENT_MINIMIZED:
        app->hidden = true;
        navigator_interrupt(&app->navigator);
        break;
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
        app->hidden = false;
        break;
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        app->window.resized = true;
        app->safe_insets = platform_safe_insets();
        handle_rotation(app);
        break;
    case SDL_WINDOWEVENT_FOCUS_LOST:
        controls_release(&app->controls);
        navigator_interrupt(&app->navigator);
        break;
    default:
        break;
    }
}

static void pad_added(App *app, int device_index) {
    const int seat = pads_add(&app->controls.pads, device_index);
    if (seat != NOBODY) /* TRANSLATORS: %s is "Left player" or the like. */
        notice_format(&app->notice, "%s: controller connected", player_label(&app->context, seat));
}

static void pad_removed(App *app, SDL_JoystickID id) {
    const int seats = app->controls.seating.count;
    const int emptied = pads_remove(&app->controls.pads, id);
    if (emptied == NOBODY || emptied >= seats)
        return;
    const int seat = pads_assign_spare(&app->controls.pads, seats);
    if (seat == NOBODY)
        notice_show(&app->notice, tr("Controller unplugged: plug it back in, or use the keyboard"));
    else /* TRANSLATORS: %s is "Left player" or the like. */
        notice_format(&app->notice, "%s: controller unplugged, so the spare one takes over",
                      player_label(&app->context, seat));
    navigator_interrupt(&app->navigator);
}

static void handle_event(App *app, const SDL_Event *event) {
    Controls *controls = &app->controls;
    switch (event->type) {
    case SDL_QUIT:
        navigator_request_quit(&app->navigator);
        app->needs_drawing = true;
        if (!app->navigator.has_quit) /* the user is being asked to confirm */
            window_bring_forward(&app->window);
        break;
    case SDL_WINDOWEVENT:
        window_event(app, &event->window);
        break;
    case SDL_DROPFILE:
        incoming_file(&app->navigator, event->drop.file);
        SDL_free(event->drop.file);
        app->needs_drawing = true;
        break;
    case SDL_DROPTEXT:
        incoming_link(&app->navigator, event->drop.file);
        SDL_free(event->drop.file);
        app->needs_drawing = true;
        break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
    case SDL_KEYMAPCHANGED:
        canvas_clear_caches(&app->canvas);
        app->needs_drawing = true;
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        dispatch(app, keyboard_event(&controls->keyboard, controls->prefs, &event->key));
        break;
    case SDL_TEXTINPUT:
        app->needs_drawing |= stack_type(&app->navigator.stack, event->text.text);
        break;
    case SDL_TEXTEDITING:
        app->needs_drawing |= stack_compose(&app->navigator.stack, event->edit.text);
        break;
#if SDL_VERSION_ATLEAST(2, 0, 22)
    case SDL_TEXTEDITING_EXT:
        app->needs_drawing |= stack_compose(&app->navigator.stack, event->editExt.text);
        SDL_free(event->editExt.text);
        break;
#endif
    case SDL_CONTROLLERDEVICEADDED:
        pad_added(app, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        pad_removed(app, event->cdevice.which);
        break;
    case SDL_AUDIODEVICEADDED:
    case SDL_AUDIODEVICEREMOVED:
        sound_event(&app->sound, &event->adevice);
        break;
    case SDL_CONTROLLERAXISMOTION:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        dispatch(app, pads_event(&controls->pads, event));
        break;
    default:
        dispatch(app, controls_pointer_event(controls, event));
        break;
    }
}

void frame_poll_events(App *app, double seconds) {
    SDL_Event event;
    for (int seat = 0; seat < PLAYER_LIMIT; seat++)
        dispatch(app, pads_repeat(&app->controls.pads, seat, seconds));
    while (SDL_PollEvent(&event))
        handle_event(app, &event);
    if (window_follow_fullscreen(&app->window, seconds, &app->options->prefs.fullscreen)) {
        user_options_save(&app->user_options, option_bit(OPTION_FULLSCREEN));
        app->needs_drawing = true;
    }
}

static void draw(App *app) {
    const bool only_demo = app->unchanged_frames == FULL_REDRAWS && app->notice.seconds_left <= 0;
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
    frame_poll_events(app, seconds);
    if (seconds > LONG_GAP)
        interrupt(app);
    app->needs_drawing |= navigator_poll_peer(&app->navigator, seconds, app->hidden);
    app->needs_drawing |= navigator_poll_phones(&app->navigator, seconds);
    /* A hidden window does not update, unless --seconds is given and the run must end by itself. */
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
    app->unchanged_frames =
        app->needs_drawing ? 0 : SDL_min(app->unchanged_frames + 1, FULL_REDRAWS);
    app->needs_drawing |= moved;
    if (!app->needs_drawing || app->hidden)
        return false;
    app->needs_drawing = false;
    SDL_ShowCursor(stack_has_menu(&app->navigator.stack) || app->controls.has_pointer);
    draw(app);
    SDL_RenderPresent(app->window.renderer);
    return true;
}

/* Play suspends the screen saver, and confines a mouse that is steering. Watching a replay or a
   recording only suspends the screen saver, as do phones, whose touches the system cannot see. */
static void update_screen_saver_and_mouse_grab(const App *app) {
    const bool playing = navigator_is_in_play(&app->navigator) && !app->hidden;
    const bool watching = navigator_is_playing_recording(&app->navigator) ||
                          stack_top(&app->navigator.stack) == SCREEN_REPLAY;
    if (playing || ((watching || app->phones.has_guest) && !app->hidden))
        SDL_DisableScreenSaver();
    else
        SDL_EnableScreenSaver();
    const bool steers = pointers_mouse_steers(&app->controls.pointers, &app->controls.seating);
    SDL_SetWindowMouseGrab(app->window.handle, playing && steers ? SDL_TRUE : SDL_FALSE);
}

bool frame_advance_by_clock(App *app, double seconds, Clock clock) {
    app->budget = (FrameBudget){.clock = clock, .seconds = FRAME_BUDGET};
    const bool drew = advance(app, seconds);
    app->budget = (FrameBudget){0};
    navigator_tell_phones(&app->navigator);
    document_autosave(&app->workshop.document, seconds);
    update_screen_saver_and_mouse_grab(app);
    return drew;
}

static double counter_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

/* Seconds since the last frame, by two clocks. A difference reveals that the machine has slept. */
typedef struct {
    double by_counter;    /* precise, but may stop while the machine sleeps */
    double by_wall_clock; /* runs during sleep, but is coarse and can be set */
} Elapsed;

static Elapsed read_clocks(App *app) {
    const double counter = counter_seconds();
    const double wall_clock = os_wall_clock();
    const Elapsed elapsed = {counter - app->last_counter, wall_clock - app->last_wall_clock};
    app->last_counter = counter;
    app->last_wall_clock = wall_clock;
    return elapsed;
}

double frame_run(App *app) {
    const bool first = app->last_wall_clock == 0;
    const Elapsed elapsed = read_clocks(app);
    const double seconds = first ? 0 : elapsed.by_counter;
    if (!first && elapsed.by_wall_clock - elapsed.by_counter > LONG_GAP)
        interrupt(app);
    const bool drew = frame_advance_by_clock(app, seconds, counter_seconds);
    const double work = counter_seconds() - app->last_counter;

    /* Finding devices can be slow, so it comes after the first frame, and is not game time. */
    if (first)
        pads_init(&app->controls.pads);
    sound_next_frame(&app->sound, seconds);
    if (first) {
        (void)read_clocks(app);
        return 0;
    }
    if (!drew && !app->online.connection)
        return IDLE_WAIT;
    if (!drew)
        return app->online.peer.state == PEER_CONNECTING ? INVITATION_WAIT : ONLINE_WAIT;

    /* Some drivers ignore vsync, so the rate is always capped. A late frame shortens the next
       wait. */
    const bool capped = options_given(app->options, OPTION_FPS);
    const double period =
        1 / (capped ? app->options->prefs.fps : window_refresh_rate(&app->window));
    app->current.frame_seconds += (work - app->current.frame_seconds) / 8;
    app->frame_debt = real_clamp(app->frame_debt + seconds - period, -period, period);
    return real_max(period - app->frame_debt - work, 0);
}

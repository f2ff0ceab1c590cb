#include "app/frame/events.h"

#include "app/common/sharing.h"

static void toggle_mute(App *app) {
    notice_show(&app->notice, app->options->prefs.mute ? "Sound on" : "Sound off");
    user_options_step(&app->user_options, OPTION_MUTE, 1);
}

static void toggle_debug(App *app) {
    app->options->prefs.debug = !app->options->prefs.debug;
}

static void reload_arena(App *app) {
    navigator_reload_arena(&app->navigator);
}

static void toggle_fullscreen(App *app) {
    user_options_step(&app->user_options, OPTION_FULLSCREEN, 1);
}

/* The commands that mean the same on every screen. */
static const struct {
    CommandType type;
    void (*act)(App *app);
} SHORTCUTS[] = {
    {COMMAND_MUTE, toggle_mute},
    {COMMAND_DEBUG, toggle_debug},
    {COMMAND_RELOAD, reload_arena},
    {COMMAND_FULLSCREEN, toggle_fullscreen},
};

static bool take_shortcut(App *app, Command command) {
    for (size_t i = 0; i < SDL_arraysize(SHORTCUTS); i++) {
        if (SHORTCUTS[i].type != command.type)
            continue;
        if (!command.repeat)
            SHORTCUTS[i].act(app);
        return true;
    }
    return false;
}

static void dispatch(App *app, Command command) {
    if (command.type == COMMAND_NONE)
        return;
    controls_note(&app->controls, command);
    app->needs_drawing |= command.type != COMMAND_POINT;
    if (command.type == COMMAND_PRESS && stack_has_menu(&app->navigator.stack))
        notice_hide(&app->notice); /* it may lie over the next button that is wanted */
    const bool is_never_typed = command.type == COMMAND_FULLSCREEN && SDL_IsTextInputActive();
    if ((stack_wants_every_key(&app->navigator.stack) && !is_never_typed) ||
        !take_shortcut(app, command))
        app->needs_drawing |= navigator_command(&app->navigator, command);
}

/* When a phone is turned, the court moves from under the fingers, and so do the hands. */
static void mind_turning(App *app) {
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
        app_find_safe_insets(app);
        mind_turning(app);
        break;
    case SDL_WINDOWEVENT_FOCUS_LOST:
        controls_release(&app->controls);
        navigator_interrupt(&app->navigator);
        break;
    default:
        break;
    }
}

static void tell_of_pad(App *app, const char *before, int seat, const char *after) {
    static const char *const places[PLACE_COUNT] = {"left", "right", "bottom", "top"};
    char text[NOTICE_SIZE];
    (void)snprintf(text, sizeof text, "%s the %s player%s", before,
                   places[current_side_place(&app->context, seat)], after);
    notice_show(&app->notice, text);
}

static void pad_added(App *app, int device_index) {
    const int seat = pads_add(&app->controls.pads, device_index);
    if (seat != NOBODY)
        tell_of_pad(app, "Controller connected for", seat, "");
}

static void pad_removed(App *app, SDL_JoystickID id) {
    if (pads_remove(&app->controls.pads, id) == NOBODY)
        return;
    const int seat = pads_seat_spare(&app->controls.pads);
    if (seat == NOBODY)
        notice_show(&app->notice, "Controller unplugged: plug it back in, or use the keyboard");
    else
        tell_of_pad(app, "Controller unplugged:", seat, " now has the spare one");
    navigator_interrupt(&app->navigator);
}

static void handle(App *app, const SDL_Event *event) {
    Controls *controls = &app->controls;
    switch (event->type) {
    case SDL_QUIT:
        navigator_request_quit(&app->navigator);
        app->needs_drawing = true;
        if (!app->navigator.has_quit) /* there is a question to be seen */
            window_bring_forward(&app->window);
        break;
    case SDL_WINDOWEVENT:
        window_event(app, &event->window);
        break;
    case SDL_DROPFILE:
        navigator_take_file(&app->navigator, event->drop.file);
        SDL_free(event->drop.file);
        app->needs_drawing = true;
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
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

void events_poll(App *app, double seconds) {
    SDL_Event event;
    for (int seat = 0; seat < SIDES; seat++)
        dispatch(app, pads_repeat(&app->controls.pads, seat, seconds));
    while (SDL_PollEvent(&event))
        handle(app, &event);
    if (window_follow_fullscreen(&app->window, seconds, &app->options->prefs.fullscreen)) {
        user_options_save(&app->user_options, option_bit(OPTION_FULLSCREEN));
        app->needs_drawing = true;
    }
}

/* Turns SDL's events into commands, and hands each to whoever it is for. */
#include "app/app.h"
#include "app/prefs.h"

/* The commands that mean the same on every screen. */
static bool command_anywhere(App *app, Command command) {
    const bool ours = command.type >= COMMAND_MUTE && command.type <= COMMAND_FULLSCREEN;
    if (!ours || command.repeat)
        return ours;
    if (command.type == COMMAND_DEBUG) {
        app->options->prefs.debug = !app->options->prefs.debug;
    } else if (command.type == COMMAND_RELOAD) {
        current_reload_arena(app);
    } else if (command.type == COMMAND_FULLSCREEN) {
        prefs_adjust(app, OPTION_FULLSCREEN, 1);
    } else {
        app_notice(app, app->options->prefs.mute ? "Sound on" : "Sound off");
        prefs_adjust(app, OPTION_MUTE, 1);
    }
    return true;
}

static void dispatch(App *app, Command command) {
    if (command.type == COMMAND_NONE || (command.repeat && !app->pressed_here))
        return;
    app->pressed_here |= command.type != COMMAND_POINT;
    app->needs_drawing = true;
    if ((!app->rebinding && command_anywhere(app, command)) ||
        app_screen(app)->command(app, command))
        return;
    Menu menu;
    app_menu(app, &menu);
    if (menu.panel.count > 0)
        menu_command(&menu, app, &app->screens[app->depth - 1].selected, command);
}

static void window_event(App *app, const SDL_WindowEvent *event) {
    app->needs_drawing = true;
    switch (event->event) {
    case SDL_WINDOWEVENT_HIDDEN:
    case SDL_WINDOWEVENT_MINIMIZED:
        app->hidden = true;
        current_interrupt(app);
        break;
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
        app->hidden = false;
        break;
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        app->window.resized = true;
        break;
    case SDL_WINDOWEVENT_FOCUS_LOST:
        controls_release(&app->controls);
        current_interrupt(app);
        break;
    default:
        break;
    }
}

static void pad_added(App *app, int device_index) {
    static const char *const notices[SIDES] = {"Controller connected for the left player",
                                               "Controller connected for the right player"};
    const int seat = pads_add(&app->controls.pads, device_index);
    if (seat != NOBODY)
        app_notice(app, notices[seat]);
}

static void pad_removed(App *app, SDL_JoystickID id) {
    static const char *const replaced[SIDES] = {
        "Controller unplugged: the left player now has the spare one",
        "Controller unplugged: the right player now has the spare one"};
    if (pads_remove(&app->controls.pads, id) == NOBODY)
        return;
    const int seat = pads_seat_spare(&app->controls.pads);
    app_notice(app, seat == NOBODY ? "Controller unplugged: plug it back in, or use the keyboard"
                                   : replaced[seat]);
    current_interrupt(app);
}

static void handle(App *app, const SDL_Event *event) {
    Controls *controls = &app->controls;
    switch (event->type) {
    case SDL_QUIT:
        app->quit = true;
        break;
    case SDL_WINDOWEVENT:
        window_event(app, &event->window);
        break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
    case SDL_KEYMAPCHANGED:
        canvas_forget(&app->canvas);
        app->needs_drawing = true;
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        dispatch(app, keyboard_event(&controls->keyboard, controls->prefs, &event->key));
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
        dispatch(app, pointers_event(&controls->pointers, event, &app->canvas, &controls->seating));
        break;
    }
}

void app_poll(App *app, double seconds) {
    SDL_Event event;
    for (int seat = 0; seat < SIDES; seat++)
        dispatch(app, pads_repeat(&app->controls.pads, seat, seconds));
    while (SDL_PollEvent(&event))
        handle(app, &event);
    if (window_follow_fullscreen(&app->window, seconds, &app->options->prefs.fullscreen)) {
        prefs_save(app, option_bit(OPTION_FULLSCREEN));
        app->needs_drawing = true;
    }
}

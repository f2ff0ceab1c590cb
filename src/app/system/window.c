#include "app/system/window.h"

#include "app/system/platform.h"
#include "view/draw/raster.h"

static const double USUAL_REFRESH_RATE = 60;

/* A window passes through other sizes on its way into full screen and out. */
static const double SETTLE_SECONDS = 0.5;

static bool equals_ignoring_case(const char *text, const char *wanted) {
    return text && SDL_strcasecmp(text, wanted) == 0;
}

/* Without a display SDL falls back on a driver that shows nothing, and reports success. */
static bool start_video(Error *error) {
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    const char *driver = SDL_GetCurrentVideoDriver();
    const bool is_invisible = equals_ignoring_case(driver, "offscreen") ||
                              equals_ignoring_case(driver, "dummy") ||
                              equals_ignoring_case(driver, "evdev");
    if (started && (!is_invisible || (asked && *asked)))
        return true;
    return error_set(
        error, "pong: there is no display to open a window on%s%s; --headless plays without one",
        started ? "" : ": ", started ? "" : SDL_GetError());
}

/* The default size is shrunk to fit a small screen. One that was asked for is kept. */
static Vec2 opening_size(const Options *options) {
    const Vec2 size = {options->prefs.window[0], options->prefs.window[1]};
    SDL_Rect room;
    if (options_given(options, OPTION_WINDOW) || SDL_GetDisplayUsableBounds(0, &room) != 0 ||
        (size.x <= room.w && size.y <= room.h))
        return size;
    return vec2_scale(size, 0.9 * real_min(room.w / size.x, room.h / size.y));
}

/* Draws the icon: two paddles and a ball. */
static void set_icon(SDL_Window *window) {
    const Theme *theme = &DEFAULT_THEME;
    const Box shapes[] = {box_upright(vec2(32, 32), vec2(18, 18), 12),
                          box_upright(vec2(14, 26), vec2(0, 10), 3.5),
                          box_upright(vec2(50, 38), vec2(0, 10), 3.5), box_disc(vec2(32, 32), 5)};
    const Color colors[] = {theme->panel, theme->sides[0], theme->sides[1], theme->ball};
    SDL_Surface *icon = raster_surface(64, 64);
    for (size_t i = 0; icon && i < SDL_arraysize(shapes); i++)
        raster_box(icon, &shapes[i], (Paint){.color = colors[i]});
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
}

bool window_open(Window *window, const Options *options, Error *error) {
    *window = (Window){0};
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1"); /* by name: older headers lack it */
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    /* An input method lists its candidates itself, and sends a long composition whole. */
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
    if (!start_video(error))
        return false;
    /* Otherwise the software renderer's pixels go to the screen by way of OpenGL. */
    if (equals_ignoring_case(SDL_GetHint(SDL_HINT_RENDER_DRIVER), "software") &&
        equals_ignoring_case(SDL_GetCurrentVideoDriver(), "x11"))
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return window_create(window, options, error);
}

bool window_create(Window *window, const Options *options, Error *error) {
    *window = (Window){.settling = SETTLE_SECONDS};
    const Vec2 size = opening_size(options);
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         platform_prepare_fullscreen(options->prefs.fullscreen);
    window->handle = SDL_CreateWindow(UNTRANSLATED("Pong"), SDL_WINDOWPOS_CENTERED,
                                      SDL_WINDOWPOS_CENTERED, (int)size.x, (int)size.y, flags);
    if (window->handle)
        window->renderer = SDL_CreateRenderer(
            window->handle, -1, options_given(options, OPTION_FPS) ? 0 : SDL_RENDERER_PRESENTVSYNC);
    if (window->handle && !window->renderer)
        window->renderer = SDL_CreateRenderer(window->handle, -1, 0);
    if (!window->renderer)
        return error_set(error, "pong: cannot open a window: %s", SDL_GetError());
    set_icon(window->handle);
    SDL_StopTextInput();
    /* SDL may hide and recreate the window while it chooses a renderer. Those events must not pause
       the game. */
    SDL_FlushEvent(SDL_WINDOWEVENT);
    return true;
}

void window_destroy(Window *window) {
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    *window = (Window){0};
}

void window_close(Window *window) {
    window_destroy(window);
    SDL_Quit();
}

void window_set_fullscreen(Window *window, bool fullscreen) {
    platform_set_fullscreen(window->handle, fullscreen);
    window->settling = SETTLE_SECONDS;
}

void window_bring_forward(const Window *window) {
    if (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MINIMIZED)
        SDL_RestoreWindow(window->handle);
    SDL_RaiseWindow(window->handle);
}

bool window_follow_fullscreen(Window *window, double seconds, bool *fullscreen) {
    window->settling -= seconds;
    if (!window->resized || window->settling > 0)
        return false;
    window->resized = false;
    if (platform_is_fullscreen(window->handle) == *fullscreen)
        return false;
    *fullscreen = !*fullscreen;
    if (!*fullscreen)
        platform_left_fullscreen(window->handle);
    return true;
}

double window_refresh_rate(const Window *window) {
    SDL_DisplayMode mode;
    const bool known =
        SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode) == 0;
    return known && mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH_RATE;
}

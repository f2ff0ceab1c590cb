#include "app/system/platform.h"

#include "base/text.h"

Bounds platform_safe_insets(void) {
    return (Bounds){0};
}

bool platform_is_touch_first(void) {
    return false;
}

const char *platform_key_label(int code) {
    return SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)code));
}

const char *platform_key_refusal(int code) {
    (void)code;
    return NULL;
}

const char *platform_fullscreen_refusal(void) {
    return NULL;
}

/* On the desktop, the save's own error already names the file and the cause. */
const char *platform_storage_error(void) {
    return NULL;
}

LanguageState platform_request_language(const char *code) {
    (void)code;
    return LANGUAGE_READY;
}

const char *platform_page_address(void) {
    return "";
}

bool platform_is_browser(void) {
    return false;
}

bool platform_copy(const char *text) {
    return SDL_SetClipboardText(text) == 0;
}

bool platform_copy_unasked(const char *text) {
    return platform_copy(text);
}

void platform_paste(char *out, size_t size) {
    char *text = SDL_GetClipboardText();
    SDL_utf8strlcpy(out, text ? text : "", size);
    SDL_free(text);
}

void platform_download(const char *name, const void *bytes, size_t size) {
    (void)name;
    (void)bytes;
    (void)size;
}

bool platform_has_share_sheet(void) {
    return false;
}

void platform_share_link(const char *link) {
    (void)link;
}

void platform_share_file(const char *name, const void *bytes, size_t size) {
    platform_download(name, bytes, size);
}

bool platform_pick_files(void) {
    return false;
}

void platform_paste_link(void) {
    char *text = SDL_GetClipboardText();
    if (text && SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPTEXT, .file = text}}) != 1)
        SDL_free(text);
}

/* Windows opens a plain path, and the others need an address. */
bool platform_show_folder(const char *path) {
    TextBuffer address = {"file://"};
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "dummy") == 0) /* there is no desktop */
        return false;
    for (const unsigned char *at = (const unsigned char *)path; *at; at++)
        text_append(&address, *at == '/' || (*at < 128 && SDL_isalnum(*at)) ? "%c" : "%%%02X", *at);
    return SDL_OpenURL(path[0] == '/' ? address.text : path) == 0;
}

void platform_store_matches(const char *path, int remaining) {
    (void)path;
    (void)remaining;
}

void platform_match_changed(const char *path) {
    (void)path;
}

void platform_match_moved(const char *from, const char *to) {
    (void)from;
    (void)to;
}

bool platform_match_is_stored(const char *path) {
    (void)path;
    return true;
}

void platform_forget_link(void) {
}

Uint32 platform_prepare_fullscreen(bool fullscreen) {
    return fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0;
}

static bool has_fullscreen_flag(SDL_Window *window) {
    return (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0;
}

static void set_fullscreen_flag(SDL_Window *window, bool fullscreen) {
    SDL_SetWindowFullscreen(window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void platform_set_fullscreen(SDL_Window *window, bool fullscreen) {
    if (has_fullscreen_flag(window) == fullscreen) /* SDL would see nothing to do */
        set_fullscreen_flag(window, !fullscreen);
    set_fullscreen_flag(window, fullscreen);
}

/* On X11, SDL's flag misses what the window manager does, and only the size tells. */
bool platform_is_fullscreen(SDL_Window *window) {
    const char *driver = SDL_GetCurrentVideoDriver();
    SDL_Rect display;
    if (!driver || SDL_strcasecmp(driver, "x11") != 0 ||
        SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window), &display) != 0)
        return has_fullscreen_flag(window);
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window, &width, &height);
    return width == display.w && height == display.h;
}

/* Otherwise SDL would go back to full screen after the next minimising. */
void platform_left_fullscreen(SDL_Window *window) {
    set_fullscreen_flag(window, false);
}

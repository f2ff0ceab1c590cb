#include "app/system/platform.h"

#include "app/system/page_web.h"
#include "base/translation.h"

enum { LABEL_SIZE = 8 /* one character */, ADDRESS_SIZE = 2048 };

Bounds platform_safe_insets(void) {
    return (Bounds){{page_safe_inset(INSET_LEFT), page_safe_inset(INSET_TOP)},
                    {page_safe_inset(INSET_RIGHT), page_safe_inset(INSET_BOTTOM)}};
}

/* SDL takes every browser to have a US keyboard. */
const char *platform_key_label(int code) {
    static char label[LABEL_SIZE];
    page_key_label(code, label, LABEL_SIZE);
    return *label ? label : SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)code));
}

/* No page can take Ctrl+W from the browser, and W is the left player's key. */
const char *platform_key_refusal(int code) {
    switch (code) {
    case SDL_SCANCODE_LCTRL:
    case SDL_SCANCODE_RCTRL:
        return TR_MARK("Ctrl cannot be bound in a browser, where Ctrl+W closes the tab");
    case SDL_SCANCODE_LGUI:
    case SDL_SCANCODE_RGUI:
        return TR_MARK("That key cannot be bound in a browser, as it starts shortcuts");
    case SDL_SCANCODE_F12:
        return TR_MARK("F12 cannot be bound in a browser, where it opens the developer tools");
    default:
        return NULL;
    }
}

const char *platform_fullscreen_refusal(void) {
    return page_has_fullscreen()
               ? NULL
               : TR_MARK("This browser allows no full screen. On a phone, add the "
                         "game to the home screen");
}

const char *page_storage_reason(StorageStatus status) {
    if (status == STORAGE_FINE)
        return NULL;
    /* TRANSLATORS: These two follow a colon, as the reason why something was not saved. */
    return status == STORAGE_FULL ? TR_MARK("the browser's storage for this site is full")
                                  : TR_MARK("this browser does not let the site store anything");
}

const char *platform_storage_error(void) {
    return page_storage_reason(page_storage_status());
}

const char *platform_page_address(void) {
    static char address[ADDRESS_SIZE];
    page_address(address, ADDRESS_SIZE);
    return address;
}

bool platform_is_browser(void) {
    return true;
}

bool platform_copy(const char *text) {
    if (platform_copy_unasked(text))
        return true;
    page_show_to_copy(text);
    SDL_SetError("%s", tr("the browser did not allow it"));
    return false;
}

bool platform_show_folder(const char *path) {
    (void)path;
    return false;
}

/* The whole page fills the screen. To SDL that is only a window that has grown. */
Uint32 platform_prepare_fullscreen(bool fullscreen) {
    page_set_fullscreen(fullscreen);
    return 0;
}

void platform_set_fullscreen(SDL_Window *window, bool fullscreen) {
    (void)window;
    page_set_fullscreen(fullscreen);
}

bool platform_is_fullscreen(SDL_Window *window) {
    (void)window;
    return page_is_fullscreen();
}

void platform_left_fullscreen(SDL_Window *window) {
    (void)window;
}

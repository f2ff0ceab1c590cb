/* What the window has to do differently in a browser. Whatever else happens to a page reaches the
   app as one of SDL's ordinary events. Keys are SDL's scancodes. */
#ifndef PONG_APP_SYSTEM_PLATFORM_H
#define PONG_APP_SYSTEM_PLATFORM_H

#include <SDL.h>
#include <stdbool.h>

typedef struct {
    double top, right, bottom, left;
} Insets;

/* How far notches and a phone's own bars reach into the window, in the units of SDL_GetWindowSize.
   A change comes with SDL_WINDOWEVENT_SIZE_CHANGED. */
Insets platform_safe_insets(void);

/* Is a finger the main way to point at this device? */
bool platform_is_touch_first(void);

/* What the user's layout prints on a key, in UTF-8, or "". It is valid until the next call. A
   change comes with SDL_KEYMAPCHANGED. */
const char *platform_key_label(int code);

/* Each gives the reason in the user's terms, or NULL if the platform has none: why a key cannot be
   bound, why there is no full screen, and why the last save to the data folder failed. */
const char *platform_key_refusal(int code);
const char *platform_fullscreen_refusal(void);
const char *platform_storage_error(void);

/* The address of the page that the game is on, or "". */
const char *platform_page_address(void);

/* Is there anything to quit to? In a page there is not. */
bool platform_can_quit(void);

/* Can the game wait for a friend at a port of its own? A page cannot. */
bool platform_can_listen(void);

/* Puts text on the clipboard. False leaves the reason in SDL_GetError; a page then shows the text,
   to be copied by hand. */
bool platform_copy(const char *text);

/* The same when the user has not asked for it, and must not be troubled if it is refused. */
bool platform_copy_unasked(const char *text);

/* Gets the clipboard's text, or "". A browser cannot be relied on for that, so it asks the user. */
void platform_paste(char *out, size_t size);

/* Are the game's files out of the user's reach, as in a browser? Only then does platform_download
   hand them a file, under `name`. */
bool platform_offers_downloads(void);
void platform_download(const char *name, const void *bytes, size_t size);

/* Call it after writing or removing a saved match. A browser then begins to store it, and calls
   library_match_stored when it knows the outcome. Until it has succeeded, the match is not stored.
 */
void platform_match_changed(const char *path);
bool platform_match_is_stored(const char *path);

/* Call it when the user has saved other rules or another arena. A reload must then give their
   choice, and not that of the link that opened the page. */
void platform_forget_link(void);

/* Asks for full screen, or not, for a window about to be made. Returns the flags to make it
   with. */
Uint32 platform_prepare_fullscreen(bool fullscreen);

/* The user can also enter and leave full screen unasked, which SDL_WINDOWEVENT_SIZE_CHANGED tells
   of. platform_left_fullscreen must then follow a leaving. */
void platform_set_fullscreen(SDL_Window *window, bool fullscreen);
bool platform_is_fullscreen(SDL_Window *window);
void platform_left_fullscreen(SDL_Window *window);

#endif

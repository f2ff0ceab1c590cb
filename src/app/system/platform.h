/* Everything that the app does differently on the desktop (platform_desktop.c) and in a browser
   (platform_web.c). Anything else that happens to a page reaches the app as an ordinary SDL event.
   Keys are SDL's scancodes. */
#ifndef PONG_APP_SYSTEM_PLATFORM_H
#define PONG_APP_SYSTEM_PLATFORM_H

#include "physics/box.h"

#include <SDL.h>
#include <stdbool.h>

/* How far notches and a phone's own bars reach into the window, in the units of SDL_GetWindowSize.
   A change comes with SDL_WINDOWEVENT_SIZE_CHANGED. */
Bounds platform_safe_insets(void);

/* Is a finger the main way to point at this device? */
bool platform_is_touch_first(void);

/* What the user's layout prints on a key, in UTF-8, or "". It is valid until the next call. A
   change comes with SDL_KEYMAPCHANGED. */
const char *platform_key_label(int code);

/* Why this key cannot be bound, for tr; or NULL if it can be. */
const char *platform_key_refusal(int code);

/* Why there is no full screen, for tr; or NULL if there is. */
const char *platform_fullscreen_refusal(void);

/* Why the last save to the data folder failed, for tr; or NULL if its own error says it best. */
const char *platform_storage_error(void);

/* A browser must first fetch a language's catalogue and font. The first call starts that, and a
   change of state ends in another call of language_use. */
typedef enum { LANGUAGE_COMING, LANGUAGE_READY, LANGUAGE_FAILED } LanguageState;
LanguageState platform_request_language(const char *code);

/* The address of the page that the game is on, or "". */
const char *platform_page_address(void);

/* A page cannot quit, or listen on a port for a guest, and its files are out of the user's reach.
 */
bool platform_is_browser(void);

/* Puts text on the clipboard. False leaves the reason in SDL_GetError; a page then shows the text,
   to be copied by hand. */
bool platform_copy(const char *text);

/* Like platform_copy, for a copy that the user did not ask for. A failure shows nothing. */
bool platform_copy_unasked(const char *text);

/* Gets the clipboard's text, or "". A browser cannot be relied on for that, so it asks the user. */
void platform_paste(char *out, size_t size);

/* Hands a browser's user the bytes, as a file called `name`. Elsewhere it does nothing. */
void platform_download(const char *name, const void *bytes, size_t size);

/* A phone's share sheet. Closing it is no failure. Without one, platform_share_link must not be
   called, and platform_share_file is platform_download. */
bool platform_has_share_sheet(void);
void platform_share_link(const char *link);
void platform_share_file(const char *name, const void *bytes, size_t size);

/* Opens a browser's file picker. Each file comes as SDL_DROPFILE. False if the browser refuses, as
   it does for a controller. */
bool platform_pick_files(void);

/* Asks for the clipboard's text, which comes as SDL_DROPTEXT. */
void platform_paste_link(void);

/* Opens a folder in the desktop's file manager. */
bool platform_show_folder(const char *path);

/* Call this for each of several new matches, until `remaining` is 0. A browser then stores all of
   them or none, and calls incoming_finish_restore. */
void platform_store_matches(const char *path, int remaining);

/* Call this after writing or removing a saved match. A browser then starts to store the change, and
   calls library_match_stored with the outcome. platform_match_is_stored is false until the browser
   has succeeded. */
void platform_match_changed(const char *path);
bool platform_match_is_stored(const char *path);

/* Call this after moving a saved match. If a browser cannot store that, it moves the match back,
   and calls library_match_stored with the reason. */
void platform_match_moved(const char *from, const char *to);

/* Call this when the user has saved other rules or another arena, so that a reload uses their
   choice and not that of the link which opened the page. */
void platform_forget_link(void);

/* Asks for full screen, or not, for a window about to be made. Returns the flags to make it
   with. */
Uint32 platform_prepare_fullscreen(bool fullscreen);

/* The window manager or the browser can also enter and leave full screen, which shows only as
   SDL_WINDOWEVENT_SIZE_CHANGED. Call platform_left_fullscreen when it has left in that way, or SDL
   would go back to full screen after the window is next minimised. */
void platform_set_fullscreen(SDL_Window *window, bool fullscreen);
bool platform_is_fullscreen(SDL_Window *window);
void platform_left_fullscreen(SDL_Window *window);

#endif

/* The calls between the program and the page's JavaScript, which is in packaging/web. Keys are
   SDL's scancodes. */
#ifndef PONG_APP_SYSTEM_PAGE_WEB_H
#define PONG_APP_SYSTEM_PAGE_WEB_H

#include <emscripten.h>
#include <stdbool.h>

/* Implemented by the page, in imports.js, like the calls of platform.h that need no C. */

typedef enum { INSET_TOP, INSET_RIGHT, INSET_BOTTOM, INSET_LEFT } InsetSide;
typedef enum { STORAGE_FINE, STORAGE_BLOCKED, STORAGE_FULL } StorageStatus;
typedef enum { WISH_LESS_MOTION = 1, WISH_MORE_CONTRAST = 2 } SystemWish;

double page_safe_inset(InsetSide side);
void page_key_label(int code, char *out, int size); /* "" until it is known */
bool page_has_fullscreen(void);
bool page_is_fullscreen(void); /* also true while a request waits for a key or tap */
void page_set_fullscreen(bool wanted);
StorageStatus page_storage_status(void);
void page_ask_to_keep(void);         /* asks for persistent storage, if there is anything to keep */
void page_narrate(const char *json); /* from narrator_update */
int page_system_wishes(void);        /* a set of SystemWish */
void page_note_failure(const char *english, const char *translated); /* for the last card */
void page_replace_canvas(void);
void page_keep_awake(bool wanted);
void page_confine_mouse(bool wanted);
bool page_is_cancelling_touch(void);       /* is the event that SDL now handles a touchcancel? */
void page_address(char *out, int size);    /* without its query or fragment */
void page_arena_link(char *out, int size); /* what follows "#arena=" */
void page_link_taken(const char *arena);   /* the name or path that a reload is to play */
void page_show_to_copy(const char *text);
void page_keep_game(const void *bytes, size_t size); /* for Link.kept, after a reload */

/* The page's text field. Its place is in CSS pixels, and its selection's two ends are offsets in
   bytes. Reading returns false while it is hidden. */
void page_place_field(double left, double top, double width, double height);
void page_show_field(const char *label, bool is_link, const char *text, int start, int end);
bool page_read_field(char *out, int size, int selection[2]);
void page_hide_field(void);

/* In platform_web.c: the status in words, for tr, or NULL if it is fine. */
const char *page_storage_reason(StorageStatus status);

/* Implemented by the program, for page/game.js. Only the first four may be called before main. */

typedef enum { TRAIT_KNOWN = 1, TRAIT_SWITCH = 2, TRAIT_FOR_ONE_RUN = 4 } OptionTrait;

EMSCRIPTEN_KEEPALIVE int game_option_traits(const char *name);
EMSCRIPTEN_KEEPALIVE void game_use_language(const char *code); /* until the options are read */
/* Writes the link's arena to a file, and returns its path or a built-in arena's name. On failure it
   returns "", and game_link_error gives the reason. */
EMSCRIPTEN_KEEPALIVE const char *game_unpack_link(void);
EMSCRIPTEN_KEEPALIVE const char *game_link_error(void);
/* Handles a link that is opened in a running page. False if the page should reload to play the
   link, which is when nothing would be lost by that. */
EMSCRIPTEN_KEEPALIVE bool game_take_link(void);
EMSCRIPTEN_KEEPALIVE void game_take_input(void); /* lets a menu act before the next frame */
EMSCRIPTEN_KEEPALIVE void game_file_dropped(const char *path);
/* How much the game needs of a long file, whose start is at `path`. With NEED_NOTHING, it has told
   the user why. */
typedef enum { NEED_START, NEED_WHOLE, NEED_NOTHING } FileNeed;
EMSCRIPTEN_KEEPALIVE FileNeed game_file_need(const char *path, double size);
EMSCRIPTEN_KEEPALIVE bool game_takes_links(void);
EMSCRIPTEN_KEEPALIVE void game_text_dropped(const char *text);       /* or pasted, as a link */
EMSCRIPTEN_KEEPALIVE void game_matches_stored(StorageStatus status); /* those of a backup */
EMSCRIPTEN_KEEPALIVE void game_match_stored(StorageStatus status);
EMSCRIPTEN_KEEPALIVE bool game_has_anything_at_stake(void);
EMSCRIPTEN_KEEPALIVE bool game_awaits_key(void); /* a key is being rebound */
EMSCRIPTEN_KEEPALIVE bool game_has_shortcuts(void);
EMSCRIPTEN_KEEPALIVE bool game_awaits_text(void);
EMSCRIPTEN_KEEPALIVE void game_text_pasted(const char *text);
EMSCRIPTEN_KEEPALIVE void game_press_item(int index, int step); /* see app/narrator.h */
EMSCRIPTEN_KEEPALIVE void game_focus_item(int index);
EMSCRIPTEN_KEEPALIVE bool game_binds(int code);
EMSCRIPTEN_KEEPALIVE void game_interrupt(void);         /* pauses, like a loss of focus */
EMSCRIPTEN_KEEPALIVE void game_poll_while_hidden(void); /* a hidden page gets no frames */
EMSCRIPTEN_KEEPALIVE void game_before_unload(void);     /* saves all that a reload would lose */
EMSCRIPTEN_KEEPALIVE void game_window_changed(void);
EMSCRIPTEN_KEEPALIVE void game_keymap_changed(void);
EMSCRIPTEN_KEEPALIVE void game_file_fetched(void); /* see os/fetch.h */
EMSCRIPTEN_KEEPALIVE void game_graphics_lost(void);

/* For the page's tests, as JSON: the top screen's `name` and `age` in seconds, the match's `ticks`,
   the `notice`, and the `buttons` on show, with their labels and their places in CSS pixels. */
EMSCRIPTEN_KEEPALIVE const char *game_describe_screen(void);

#endif

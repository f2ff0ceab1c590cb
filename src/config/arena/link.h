/* Links to the browser build. The rules are in the query, and an arena's text follows "#arena=".
   docs/arenas.md has the format. */
#ifndef PONG_CONFIG_ARENA_LINK_H
#define PONG_CONFIG_ARENA_LINK_H

#include "config/options.h"

enum {
    LINK_TEXT_LIMIT = 32 * 1024,           /* bytes of arena */
    LINK_VALUE_LIMIT = 3 * LINK_TEXT_LIMIT /* characters, if every byte is percent-encoded */
};

/* The caller frees what each of these returns. NULL is a failure. */

/* The link to `text` on the page at `site`, which may be "". */
char *arena_link_make(const char *site, const char *text, Error *error);

/* The link to the game that these options give in `arena`. It has the arena's `name` if that is a
   built-in one's, or if `name` is NULL its `text`. */
char *game_link_make(const char *site, const Options *options, const Arena *arena, const char *name,
                     const char *text, Error *error);

/* The name of the built-in arena that has this very text, or NULL. It is not to be freed. */
const char *arena_link_built_in(const char *text);

/* The text that follows "#arena=" carries. Whether that is a good arena is not looked at. */
char *arena_link_read(const char *value, Error *error);

#endif

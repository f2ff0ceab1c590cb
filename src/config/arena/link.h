/* Makes and reads links to the browser build. The rules are in the query, and an arena's text
   follows "#arena=". docs/arenas.md has the format. The caller frees each `char *` that is
   returned, and NULL is a failure. */
#ifndef PONG_CONFIG_ARENA_LINK_H
#define PONG_CONFIG_ARENA_LINK_H

#include "config/options.h"

enum {
    LINK_TEXT_LIMIT = 32 * 1024,           /* bytes of arena */
    LINK_VALUE_LIMIT = 3 * LINK_TEXT_LIMIT /* characters, if every byte is percent-encoded */
};

/* The link to `text` on the page at `site`, which may be "". */
char *arena_link_make(const char *site, const char *text, Error *error);

/* The link to the game that these options give in `arena`. For a built-in arena, pass its `name`.
   For any other, pass NULL as `name`, and its `text`. */
char *game_link_make(const char *site, const Options *options, const Arena *arena, const char *name,
                     const char *text, Error *error);

/* The name of the built-in arena that has exactly this text, or NULL. */
const char *arena_link_built_in(const char *text);

/* Decodes what follows "#arena=" into the arena's text. Does not check that the arena is valid. */
char *arena_link_read(const char *value, Error *error);

#endif

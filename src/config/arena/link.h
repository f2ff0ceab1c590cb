/* Makes and reads links to the browser build. The rules are in the query, and an arena's text
   follows "#arena=". docs/arenas.md has the format. The caller frees each `char *` that is
   returned, and NULL is a failure. */
#ifndef PONG_CONFIG_ARENA_LINK_H
#define PONG_CONFIG_ARENA_LINK_H

#include "config/options.h"

enum {
    LINK_TEXT_LIMIT = 32 * 1024,            /* bytes of arena */
    LINK_VALUE_LIMIT = 3 * LINK_TEXT_LIMIT, /* characters, if every byte is percent-encoded */
    LINK_SIZE_LIMIT = LINK_VALUE_LIMIT + PATH_SIZE /* characters, with the address and the rules */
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

#define LINK_ARENA_NAME TR_MARK("The link's arena") /* in place of a file's name */

/* Is this text meant as a link, and not as a name or a path? */
bool game_link_is_one(const char *text);

/* Reads a whole link, as the page would. It sets the link's rules and players in `options`, except
   those that are given already, and `default-rules` if the link has it. For a built-in arena it
   sets that, and `*text` is NULL. For any other it sets LINK_ARENA_NAME, and `*text`. */
bool game_link_read(const char *link, Options *options, char **text, Error *error);

#endif

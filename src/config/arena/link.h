/* An arena's text in a link to the browser build, after "#arena=". docs/arenas.md has the
   format. */
#ifndef PONG_CONFIG_ARENA_LINK_H
#define PONG_CONFIG_ARENA_LINK_H

#include "config/error.h"

enum {
    LINK_TEXT_LIMIT = 32 * 1024,           /* bytes of arena */
    LINK_VALUE_LIMIT = 3 * LINK_TEXT_LIMIT /* characters, if every byte is percent-encoded */
};

/* The caller frees what each of these returns. NULL is a failure. */

/* The link to `text` on the page at `site`, which may be "". */
char *arena_link_make(const char *site, const char *text, Error *error);

/* The text that follows "#arena=" carries. Whether that is a good arena is not looked at. */
char *arena_link_read(const char *value, Error *error);

#endif

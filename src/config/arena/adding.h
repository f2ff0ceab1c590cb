/* Adds an arena to a folder. It never overwrites a file. */
#ifndef PONG_CONFIG_ARENA_ADDING_H
#define PONG_CONFIG_ARENA_ADDING_H

#include "config/arena/folder.h"

typedef enum {
    ARENA_ADDED,
    ARENA_ALREADY_THERE,
    ARENA_REFUSED,   /* it is not a good arena */
    ARENA_NOT_STORED /* it is good, but the folder cannot take it */
} AddOutcome;

/* Adds a copy of a file, under a name like its own, unless one is there. The first two outcomes set
   `path` to the file in the folder, and the others set `error`. */
AddOutcome arena_add_file(const ArenaFolder *folder, const char *source, char path[PATH_SIZE],
                          Error *error);

/* Likewise for text. The file is named after the arena, and `label` names it in an error. */
AddOutcome arena_add_text(const ArenaFolder *folder, const char *label, const char *text,
                          char path[PATH_SIZE], Error *error);

/* Adds a file of these bytes, called after `name`, even if it is broken or has a twin. */
bool arena_add_new(const ArenaFolder *folder, const char *name, const char *bytes, size_t size,
                   char path[PATH_SIZE], Error *error);

#endif

/* The file that an arena is being edited in. A save is all or nothing, and never replaces what was
   not read or written here, unless it is told to. */
#ifndef PONG_CONFIG_ARENA_SAVING_H
#define PONG_CONFIG_ARENA_SAVING_H

#include "config/arena/folder.h"

typedef struct {
    const char *bytes;
    size_t size;
} Bytes;

/* All zeros is an arena that has no file yet. */
typedef struct {
    char path[PATH_SIZE];
    char *known; /* owned: its bytes as they were last read or written; NULL if it was missing */
    size_t size;
} ArenaHome;

typedef enum { SAVE_DONE, SAVE_CHANGED_MEANWHILE, SAVE_FAILED } SaveOutcome;

/* Reads a plain file of text into an empty home. One that is missing will be made by a save. */
bool arena_home_open(ArenaHome *home, const char *path, Error *error);
void arena_home_close(ArenaHome *home);

/* Writes the file; with `regardless`, even if it has changed. Only SAVE_FAILED sets `error`. */
SaveOutcome arena_home_save(ArenaHome *home, Bytes bytes, bool regardless, Error *error);

/* Writes a new file in the folder, called after the arena's `name`, and makes that the home. */
bool arena_home_save_new(ArenaHome *home, const ArenaFolder *folder, const char *name, Bytes bytes,
                         Error *error);

#endif

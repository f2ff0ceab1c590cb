/* The file that an arena is being edited in. A save is all or nothing, and never replaces what was
   not read or written here, unless it is told to. */
#ifndef PONG_CONFIG_ARENA_SAVING_H
#define PONG_CONFIG_ARENA_SAVING_H

#include "config/arena/folder.h"

/* Adds an arena to a folder. It never overwrites a file. */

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

typedef struct {
    const char *bytes;
    size_t size;
} ByteSpan;

/* All zeros is an arena that has no file yet. */
typedef struct {
    char path[PATH_SIZE];
    char *saved_bytes; /* owned: its bytes as they were last read or written; NULL if it was missing
                        */
    size_t size;
} ArenaFile;

typedef enum { SAVE_DONE, SAVE_CONFLICT, SAVE_FAILED } SaveOutcome;

/* Reads a plain file of text into an empty home. One that is missing will be made by a save. */
bool arena_file_open(ArenaFile *file, const char *path, Error *error);
void arena_file_close(ArenaFile *file);

/* Writes the file; with `overwrite`, even if it has changed. Only SAVE_FAILED sets `error`. */
SaveOutcome arena_file_save(ArenaFile *file, ByteSpan bytes, bool overwrite, Error *error);

/* Writes a new file in the folder, called after the arena's `name`, and makes that the home. */
bool arena_file_save_new(ArenaFile *file, const ArenaFolder *folder, const char *name,
                         ByteSpan bytes, Error *error);

#endif

/* Writes arena files: adds new ones to the user's folder, and saves the one that is being edited.
   Adding never overwrites a file. A save is all or nothing, and replaces a file that another
   program changed only when told to. */
#ifndef PONG_CONFIG_ARENA_SAVING_H
#define PONG_CONFIG_ARENA_SAVING_H

#include "config/arena/folder.h"

typedef enum {
    ARENA_ADDED,
    ARENA_ALREADY_THERE,
    ARENA_REFUSED,   /* the arena is not valid */
    ARENA_NOT_STORED /* the arena is valid, but the folder is full or unwritable */
} AddOutcome;

/* Copies a file into the folder under a similar name, unless a file there has the same text.
   ARENA_ADDED and ARENA_ALREADY_THERE set `path` to the file in the folder, and the other outcomes
   set `error`. */
AddOutcome arena_add_file(const ArenaFolder *folder, const char *source, char path[PATH_SIZE],
                          Error *error);

/* The same for text. The file is named after the arena, and `label` names the text in an error. */
AddOutcome arena_add_text(const ArenaFolder *folder, const char *label, const char *text,
                          char path[PATH_SIZE], Error *error);

/* Writes a new test file, named after `name`, in tests/ beside the folder, and sets `path`. */
bool arena_folder_add_test(const ArenaFolder *folder, const char *name, const char *text,
                           char path[PATH_SIZE], Error *error);

typedef struct {
    const char *bytes;
    size_t size;
} ByteSpan;

/* The file that an arena is edited in. All zeros means that the arena has no file yet. */
typedef struct {
    char path[PATH_SIZE];
    char *saved_bytes; /* owned: as last read or written; NULL if the file was missing */
    size_t size;
} ArenaFile;

typedef enum { SAVE_DONE, SAVE_CONFLICT, SAVE_FAILED } SaveOutcome;

/* Reads a plain text file. `file` must be closed or all zeros. A missing file is no failure: a save
   creates it. */
bool arena_file_open(ArenaFile *file, const char *path, Error *error);
void arena_file_close(ArenaFile *file);

/* Writes the file. Gives SAVE_CONFLICT if it has changed on the disk since it was read or written,
   unless `overwrite` is set. Only SAVE_FAILED sets `error`. An original that was not UTF-8 is kept,
   as user_file_write says. */
SaveOutcome arena_file_save(ArenaFile *file, ByteSpan bytes, bool overwrite, Error *error);

/* Writes a new file in the folder, named after the arena's `name`, and makes `file` refer to it. */
bool arena_file_save_new(ArenaFile *file, const ArenaFolder *folder, const char *name,
                         ByteSpan bytes, Error *error);

/* Changes the `name` line in `saved_bytes`, and not on the disk. */
bool arena_file_set_name(ArenaFile *file, const char *name, Error *error);

/* Gives a file in the folder a free name that follows an arena's `name`, and sets `path`. */
bool arena_rename_file(const ArenaFolder *folder, const char *from, const char *name,
                       char path[PATH_SIZE], Error *error);

#endif

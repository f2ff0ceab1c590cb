/* Keeps a copy of unsaved work on disk, so that it survives a crash. Each running game writes its
   own file, and can find the files that other runs left. Users know these files as drafts, and
   docs/workshop.md gives their format. Call autosave_init first, on an Autosave that is all
   zeros. */
#ifndef PONG_APP_WORKSHOP_AUTOSAVE_H
#define PONG_APP_WORKSHOP_AUTOSAVE_H

#include "config/arena/saving.h"

#include <stdint.h>

typedef struct {
    char folder[PATH_SIZE]; /* "" if autosave is impossible; may not exist yet */
    char path[PATH_SIZE];   /* this game's file, or "" while it has none */
    uint32_t checksum;      /* of the contents last written */
} Autosave;

/* An autosave file that another run wrote. */
typedef struct {
    char path[PATH_SIZE];
    char *contents;             /* owned */
    ByteSpan arena;             /* points into `contents`; incomplete if the file is damaged */
    bool is_damaged;            /* if so, `original` is "" */
    char original[PATH_SIZE];   /* the arena file that was being edited, or "" */
    uint32_t original_checksum; /* of the original, when it was opened or last saved */
} AutosaveFile;

/* Chooses the folder, which is beside the settings file at `settings`. */
void autosave_init(Autosave *autosave, const char *settings);

/* Writes this game's file, unless it is already up to date. After a failure, the previous contents
   are intact. `original` is the arena file being edited, and may be all zeros. */
bool autosave_write(Autosave *autosave, const ArenaFile *original, ByteSpan arena, Error *error);
void autosave_remove(Autosave *autosave);

/* Replaces `found` with the next older file, or with the newest if `found` is all zeros. Skips
   files in a later format. If there are no more, it returns false and zeroes `found`. */
bool autosave_find_next(const Autosave *autosave, AutosaveFile *found);
void autosave_file_free(AutosaveFile *found);

/* Makes the found file this game's own, and removes any that this game had. */
void autosave_adopt(Autosave *autosave, const AutosaveFile *found);

bool autosave_discard(const AutosaveFile *found, Error *error);

/* Call it when the arena in `before` has been given a name, and is now in the file `to`. Other
   runs' work on that arena takes both. A file that cannot be rewritten stays as it is. */
void autosave_follow_rename(const Autosave *autosave, const ArenaFile *before, const char *to,
                            const char *name);

/* Opens the arena file that the found work came from. If that file has changed since, the next save
   will report a conflict. `original` must be all zeros, and stays so if there is no such file. */
void autosave_file_open_original(const AutosaveFile *found, ArenaFile *original);

#endif

/* Copies of unsaved work on disk, so that it survives a crash. Each running game writes a file of
   its own, and finds those that others wrote. docs/workshop.md has the format. */
#ifndef PONG_APP_WORKSHOP_AUTOSAVE_H
#define PONG_APP_WORKSHOP_AUTOSAVE_H

#include "config/arena/saving.h"

#include <stdint.h>

enum { AUTOSAVE_NAME_SIZE = 64 };

typedef struct {
    char folder[PATH_SIZE];        /* "" if there is no place for one. It may not exist */
    char name[AUTOSAVE_NAME_SIZE]; /* of this game's file, or "" while it has none */
    uint32_t checksum;             /* of what that holds */
} Autosave;

/* A file that another game wrote. */
typedef struct {
    char name[AUTOSAVE_NAME_SIZE];
    char *contents;             /* owned */
    ByteSpan arena;             /* within `contents`; if it is damaged, whatever is left */
    bool is_damaged;            /* then `home` is "" */
    char original[PATH_SIZE];   /* the file that was being edited, or "" */
    uint32_t original_checksum; /* of that file, when it was opened or last saved */
} AutosaveFile;

/* The folder is beside this settings file. */
void autosave_init(Autosave *autosave, const char *settings);

/* Writes this game's file, unless it holds just this already. A failure leaves the last one. */
bool autosave_write(Autosave *autosave, const ArenaFile *original, ByteSpan arena, Error *error);
void autosave_remove(Autosave *autosave);

/* Replaces `found` by the next older draft, or if it is all zeros by the newest. False if there is
   none, which leaves it all zeros. A later version's files are passed over. */
bool autosave_find_next(const Autosave *autosave, AutosaveFile *found);
void autosave_file_free(AutosaveFile *found);

/* Makes its file this game's own, in place of any other. */
void autosave_adopt(Autosave *autosave, const AutosaveFile *found);

bool autosave_discard(const Autosave *autosave, const AutosaveFile *found, Error *error);

/* Opens its home. If that file has changed since, the next save will find it so. `home` must be all
   zeros, and stays so if there is no file to go back to. */
void autosave_file_open_original(const AutosaveFile *found, ArenaFile *original);

#endif

/* The user's own arenas: the .arena files in arenas/, beside the settings file. */
#ifndef PONG_CONFIG_ARENA_FOLDER_H
#define PONG_CONFIG_ARENA_FOLDER_H

#include "config/arena/file.h"

#define ARENA_EXTENSION ".arena"

typedef struct {
    char path[PATH_SIZE]; /* absolute; empty if the user has no place for one. It may not exist */
} ArenaFolder;

/* The folder beside this settings file; or, for "", beside the user's own. */
void arena_folder_init(ArenaFolder *folder, const char *settings);

/* Hears the path of one file, which is good only until it returns. */
typedef void (*ArenaCallback)(void *context, const char *path);

/* Visits each, in no order. A missing folder has none; one that cannot be read is a failure. */
bool arena_folder_visit(const ArenaFolder *folder, ArenaCallback visit, void *context,
                        Error *error);

/* The path of the file that has this name, with or without its extension, if there is one. */
bool arena_folder_find(const ArenaFolder *folder, const char *name, char path[PATH_SIZE]);

/* Loads what --arena names: a built-in arena, or else a file, or else one in the folder. For the
   last, `name` becomes its path. */
bool arena_folder_resolve(const ArenaFolder *folder, char name[PATH_SIZE], Arena *arena,
                          WarningSink warner, Error *error);

/* The length of a file's name without ARENA_EXTENSION, in any case, if it has that. */
size_t arena_stem_length(const char *file_name);

bool arena_name_is_built_in(const char *name_or_path);

/* Like arena_open and arena_load, but they never wait: a pipe, device or folder is refused. An
   error names the file without its folder. */
bool arena_open_plain(Reader *reader, const char *name_or_path, Error *error);
bool arena_load_plain(const char *name_or_path, Arena *arena, Error *error);
bool arena_load_plain_and_warn(const char *name_or_path, Arena *arena, WarningSink warner,
                               Error *error);

#endif

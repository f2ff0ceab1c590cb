/* The user's own arenas: the .arena files in arenas/, beside the settings file. This finds them by
   name, lists them after the built-in arenas, and remembers recent files from elsewhere. */
#ifndef PONG_CONFIG_ARENA_FOLDER_H
#define PONG_CONFIG_ARENA_FOLDER_H

#include "config/arena/file.h"
#include "config/path_list.h"

#define ARENA_EXTENSION ".arena"

typedef struct {
    char path[PATH_SIZE]; /* absolute, and may not exist; "" if the user has no data folder */
} ArenaFolder;

/* Finds the folder beside this settings file, or for "", the one in the user's data folder. */
void arena_folder_init(ArenaFolder *folder, const char *settings);

/* Appends its arena files, as path_list_add_folder does. */
bool arena_folder_list(const ArenaFolder *folder, PathList *list, Error *error);

/* Finds the file that has this name, with or without its extension, in any letter case. A built-in
   arena's name finds nothing. */
bool arena_folder_find(const ArenaFolder *folder, const char *name, char path[PATH_SIZE]);

/* Like arena_folder_find, but if no file has that name, looks for it on each file's `name` line.
   Returns how many files match. One sets `path`, and more than one sets `error`. */
int arena_folder_look_up(const ArenaFolder *folder, const char *name, char path[PATH_SIZE],
                         Error *error);

/* Loads what --arena names: a built-in arena, or else a file, or else an arena in the folder. In
   the last case `name` is replaced by the path. */
bool arena_folder_resolve(const ArenaFolder *folder, char name[PATH_SIZE], Arena *arena,
                          WarningSink warnings, Error *error);

/* The length of a file name without its ARENA_EXTENSION, which may be in any letter case. */
size_t arena_stem_length(const char *file_name);

bool arena_name_is_built_in(const char *name_or_path);
int arena_built_in_count(void);

/* Like arena_open and arena_load, but they never block: a pipe, device or folder is refused. An
   error names the file without its folder. */
bool arena_open_regular(Reader *reader, const char *name_or_path, Error *error);
bool arena_load_regular(const char *name_or_path, Arena *arena, Error *error);
bool arena_load_regular_and_warn(const char *name_or_path, Arena *arena, WarningSink warnings,
                                 Error *error);

enum { USER_ARENA_LIMIT = 200 }; /* the most files of the folder that are listed */

/* Replaces the list with the arenas that the title shows, and reads none of them: the names of the
   built-in ones, and then the folder's files. False if some of those are left out. */
bool arena_list_read(PathList *list, const ArenaFolder *folder, Error *error);

/* The index of an arena, by any path to it, or -1. */
int arena_list_find(const PathList *list, const char *name_or_path);

/* Puts a file at the end, unless it is listed already. */
void arena_list_add(PathList *list, const char *path);

/* The name by which --arena finds a built-in arena or one in the folder. Returns `name`. */
const char *arena_short_name(const char *name_or_path, char name[PATH_SIZE]);

/* Prints a line for each arena, for --list-arenas. Each is loaded into `scratch`. */
void arena_list_print(const PathList *list, Arena *scratch, FILE *out);

/* `recent` is the value of the arena-files option: the paths of arena files outside the user's
   folder, separated by '|', newest first. */

enum { RECENT_ARENA_LIMIT = 8 };

/* Adds a file, and drops the oldest if there is no room. False, with no change, if the arena is
   already there, is built in, is in the folder, is a pipe, or has a path that a setting cannot
   hold. */
bool arena_recent_add(char recent[PATH_SIZE], const ArenaFolder *folder, const char *name_or_path);

void arena_recent_remove(char recent[PATH_SIZE], const char *path);

/* Skips a missing file. It stays in `recent`, as its disk may only be unplugged. */
void arena_recent_add_to_list(const char *recent, PathList *list);

#endif

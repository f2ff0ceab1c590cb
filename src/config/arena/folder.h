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

/* Like arena_folder_find, but if no file has that name, looks for it on each file's `name` line.
   Returns how many files match. One sets `path`, and more than one sets `error`. */
int arena_folder_look_up(const ArenaFolder *folder, const char *name, char path[PATH_SIZE],
                         Error *error);

/* Loads what --arena names: a built-in arena, or else a file, or else one in the folder. For the
   last, `name` becomes its path. */
bool arena_folder_resolve(const ArenaFolder *folder, char name[PATH_SIZE], Arena *arena,
                          WarningSink warnings, Error *error);

/* The length of a file's name without ARENA_EXTENSION, in any case, if it has that. */
size_t arena_stem_length(const char *file_name);

bool arena_name_is_built_in(const char *name_or_path);

/* Like arena_open and arena_load, but they never wait: a pipe, device or folder is refused. An
   error names the file without its folder. */
bool arena_open_plain(Reader *reader, const char *name_or_path, Error *error);
bool arena_load_plain(const char *name_or_path, Arena *arena, Error *error);
bool arena_load_plain_and_warn(const char *name_or_path, Arena *arena, WarningSink warnings,
                               Error *error);

/* The arenas on offer, in the menu's order: the built-in ones, then the user's folder by name, then
   any files from elsewhere. It holds where they are, and reads none of them. */

enum { USER_ARENA_LIMIT = 200 }; /* of the folder's files, those past this are not listed */

/* All zeros is an empty list. */
typedef struct {
    char **sources; /* owned: each is a built-in name or a path, as arena_load_plain takes */
    int count;
    int built_in; /* how many of the first are */
} ArenaList;

/* Fills it afresh. False if some of the folder's are left out; the rest are listed even so. */
bool arena_list_read(ArenaList *list, const ArenaFolder *folder, Error *error);
void arena_list_free(ArenaList *list);

/* The index of an arena, by any path to it, or -1. */
int arena_list_find(const ArenaList *list, const char *name_or_path);

/* Puts a file at the end, unless it is listed already. */
void arena_list_add(ArenaList *list, const char *path);

/* The name by which --arena finds a built-in arena or one in the folder. Returns `name`. */
const char *arena_short_name(const char *name_or_path, char name[PATH_SIZE]);

/* Prints a line for each, for --list-arenas. `scratch` is where they are loaded. */
void arena_list_print(const ArenaList *list, Arena *scratch, FILE *out);

/* The arena files outside the user's folder that the menu remembers. They are the value of one
   option: paths parted by '|', the latest first. */

enum { RECENT_ARENA_LIMIT = 8 };

/* Adds a file, and forgets the oldest if there is no room. False if there is nothing to remember:
   it is known already, built in, in the folder, a pipe, or has a path that a setting cannot
   hold. */
bool arena_recent_add(char recent[PATH_SIZE], const ArenaFolder *folder, const char *name_or_path);

/* Visits or lists those that are there now. The others may be on a disk that comes back. */
void arena_recent_visit(const char *recent, ArenaCallback visit, void *context);
void arena_recent_add_to_list(const char *recent, ArenaList *list);

#endif

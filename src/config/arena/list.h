/* The arenas on offer, in the menu's order: the built-in ones, then the user's folder by name, then
   any files from elsewhere. It holds where they are, and reads none of them. */
#ifndef PONG_CONFIG_ARENA_LIST_H
#define PONG_CONFIG_ARENA_LIST_H

#include "config/arena/folder.h"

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

#endif

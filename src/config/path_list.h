/* A list of paths, and the one way in which the user's folders of arenas and matches are found and
   read. */
#ifndef PONG_CONFIG_PATH_LIST_H
#define PONG_CONFIG_PATH_LIST_H

#include "base/text.h"

#include <stdbool.h>

/* All zeros is empty. */
typedef struct {
    char **paths; /* owned */
    int count;
} PathList;

/* Appends a copy. False if memory runs out. */
bool path_list_add(PathList *list, const char *path);

/* Appends the folder's files that have the extension, in the order of path_compare. A folder that
   is missing or "" counts as empty. A failure sets errno. */
bool path_list_add_folder(PathList *list, const char *folder, const char *extension);

/* Frees all but the first `count` paths. */
void path_list_shorten(PathList *list, int count);
void path_list_free(PathList *list);

/* Like strcmp, but alphabetical in any letter case, with "gates.x" before "gates-2.x", and that
   before "gates-10.x". */
int path_compare(const char *a, const char *b);

/* The length of a file's name without this extension, which may be in any letter case. 0 if it has
   another, or is hidden: editors and macOS put their own files beside the user's. */
size_t path_stem_length(const char *file_name, const char *extension);

/* The path of `name` in the folder that holds `neighbour`. If that is "", or the path is too long,
   `path` is "" and the result is false. */
bool path_beside(const char *neighbour, const char *name, char path[PATH_SIZE]);

#endif

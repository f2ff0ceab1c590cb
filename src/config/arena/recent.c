#include "config/arena/recent.h"

#include "os/files.h"

#include <string.h>

/* Copies the next path, and moves past it. False at the end. */
static bool next_path(const char **rest, char path[PATH_SIZE]) {
    *rest += strspn(*rest, "|");
    const size_t length = strcspn(*rest, "|");
    (void)snprintf(path, PATH_SIZE, "%.*s", (int)length, *rest);
    *rest += length;
    return length > 0;
}

static bool is_known(const char *recent, const ArenaFolder *folder, const char *path) {
    char other[PATH_SIZE];
    while (next_path(&recent, other)) {
        if (strcmp(other, path) == 0 || os_same_file(other, path))
            return true;
    }
    return arena_folder_find(folder, os_file_name(path), other) && os_same_file(other, path);
}

bool arena_recent_add(char recent[PATH_SIZE], const ArenaFolder *folder, const char *name_or_path) {
    char joined[PATH_SIZE];
    char older[PATH_SIZE];
    const FileKind kind = os_file_kind(name_or_path);
    if (arena_name_is_built_in(name_or_path) || kind == FILE_IS_SPECIAL ||
        is_known(recent, folder, name_or_path))
        return false;
    /* A relative path to nothing is left as it is, since it may be meant for another folder. */
    if (kind == FILE_IS_MISSING || !os_absolute_path(name_or_path, joined, sizeof joined))
        (void)snprintf(joined, sizeof joined, "%s", name_or_path);
    if (strpbrk(joined, "|\r\n"))
        return false;
    const char *rest = recent;
    for (int count = 1; count < RECENT_ARENA_LIMIT && next_path(&rest, older); count++) {
        const size_t used = strlen(joined);
        if (used + 1 + strlen(older) >= PATH_SIZE)
            break;
        joined[used] = '|';
        memcpy(joined + used + 1, older, strlen(older) + 1);
    }
    memcpy(recent, joined, strlen(joined) + 1);
    return true;
}

void arena_recent_visit(const char *recent, ArenaCallback visit, void *context) {
    char path[PATH_SIZE];
    while (next_path(&recent, path)) {
        if (os_file_kind(path) != FILE_IS_MISSING)
            visit(context, path);
    }
}

static void add_to_list(void *list, const char *path) {
    arena_list_add(list, path);
}

void arena_recent_add_to_list(const char *recent, ArenaList *list) {
    arena_recent_visit(recent, add_to_list, list);
}

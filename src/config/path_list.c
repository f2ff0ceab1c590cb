#include "config/path_list.h"

#include "base/letters.h"
#include "base/words.h"
#include "os/files.h"

#include <stdlib.h>
#include <string.h>

bool path_list_add(PathList *list, const char *path) {
    char **paths = realloc(list->paths, ((size_t)list->count + 1) * sizeof *paths);
    list->paths = paths ? paths : list->paths;
    char *copy = paths ? malloc(strlen(path) + 1) : NULL;
    if (copy)
        paths[list->count++] = memcpy(copy, path, strlen(path) + 1);
    return copy != NULL;
}

typedef struct {
    PathList *list;
    const char *folder, *extension;
    bool is_complete;
} FolderSearch;

static void add_if_it_matches(void *context, const char *name) {
    FolderSearch *search = context;
    char path[PATH_SIZE];
    if (path_stem_length(name, search->extension) > 0 &&
        snprintf(path, sizeof path, "%s/%s", search->folder, name) < PATH_SIZE)
        search->is_complete &= path_list_add(search->list, path);
}

static int compare_entries(const void *a, const void *b) {
    return path_compare(*(char *const *)a, *(char *const *)b);
}

bool path_list_add_folder(PathList *list, const char *folder, const char *extension) {
    FolderSearch search = {list, folder, extension, true};
    const int first = list->count;
    if (*folder == '\0' || os_file_kind(folder) == FILE_IS_MISSING)
        return true;
    const bool is_listed = os_list_folder(folder, add_if_it_matches, &search);
    if (list->count > first)
        qsort(list->paths + first, (size_t)(list->count - first), sizeof(char *), compare_entries);
    return is_listed && search.is_complete;
}

void path_list_shorten(PathList *list, int count) {
    while (list->count > count)
        free(list->paths[--list->count]);
}

void path_list_free(PathList *list) {
    path_list_shorten(list, 0);
    free(list->paths);
    list->paths = NULL;
}

int path_compare(const char *a, const char *b) {
    const char *a_dot = strrchr(a, '.');
    const char *b_dot = strrchr(b, '.');
    for (const char *a_rest = a, *b_rest = b;;) {
        const size_t a_digits = strspn(a_rest, "0123456789");
        const size_t b_digits = strspn(b_rest, "0123456789");
        if (a_digits > 0 && b_digits > 0 && a_digits != b_digits)
            return a_digits < b_digits ? -1 : 1;
        const int first = a_rest == a_dot ? 0 : (int)letters_take_folded(&a_rest);
        const int second = b_rest == b_dot ? 0 : (int)letters_take_folded(&b_rest);
        if (first != second || first == 0)
            return first != second ? first - second : strcmp(a, b);
    }
}

size_t path_stem_length(const char *file_name, const char *extension) {
    const char *dot = strrchr(file_name, '.');
    return file_name[0] != '.' && dot && words_equal(dot, extension) ? (size_t)(dot - file_name)
                                                                     : 0;
}

bool path_beside(const char *neighbour, const char *name, char path[PATH_SIZE]) {
    const int folder = (int)(os_file_name(neighbour) - neighbour);
    if (*neighbour == '\0' ||
        snprintf(path, PATH_SIZE, "%.*s%s", folder, neighbour, name) >= PATH_SIZE)
        path[0] = '\0';
    return path[0] != '\0';
}

#include "config/arena/list.h"

#include "os/files.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool insert(ArenaList *list, int index, const char *source) {
    char **sources = realloc(list->sources, (size_t)(list->count + 1) * sizeof *sources);
    if (!sources)
        return false;
    list->sources = sources;
    char *copy = malloc(strlen(source) + 1);
    if (!copy)
        return false;
    memmove(sources + index + 1, sources + index,
            (size_t)(list->count++ - index) * sizeof *sources);
    sources[index] = memcpy(copy, source, strlen(source) + 1);
    return true;
}

/* As in a dictionary, whatever the case, and with "gates" before "gates-2". */
static bool comes_before(const char *a, const char *b) {
    const size_t a_length = arena_stem_length(a);
    const size_t b_length = arena_stem_length(b);
    for (size_t i = 0; i < a_length && i < b_length; i++) {
        const int difference = tolower((unsigned char)a[i]) - tolower((unsigned char)b[i]);
        if (difference != 0)
            return difference < 0;
    }
    return a_length != b_length ? a_length < b_length : strcmp(a, b) < 0;
}

typedef struct {
    ArenaList *list;
    int seen;
} ListBuilder;

static void insert_in_order(void *context, const char *path) {
    ListBuilder *builder = context;
    ArenaList *list = builder->list;
    int index = list->count;
    builder->seen++;
    while (index > list->built_in && comes_before(path, list->sources[index - 1]))
        index--;
    if (insert(list, index, path) && list->count > list->built_in + USER_ARENA_LIMIT)
        free(list->sources[--list->count]);
}

bool arena_list_read(ArenaList *list, const ArenaFolder *folder, Error *error) {
    ListBuilder builder = {list, 0};
    arena_list_free(list);
    for (const char *const *name = arena_names(); *name; name++)
        list->built_in += insert(list, list->count, *name);
    if (!arena_folder_visit(folder, insert_in_order, &builder, error))
        return false;
    const int listed = list->count - list->built_in;
    return listed == builder.seen ||
           error_set(error, "Only the first %d of your %d arenas are listed, from %s", listed,
                     builder.seen, folder->path);
}

void arena_list_free(ArenaList *list) {
    for (int i = 0; i < list->count; i++)
        free(list->sources[i]);
    free(list->sources);
    *list = (ArenaList){0};
}

int arena_list_find(const ArenaList *list, const char *name_or_path) {
    if (arena_name_is_built_in(name_or_path))
        return words_find(name_or_path, arena_names());
    for (int i = list->built_in; i < list->count; i++) {
        if (strcmp(list->sources[i], name_or_path) == 0)
            return i;
    }
    for (int i = list->built_in; i < list->count; i++) {
        if (os_same_file(list->sources[i], name_or_path))
            return i;
    }
    return -1;
}

void arena_list_add(ArenaList *list, const char *path) {
    if (arena_list_find(list, path) < 0)
        (void)insert(list, list->count, path);
}

const char *arena_short_name(const char *name_or_path, char name[PATH_SIZE]) {
    const char *file = os_file_name(name_or_path);
    (void)snprintf(name, PATH_SIZE, "%.*s", (int)arena_stem_length(file), file);
    if (arena_name_is_built_in(name)) /* the extension tells the user's from the built-in one */
        (void)snprintf(name, PATH_SIZE, "%s", file);
    return name;
}

static void print_warning(void *context, const char *message) {
    (void)context;
    error_print(message);
}

void arena_list_print(const ArenaList *list, Arena *scratch, FILE *out) {
    char name[PATH_SIZE];
    char escaped[ESCAPE_GROWTH * ERROR_SIZE];
    Error error;
    for (int i = 0; i < list->count; i++) {
        const bool good = arena_load_plain_and_warn(list->sources[i], scratch,
                                                    (WarningSink){print_warning, NULL}, &error) ||
                          error_prefix(&error, "broken: ");
        (void)fprintf(out, "%-10s ",
                      escape_for_terminal(arena_short_name(list->sources[i], name), escaped));
        (void)fprintf(out, "%s\n",
                      escape_for_terminal(good ? scratch->about : error.text, escaped));
    }
}

#include "config/arena/folder.h"

#include "config/arena/source.h"
#include "os/files.h"

#include <string.h>

enum { EXTENSION_LENGTH = sizeof ARENA_EXTENSION - 1 };

void arena_folder_init(ArenaFolder *folder, const char *settings) {
    char path[PATH_SIZE];
    const bool known = *settings ? path_beside(settings, "arenas", path)
                                 : os_data_path("pong/arenas", path, sizeof path);
    if (!known || !os_absolute_path(path, folder->path, sizeof folder->path))
        folder->path[0] = '\0';
}

size_t arena_stem_length(const char *file_name) {
    const size_t length = strlen(file_name);
    const bool has_extension = length > EXTENSION_LENGTH &&
                               words_equal(file_name + length - EXTENSION_LENGTH, ARENA_EXTENSION);
    return has_extension ? length - EXTENSION_LENGTH : length;
}

bool arena_folder_list(const ArenaFolder *folder, PathList *list, Error *error) {
    return path_list_add_folder(list, folder->path, ARENA_EXTENSION) ||
           error_set_errno(error, "%s: cannot list your arenas", folder->path);
}

/* As with built-in names, case does not matter, unless two files differ only by it. */
bool arena_folder_find(const ArenaFolder *folder, const char *name, char path[PATH_SIZE]) {
    PathList files = {0};
    bool is_exact = false;
    path[0] = '\0';
    if (!arena_name_is_built_in(name))
        (void)path_list_add_folder(&files, folder->path, ARENA_EXTENSION);
    for (int i = 0; i < files.count && !is_exact; i++) {
        const char *file = os_file_name(files.paths[i]);
        char stem[PATH_SIZE];
        (void)snprintf(stem, sizeof stem, "%.*s", (int)arena_stem_length(file), file);
        is_exact = strcmp(stem, name) == 0 || strcmp(file, name) == 0;
        if (words_equal(stem, name) || words_equal(file, name))
            (void)snprintf(path, PATH_SIZE, "%s", files.paths[i]);
    }
    path_list_free(&files);
    return path[0] != '\0';
}

static bool has_name_line(const char *path, const char *name) {
    Reader reader;
    TextBuffer own;
    Error ignored;
    const bool is_match = arena_open_regular(&reader, path, &ignored) && reader.text &&
                          words_equal(source_name_in(reader.text, strlen(reader.text), &own), name);
    reader_close(&reader);
    return is_match;
}

int arena_folder_look_up(const ArenaFolder *folder, const char *name, char path[PATH_SIZE],
                         Error *error) {
    PathList files = {0};
    int matches = 0;
    if (arena_folder_find(folder, name, path))
        return 1;
    if (!arena_name_is_built_in(name))
        (void)path_list_add_folder(&files, folder->path, ARENA_EXTENSION);
    for (int i = 0; i < files.count; i++) {
        if (!has_name_line(files.paths[i], name))
            continue;
        if (matches++ == 0)
            (void)snprintf(path, PATH_SIZE, "%s", files.paths[i]);
        else
            error_set(error, "both %s and %s are named '%s'; give the file's name instead",
                      os_file_name(path), os_file_name(files.paths[i]), excerpt(name).text);
    }
    path_list_free(&files);
    return matches;
}

bool arena_folder_resolve(const ArenaFolder *folder, char name[PATH_SIZE], Arena *arena,
                          WarningSink warnings, Error *error) {
    char path[PATH_SIZE];
    if (arena_load_and_warn(name, arena, warnings, error))
        return true;
    /* If an existing .arena file failed to load, report that, and do not load the folder's file of
       the same name. */
    if ((arena_stem_length(name) < strlen(name) && os_file_kind(name) != FILE_IS_MISSING) ||
        arena_folder_look_up(folder, name, path, error) != 1)
        return false;
    memcpy(name, path, strlen(path) + 1);
    return arena_load_regular_and_warn(path, arena, warnings, error) ||
           error_prefix(error, "%s/", folder->path);
}

bool arena_name_is_built_in(const char *name_or_path) {
    return words_find(name_or_path, arena_names()) >= 0;
}

bool arena_open_regular(Reader *reader, const char *name_or_path, Error *error) {
    const char *file = os_file_name(name_or_path);
    *reader = (Reader){.name = file};
    if (arena_name_is_built_in(name_or_path))
        return arena_open(reader, name_or_path, error);
    if (os_file_kind(name_or_path) == FILE_IS_SPECIAL)
        return error_set(error, "%s: this is not a plain file", file);
    return reader_open_as(reader, name_or_path, file, error);
}

bool arena_load_regular_and_warn(const char *name_or_path, Arena *arena, WarningSink warnings,
                                 Error *error) {
    Reader reader;
    return arena_open_regular(&reader, name_or_path, error) &&
           arena_parse_and_close(&reader, arena, warnings, error);
}

bool arena_load_regular(const char *name_or_path, Arena *arena, Error *error) {
    return arena_load_regular_and_warn(name_or_path, arena, (WarningSink){NULL, NULL}, error);
}

int arena_built_in_count(void) {
    int count = 0;
    while (arena_names()[count])
        count++;
    return count;
}

bool arena_list_read(PathList *list, const ArenaFolder *folder, Error *error) {
    path_list_free(list);
    for (const char *const *name = arena_names(); *name; name++)
        (void)path_list_add(list, *name);
    const int built_in = list->count;
    const bool is_listed = arena_folder_list(folder, list, error);
    const int own = list->count - built_in;
    path_list_shorten(list, built_in + USER_ARENA_LIMIT);
    return is_listed && (own <= USER_ARENA_LIMIT ||
                         error_set(error, "Only the first %d of your %d arenas are listed, from %s",
                                   USER_ARENA_LIMIT, own, folder->path));
}

int arena_list_find(const PathList *list, const char *name_or_path) {
    if (arena_name_is_built_in(name_or_path))
        return words_find(name_or_path, arena_names());
    for (int i = 0; i < list->count; i++) {
        if (strcmp(list->paths[i], name_or_path) == 0)
            return i;
    }
    for (int i = 0; i < list->count; i++) {
        if (!arena_name_is_built_in(list->paths[i]) && os_same_file(list->paths[i], name_or_path))
            return i;
    }
    return -1;
}

void arena_list_add(PathList *list, const char *path) {
    if (arena_list_find(list, path) < 0)
        (void)path_list_add(list, path);
}

const char *arena_short_name(const char *name_or_path, char name[PATH_SIZE]) {
    const char *file = os_file_name(name_or_path);
    (void)snprintf(name, PATH_SIZE, "%.*s", (int)arena_stem_length(file), file);
    if (arena_name_is_built_in(name)) /* keep the extension, or the built-in arena is found */
        (void)snprintf(name, PATH_SIZE, "%s", file);
    return name;
}

static void print_warning(void *context, const Error *message) {
    (void)context;
    error_print(message->text);
}

void arena_list_print(const PathList *list, Arena *scratch, FILE *out) {
    char name[PATH_SIZE];
    char escaped[ESCAPE_GROWTH * ERROR_SIZE];
    Error error;
    for (int i = 0; i < list->count; i++) {
        const bool good = arena_load_regular_and_warn(list->paths[i], scratch,
                                                      (WarningSink){print_warning, NULL}, &error) ||
                          error_prefix(&error, "broken: ");
        (void)fprintf(out, "%-10s ",
                      escape_for_terminal(arena_short_name(list->paths[i], name), escaped));
        (void)fprintf(out, "%s\n",
                      escape_for_terminal(good ? scratch->about : error.text, escaped));
    }
}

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
    /* The path of a missing file stays relative, since it may exist in another working folder. */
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

void arena_recent_remove(char recent[PATH_SIZE], const char *path) {
    char other[PATH_SIZE];
    TextBuffer kept = {""};
    for (const char *rest = recent; next_path(&rest, other);) {
        if (strcmp(other, path) != 0)
            text_append(&kept, "%s%s", *kept.text ? "|" : "", other);
    }
    memcpy(recent, kept.text, strlen(kept.text) + 1);
}

void arena_recent_add_to_list(const char *recent, PathList *list) {
    char path[PATH_SIZE];
    while (next_path(&recent, path)) {
        if (os_file_kind(path) != FILE_IS_MISSING)
            arena_list_add(list, path);
    }
}

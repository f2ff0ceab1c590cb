#include "config/arena/folder.h"

#include "os/files.h"

#include <errno.h>
#include <string.h>

enum { EXTENSION_LENGTH = sizeof ARENA_EXTENSION - 1 };

void arena_folder_init(ArenaFolder *folder, const char *settings) {
    char path[PATH_SIZE];
    const int parent = (int)(os_file_name(settings) - settings);
    const bool known = *settings
                           ? snprintf(path, sizeof path, "%.*sarenas", parent, settings) < PATH_SIZE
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

static bool has_extension(const char *file_name) {
    return arena_stem_length(file_name) < strlen(file_name);
}

typedef struct {
    const ArenaFolder *folder;
    ArenaCallback visit;
    void *context;
} Walk;

/* Hidden files are left out: editors and macOS put their own beside the user's. */
static void visit_if_arena(void *context, const char *name) {
    const Walk *walk = context;
    char path[PATH_SIZE];
    if (name[0] != '.' && has_extension(name) &&
        snprintf(path, sizeof path, "%s/%s", walk->folder->path, name) < PATH_SIZE)
        walk->visit(walk->context, path);
}

bool arena_folder_visit(const ArenaFolder *folder, ArenaCallback visit, void *context,
                        Error *error) {
    Walk walk = {folder, visit, context};
    return folder->path[0] == '\0' || os_file_kind(folder->path) == FILE_IS_MISSING ||
           os_list_folder(folder->path, visit_if_arena, &walk) ||
           error_set(error, "%s: cannot list your arenas: %s", folder->path, strerror(errno));
}

typedef struct {
    const char *name;
    char *path;
    bool is_exact;
} Search;

/* As with built-in names, case does not matter, unless two files differ only by it. */
static void note_if_named(void *context, const char *path) {
    Search *search = context;
    const char *file = os_file_name(path);
    char stem[PATH_SIZE];
    (void)snprintf(stem, sizeof stem, "%.*s", (int)arena_stem_length(file), file);
    if (search->is_exact || !(words_equal(stem, search->name) || words_equal(file, search->name)))
        return;
    search->is_exact = strcmp(stem, search->name) == 0 || strcmp(file, search->name) == 0;
    (void)snprintf(search->path, PATH_SIZE, "%s", path);
}

bool arena_folder_find(const ArenaFolder *folder, const char *name, char path[PATH_SIZE]) {
    Search search = {name, path, false};
    Error ignored;
    path[0] = '\0';
    return !arena_name_is_built_in(name) &&
           arena_folder_visit(folder, note_if_named, &search, &ignored) && path[0] != '\0';
}

bool arena_folder_resolve(const ArenaFolder *folder, char name[PATH_SIZE], Arena *arena,
                          WarningSink warner, Error *error) {
    char path[PATH_SIZE];
    if (arena_load_and_warn(name, arena, warner, error))
        return true;
    /* A mistake in a file that was clearly meant must not be hidden by another of its name. */
    if ((has_extension(name) && os_file_kind(name) != FILE_IS_MISSING) ||
        !arena_folder_find(folder, name, path))
        return false;
    memcpy(name, path, strlen(path) + 1);
    return arena_load_plain_and_warn(path, arena, warner, error) ||
           error_prefix(error, "%s/", folder->path);
}

bool arena_name_is_built_in(const char *name_or_path) {
    return words_find(name_or_path, arena_names()) >= 0;
}

bool arena_open_plain(Reader *reader, const char *name_or_path, Error *error) {
    const char *file = os_file_name(name_or_path);
    *reader = (Reader){.name = file};
    if (arena_name_is_built_in(name_or_path))
        return arena_open(reader, name_or_path, error);
    if (os_file_kind(name_or_path) == FILE_IS_SPECIAL)
        return error_set(error, "%s: this is not a plain file", file);
    return reader_open_as(reader, name_or_path, file, error);
}

bool arena_load_plain_and_warn(const char *name_or_path, Arena *arena, WarningSink warner,
                               Error *error) {
    Reader reader;
    if (!arena_open_plain(&reader, name_or_path, error))
        return false;
    reader_set_warner(&reader, warner);
    const bool parsed = arena_parse(&reader, arena, error);
    reader_close(&reader);
    return parsed;
}

bool arena_load_plain(const char *name_or_path, Arena *arena, Error *error) {
    return arena_load_plain_and_warn(name_or_path, arena, (WarningSink){NULL, NULL}, error);
}

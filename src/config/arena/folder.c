#include "config/arena/folder.h"

#include "config/arena/source.h"
#include "os/files.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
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
} FolderVisit;

/* Hidden files are left out: editors and macOS put their own beside the user's. */
static void visit_if_arena(void *context, const char *name) {
    const FolderVisit *visiting = context;
    char path[PATH_SIZE];
    if (name[0] != '.' && has_extension(name) &&
        snprintf(path, sizeof path, "%s/%s", visiting->folder->path, name) < PATH_SIZE)
        visiting->visit(visiting->context, path);
}

bool arena_folder_visit(const ArenaFolder *folder, ArenaCallback visit, void *context,
                        Error *error) {
    FolderVisit visiting = {folder, visit, context};
    return folder->path[0] == '\0' || os_file_kind(folder->path) == FILE_IS_MISSING ||
           os_list_folder(folder->path, visit_if_arena, &visiting) ||
           error_set(error, "%s: cannot list your arenas: %s", folder->path, strerror(errno));
}

typedef struct {
    const char *name;
    char *path;
    bool is_exact;
} FileNameSearch;

/* As with built-in names, case does not matter, unless two files differ only by it. */
static void match_file_name(void *context, const char *path) {
    FileNameSearch *search = context;
    const char *file = os_file_name(path);
    char stem[PATH_SIZE];
    (void)snprintf(stem, sizeof stem, "%.*s", (int)arena_stem_length(file), file);
    if (search->is_exact || !(words_equal(stem, search->name) || words_equal(file, search->name)))
        return;
    search->is_exact = strcmp(stem, search->name) == 0 || strcmp(file, search->name) == 0;
    (void)snprintf(search->path, PATH_SIZE, "%s", path);
}

bool arena_folder_find(const ArenaFolder *folder, const char *name, char path[PATH_SIZE]) {
    FileNameSearch search = {name, path, false};
    Error ignored;
    path[0] = '\0';
    return !arena_name_is_built_in(name) &&
           arena_folder_visit(folder, match_file_name, &search, &ignored) && path[0] != '\0';
}

typedef struct {
    const char *name;
    char *path; /* of the first match */
    int matches;
    Error *error;
} NameLineSearch;

static void match_name_line(void *context, const char *path) {
    NameLineSearch *search = context;
    ArenaSource source = {0};
    Reader reader;
    Error ignored;
    const bool is_match = arena_open_plain(&reader, path, &ignored) && reader.text &&
                          source_open(&source, reader.text, strlen(reader.text), &ignored) &&
                          words_equal(source_value(&source, "name"), search->name);
    source_close(&source);
    reader_close(&reader);
    if (is_match && search->matches++ == 0)
        (void)snprintf(search->path, PATH_SIZE, "%s", path);
    else if (is_match)
        error_set(search->error, "both %s and %s are named '%s'; give the file's name instead",
                  os_file_name(search->path), os_file_name(path), excerpt(search->name).text);
}

int arena_folder_look_up(const ArenaFolder *folder, const char *name, char path[PATH_SIZE],
                         Error *error) {
    NameLineSearch search = {name, path, 0, error};
    Error ignored;
    if (arena_folder_find(folder, name, path))
        return 1;
    if (!arena_name_is_built_in(name))
        (void)arena_folder_visit(folder, match_name_line, &search, &ignored);
    return search.matches;
}

bool arena_folder_resolve(const ArenaFolder *folder, char name[PATH_SIZE], Arena *arena,
                          WarningSink warnings, Error *error) {
    char path[PATH_SIZE];
    if (arena_load_and_warn(name, arena, warnings, error))
        return true;
    /* If an existing .arena file failed to load, report that, and do not load the folder's file of
       the same name. */
    if ((has_extension(name) && os_file_kind(name) != FILE_IS_MISSING) ||
        arena_folder_look_up(folder, name, path, error) != 1)
        return false;
    memcpy(name, path, strlen(path) + 1);
    return arena_load_plain_and_warn(path, arena, warnings, error) ||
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

bool arena_load_plain_and_warn(const char *name_or_path, Arena *arena, WarningSink warnings,
                               Error *error) {
    Reader reader;
    return arena_open_plain(&reader, name_or_path, error) &&
           arena_parse_and_close(&reader, arena, warnings, error);
}

bool arena_load_plain(const char *name_or_path, Arena *arena, Error *error) {
    return arena_load_plain_and_warn(name_or_path, arena, (WarningSink){NULL, NULL}, error);
}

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

/* Alphabetical order, ignoring case, with "gates" before "gates-2". */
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
    if (arena_name_is_built_in(name)) /* keep the extension, or the built-in arena is found */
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

#include "config/arena/adding.h"

#include "config/arena/list.h"
#include "config/decode.h"
#include "config/output_file.h"
#include "os/folders.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { STEM_LIMIT = 60, STEM_SIZE = STEM_LIMIT + 1 };

typedef struct {
    const char *label; /* for errors */
    const char *bytes;
    size_t size;
    char stem[STEM_SIZE]; /* of the file to make; if empty, the arena's name gives it */
} Newcomer;

static bool suits_a_name(uint32_t code) {
    return (code >= '0' && code <= '9') || (code >= 'a' && code <= 'z') ||
           (code >= 'A' && code <= 'Z') || code == '_' || code > 0xA0;
}

/* The words of `text`, joined by dashes: a name that every system, shell and setting can hold. */
static void make_stem(const char *text, size_t size, char stem[STEM_SIZE]) {
    size_t used = 0;
    bool after_gap = false;
    for (size_t at = 0; at < size;) {
        uint32_t code = 0;
        const size_t length = (size_t)decode_character(text + at, size - at, &code);
        const bool kept = length > 0 && suits_a_name(code);
        if (kept && used + 1 + length > STEM_LIMIT)
            break;
        if (kept && after_gap && used > 0)
            stem[used++] = '-';
        if (kept) {
            memcpy(stem + used, text + at, length);
            used += length;
        }
        after_gap = !kept;
        at += length > 0 ? length : 1;
    }
    stem[used] = '\0';
}

static bool check(Newcomer *newcomer, Error *error) {
    Reader reader;
    if (!reader_open_bytes(&reader, newcomer->label, newcomer->bytes, newcomer->size, error))
        return false;
    Arena *arena = malloc(sizeof *arena);
    const bool good = arena && arena_parse(&reader, arena, error);
    if (!arena)
        error_set(error, "%s: out of memory", newcomer->label);
    if (arena && good && newcomer->stem[0] == '\0')
        make_stem(arena->name, strlen(arena->name), newcomer->stem);
    if (newcomer->stem[0] == '\0')
        (void)snprintf(newcomer->stem, STEM_SIZE, "arena");
    free(arena);
    reader_close(&reader);
    return good;
}

typedef struct {
    const char *text;
    char *twin; /* the path of a file with that text, or "" */
    int count;
} Survey;

/* Texts are compared once decoded, so that line endings and encodings make no difference. */
static void compare(void *context, const char *path) {
    Survey *survey = context;
    Reader reader;
    Error ignored;
    survey->count++;
    if (survey->twin[0] != '\0' || !arena_open_plain(&reader, path, &ignored))
        return;
    if (strcmp(reader.text, survey->text) == 0)
        (void)snprintf(survey->twin, PATH_SIZE, "%s", path);
    reader_close(&reader);
}

/* Would --arena take this file's name for another arena's? */
static bool is_name_in_use(const void *folder, const char *path) {
    const char *file = os_file_name(path);
    char name[STEM_SIZE + NUMBER_SIZE];
    char found[PATH_SIZE];
    (void)snprintf(name, sizeof name, "%.*s", (int)arena_stem_length(file), file);
    return arena_name_is_built_in(name) || arena_folder_find(folder, name, found);
}

static bool write_new(const ArenaFolder *folder, const Newcomer *newcomer, char path[PATH_SIZE]) {
    char stem[PATH_SIZE + STEM_SIZE];
    (void)snprintf(stem, sizeof stem, "%s/%s", folder->path, newcomer->stem);
    NumberedNames names = {stem, ARENA_EXTENSION, 0, is_name_in_use, folder};
    return output_file_create(&names, newcomer->bytes, newcomer->size, path);
}

static bool store(const ArenaFolder *folder, const Newcomer *newcomer, int count,
                  char path[PATH_SIZE], Error *error) {
    if (folder->path[0] == '\0')
        return error_set(error, "there is no folder for your arenas");
    if (count >= USER_ARENA_LIMIT)
        return error_set(error, "you have reached the limit of %d arenas in %s", USER_ARENA_LIMIT,
                         folder->path);
    return (os_make_folder(folder->path) && write_new(folder, newcomer, path)) ||
           error_set(error, "%s: %s", folder->path, strerror(errno));
}

static AddOutcome add(const ArenaFolder *folder, Newcomer *newcomer, char path[PATH_SIZE],
                      Error *error) {
    Reader reader;
    path[0] = '\0';
    if (!check(newcomer, error) ||
        !reader_open_bytes(&reader, newcomer->label, newcomer->bytes, newcomer->size, error))
        return ARENA_REFUSED;
    Survey survey = {reader.text, path, 0};
    const bool surveyed = arena_folder_visit(folder, compare, &survey, error);
    reader_close(&reader);
    if (path[0] != '\0')
        return ARENA_ALREADY_THERE;
    return surveyed && store(folder, newcomer, survey.count, path, error) ? ARENA_ADDED
                                                                          : ARENA_NOT_KEPT;
}

AddOutcome arena_add_file(const ArenaFolder *folder, const char *source, char path[PATH_SIZE],
                          Error *error) {
    Newcomer newcomer = {.label = os_file_name(source)};
    if (os_file_kind(source) == FILE_IS_SPECIAL) {
        error_set(error, "%s: this is not a plain file", newcomer.label);
        return ARENA_REFUSED;
    }
    char *bytes = reader_read_bytes(source, newcomer.label, &newcomer.size, error);
    newcomer.bytes = bytes;
    make_stem(newcomer.label, arena_stem_length(newcomer.label), newcomer.stem);
    const AddOutcome outcome = bytes ? add(folder, &newcomer, path, error) : ARENA_REFUSED;
    free(bytes);
    return outcome;
}

AddOutcome arena_add_text(const ArenaFolder *folder, const char *label, const char *text,
                          char path[PATH_SIZE], Error *error) {
    Newcomer newcomer = {label, text, strlen(text), ""};
    return add(folder, &newcomer, path, error);
}

static void count_one(void *count, const char *path) {
    (void)path;
    ++*(int *)count;
}

bool arena_add_new(const ArenaFolder *folder, const char *name, const char *bytes, size_t size,
                   char path[PATH_SIZE], Error *error) {
    Newcomer newcomer = {name, bytes, size, "arena"};
    char stem[STEM_SIZE];
    int count = 0;
    make_stem(name, strlen(name), stem);
    if (stem[0] != '\0')
        memcpy(newcomer.stem, stem, STEM_SIZE);
    return arena_folder_visit(folder, count_one, &count, error) &&
           store(folder, &newcomer, count, path, error);
}

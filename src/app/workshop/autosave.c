#include "app/workshop/autosave.h"

#include "base/checksum.h"
#include "config/arena/source.h"
#include "os/files.h"
#include "os/os.h"

#include <SDL.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A file's first line has these fields, separated by spaces: SIGNATURE, the version, the checksum
   of the rest of the file, the original's checksum, and the original's path. The arena's text
   follows. */
#define SIGNATURE "# pong draft "
#define EXTENSION ".draft"

enum {
    VERSION = 1,
    CHECKSUM_WIDTH = 9, /* with its space */
    CHECKSUM_AT = sizeof SIGNATURE + 1,
    ORIGINAL_CHECKSUM_AT = CHECKSUM_AT + CHECKSUM_WIDTH,
    ORIGINAL_AT = ORIGINAL_CHECKSUM_AT + CHECKSUM_WIDTH,
    FULL_PATH_SIZE = PATH_SIZE + AUTOSAVE_NAME_SIZE
};

void autosave_init(Autosave *autosave, const char *settings) {
    const char *name = os_file_name(settings);
    const int length =
        strcmp(name, "settings.txt") == 0
            ? snprintf(autosave->folder, PATH_SIZE, "%.*sdrafts", (int)(name - settings), settings)
            : snprintf(autosave->folder, PATH_SIZE, "%s.drafts", settings);
    if (length >= PATH_SIZE || *settings == '\0' || os_file_kind(settings) == FILE_IS_SPECIAL)
        autosave->folder[0] = '\0';
}

static const char *path_of(const Autosave *autosave, const char *name, char path[FULL_PATH_SIZE]) {
    (void)snprintf(path, FULL_PATH_SIZE, "%s/%s", autosave->folder, name);
    return path;
}

/* Names sort by age. The random part keeps two games from choosing the same name. */
static void choose_name(Autosave *autosave) {
    uint32_t random = 0;
    (void)os_random(&random, sizeof random);
    (void)snprintf(autosave->name, sizeof autosave->name, "%014.0f-%08" PRIx32 EXTENSION,
                   os_wall_clock() * 1000, random);
}

bool autosave_write(Autosave *autosave, const ArenaFile *original, ByteSpan arena, Error *error) {
    char path[FULL_PATH_SIZE];
    char start[ORIGINAL_AT];
    if (autosave->folder[0] == '\0')
        return error_set(error, "there is no settings file to keep them beside");
    char *contents = malloc(ORIGINAL_AT + PATH_SIZE + 1 + arena.size);
    if (!contents)
        return error_set(error, "out of memory");
    if (original->path[0] == '\0' || !os_absolute_path(original->path, path, PATH_SIZE) ||
        strchr(path, '\n'))
        path[0] = '\0';
    size_t size = ORIGINAL_CHECKSUM_AT;
    size += (size_t)snprintf(
        contents + size, CHECKSUM_WIDTH + PATH_SIZE + 1, "%08" PRIx32 " %.*s\n",
        checksum_crc32(original->saved_bytes, original->size), PATH_SIZE - 1, path);
    memcpy(contents + size, arena.bytes, arena.size);
    size += arena.size;
    const uint32_t checksum =
        checksum_crc32(contents + ORIGINAL_CHECKSUM_AT, size - ORIGINAL_CHECKSUM_AT);
    (void)snprintf(start, sizeof start, SIGNATURE "%d %08" PRIx32 " ", VERSION, checksum);
    memcpy(contents, start, ORIGINAL_CHECKSUM_AT);

    if (autosave->name[0] == '\0')
        choose_name(autosave);
    path_of(autosave, autosave->name, path);
    /* Write again if the file is gone: another game may have adopted or discarded it. */
    const bool written =
        (checksum == autosave->checksum && os_file_kind(path) != FILE_IS_MISSING) ||
        (os_make_folder(autosave->folder) && os_replace_file(path, contents, size));
    if (written)
        autosave->checksum = checksum;
    else
        error_set(error, "%s: %s", autosave->folder, strerror(errno));
    free(contents);
    return written;
}

void autosave_remove(Autosave *autosave) {
    char path[FULL_PATH_SIZE];
    if (autosave->name[0] != '\0')
        (void)os_remove_file(path_of(autosave, autosave->name, path));
    autosave->name[0] = '\0';
}

/* Returns false if the file is in a later format. */
static bool parse(AutosaveFile *found, size_t size) {
    const char *contents = found->contents;
    const bool has_signature = strncmp(contents, SIGNATURE, strlen(SIGNATURE)) == 0;
    const char *line_end = has_signature ? memchr(contents, '\n', size) : NULL;
    const size_t header = line_end ? (size_t)(line_end + 1 - contents) : 0;
    if (has_signature && strtol(contents + strlen(SIGNATURE), NULL, 10) > VERSION)
        return false;
    found->arena = (ByteSpan){contents + header, size - header};
    found->is_damaged =
        header <= ORIGINAL_AT || header > ORIGINAL_AT + PATH_SIZE ||
        strtoul(contents + CHECKSUM_AT, NULL, 16) !=
            checksum_crc32(contents + ORIGINAL_CHECKSUM_AT, size - ORIGINAL_CHECKSUM_AT);
    if (!found->is_damaged) {
        found->original_checksum = (uint32_t)strtoul(contents + ORIGINAL_CHECKSUM_AT, NULL, 16);
        memcpy(found->original, contents + ORIGINAL_AT, header - 1 - ORIGINAL_AT);
    }
    return true;
}

typedef struct {
    const char *own, *before; /* file names: skip `own`, and any not older than `before` (if set) */
    char newest[AUTOSAVE_NAME_SIZE];
} Search;

static void keep_if_newest(void *context, const char *name) {
    Search *search = context;
    const char *extension = strrchr(name, '.');
    if (name[0] != '.' && extension && strcmp(extension, EXTENSION) == 0 &&
        strlen(name) < AUTOSAVE_NAME_SIZE && strcmp(name, search->own) != 0 &&
        (*search->before == '\0' || strcmp(name, search->before) < 0) &&
        strcmp(name, search->newest) > 0)
        SDL_strlcpy(search->newest, name, sizeof search->newest);
}

bool autosave_find_next(const Autosave *autosave, AutosaveFile *found) {
    for (;;) {
        Search search = {autosave->name, found->name, ""};
        char path[FULL_PATH_SIZE];
        size_t size = 0;
        (void)os_list_folder(autosave->folder, keep_if_newest, &search);
        autosave_file_free(found);
        if (search.newest[0] == '\0')
            return false;
        SDL_strlcpy(found->name, search.newest, sizeof found->name);
        if (os_file_kind(path_of(autosave, found->name, path)) != FILE_IS_SPECIAL)
            found->contents = SDL_LoadFile(path, &size);
        if (found->contents && parse(found, size))
            return true;
    }
}

void autosave_file_free(AutosaveFile *found) {
    SDL_free(found->contents);
    SDL_zerop(found);
}

/* If the rename fails, the file stays and is offered again later, so nothing is lost. */
void autosave_adopt(Autosave *autosave, const AutosaveFile *found) {
    char from[FULL_PATH_SIZE];
    char to[FULL_PATH_SIZE];
    autosave_remove(autosave);
    choose_name(autosave);
    autosave->checksum = 0;
    (void)os_rename(path_of(autosave, found->name, from), path_of(autosave, autosave->name, to));
}

bool autosave_discard(const Autosave *autosave, const AutosaveFile *found, Error *error) {
    char path[FULL_PATH_SIZE];
    return os_remove_file(path_of(autosave, found->name, path)) || errno == ENOENT ||
           error_set(error, "Cannot delete %s: %s", path, strerror(errno));
}

/* Work on an older version of the file gets the path alone, so its save still finds a conflict. */
static void rename_found(const Autosave *autosave, const AutosaveFile *found, bool is_current,
                         const char *to, const char *name) {
    Autosave theirs = {0};
    ArenaFile original = {0};
    ArenaSource source = {0};
    Error ignored;
    memcpy(theirs.folder, autosave->folder, sizeof theirs.folder);
    memcpy(theirs.name, found->name, sizeof theirs.name);
    if (!is_current || !arena_file_open(&original, to, &ignored))
        SDL_strlcpy(original.path, to, sizeof original.path);
    if (source_open(&source, found->arena.bytes, found->arena.size, &ignored) &&
        source_set(&source, "name", name))
        (void)autosave_write(&theirs, &original,
                             (ByteSpan){(const char *)source.bytes, source.size}, &ignored);
    source_close(&source);
    arena_file_close(&original);
}

void autosave_follow_rename(const Autosave *autosave, const ArenaFile *before, const char *to,
                            const char *name) {
    const uint32_t checksum = checksum_crc32(before->saved_bytes, before->size);
    AutosaveFile found = {0};
    while (autosave_find_next(autosave, &found)) {
        if (found.original[0] != '\0' && os_same_file(found.original, before->path))
            rename_found(autosave, &found, found.original_checksum == checksum, to, name);
    }
}

void autosave_file_open_original(const AutosaveFile *found, ArenaFile *original) {
    Error ignored;
    if (found->original[0] == '\0' || !arena_file_open(original, found->original, &ignored) ||
        checksum_crc32(original->saved_bytes, original->size) == found->original_checksum)
        return;
    arena_file_close(original);
    SDL_strlcpy(original->path, found->original, sizeof original->path);
}

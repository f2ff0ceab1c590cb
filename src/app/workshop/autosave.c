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
#define SIGNATURE UNTRANSLATED("# pong draft ")
#define EXTENSION ".draft"

enum {
    VERSION = 1,
    CHECKSUM_WIDTH = 9, /* with its space */
    CHECKSUM_AT = sizeof SIGNATURE + 1,
    ORIGINAL_CHECKSUM_AT = CHECKSUM_AT + CHECKSUM_WIDTH,
    ORIGINAL_AT = ORIGINAL_CHECKSUM_AT + CHECKSUM_WIDTH,
    NAME_SIZE = 32 /* of a file, with the slash before it */
};

void autosave_init(Autosave *autosave, const char *settings) {
    const char *name = os_file_name(settings);
    const int length =
        strcmp(name, "settings.txt") == 0
            ? snprintf(autosave->folder, PATH_SIZE, "%.*sdrafts", (int)(name - settings), settings)
            : snprintf(autosave->folder, PATH_SIZE, "%s.drafts", settings);
    if (length >= PATH_SIZE - NAME_SIZE || *settings == '\0' ||
        os_file_kind(settings) == FILE_IS_SPECIAL)
        autosave->folder[0] = '\0';
}

/* Names sort by age. The random part keeps two games from choosing the same name. */
static void choose_name(Autosave *autosave) {
    uint32_t random = 0;
    (void)os_random(&random, sizeof random);
    (void)SDL_snprintf(autosave->path, PATH_SIZE, "%s/%014.0f-%08x" EXTENSION, autosave->folder,
                       os_wall_clock() * 1000, (unsigned)random);
}

bool autosave_write(Autosave *autosave, const ArenaFile *original, ByteSpan arena, Error *error) {
    char path[PATH_SIZE];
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

    if (autosave->path[0] == '\0')
        choose_name(autosave);
    /* Write again if the file is gone: another game may have adopted or discarded it. */
    const bool written =
        (checksum == autosave->checksum && os_file_kind(autosave->path) != FILE_IS_MISSING) ||
        (os_make_folder(autosave->folder) && os_replace_file(autosave->path, contents, size));
    if (written)
        autosave->checksum = checksum;
    else
        error_set_errno(error, "%s", autosave->folder);
    free(contents);
    return written;
}

void autosave_remove(Autosave *autosave) {
    if (autosave->path[0] != '\0')
        (void)os_remove_file(autosave->path);
    autosave->path[0] = '\0';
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

bool autosave_find_next(const Autosave *autosave, AutosaveFile *found) {
    PathList files = {0};
    char newer[PATH_SIZE];
    memcpy(newer, found->path, PATH_SIZE);
    autosave_file_free(found);
    (void)path_list_add_folder(&files, autosave->folder, EXTENSION);
    for (int i = files.count - 1; i >= 0 && !found->contents; i--) {
        const char *path = files.paths[i];
        size_t size = 0;
        if ((*newer && path_compare(path, newer) >= 0) || strcmp(path, autosave->path) == 0 ||
            os_file_kind(path) == FILE_IS_SPECIAL)
            continue;
        SDL_strlcpy(found->path, path, PATH_SIZE);
        found->contents = SDL_LoadFile(path, &size);
        if (!found->contents || !parse(found, size))
            autosave_file_free(found);
    }
    path_list_free(&files);
    return found->contents != NULL;
}

void autosave_file_free(AutosaveFile *found) {
    SDL_free(found->contents);
    SDL_zerop(found);
}

/* If the rename fails, the file stays and is offered again later, so nothing is lost. */
void autosave_adopt(Autosave *autosave, const AutosaveFile *found) {
    autosave_remove(autosave);
    choose_name(autosave);
    autosave->checksum = 0;
    (void)os_rename(found->path, autosave->path);
}

bool autosave_discard(const AutosaveFile *found, Error *error) {
    return os_remove_file(found->path) || errno == ENOENT ||
           error_set_errno(error, "Cannot delete %s", found->path);
}

/* Work on an older version of the file gets the path alone, so its save still finds a conflict. */
static void rename_found(const Autosave *autosave, const AutosaveFile *found, bool is_current,
                         const char *to, const char *name) {
    Autosave theirs = *autosave;
    ArenaFile original = {0};
    ArenaSource source = {0};
    Error ignored;
    memcpy(theirs.path, found->path, PATH_SIZE);
    theirs.checksum = 0;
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

#include "app/match/library.h"

#include "app/platform.h"
#include "os/folders.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { NAMESAKE_LIMIT = 1000 };

void library_init(Library *library, const ArenaFolder *arenas) {
    const int parent = (int)(os_file_name(arenas->path) - arenas->path);
    if (parent == 0 ||
        snprintf(library->folder, PATH_SIZE, "%.*smatches", parent, arenas->path) >= PATH_SIZE)
        library->folder[0] = '\0';
}

void library_free(Library *library) {
    for (int i = 0; i < library->count; i++) {
        SDL_free(library->matches[i].path);
        SDL_free(library->matches[i].trouble);
    }
    SDL_free(library->matches);
    library->matches = NULL;
    library->count = 0;
}

const char *library_shorten(const char *message, const char *path) {
    return strncmp(message, path, strlen(path)) == 0 ? message + (os_file_name(path) - path)
                                                     : message;
}

/* Hidden files are left out: macOS puts its own beside the user's. */
static bool is_named_as_recording(const char *name) {
    const char *extension = strrchr(name, '.');
    return name[0] != '.' && extension && words_equal(extension, RECORDING_EXTENSION);
}

bool library_is_recording(const char *path) {
    return os_file_kind(path) != FILE_IS_SPECIAL &&
           (is_named_as_recording(os_file_name(path)) || recording_is_at(path));
}

static void add_to_list(void *context, const char *name) {
    Library *library = context;
    char path[PATH_SIZE];
    Error error;
    if (!is_named_as_recording(name) ||
        snprintf(path, sizeof path, "%s/%s", library->folder, name) >= PATH_SIZE)
        return;
    SavedMatch *grown = SDL_realloc(library->matches, ((size_t)library->count + 1) * sizeof *grown);
    if (!grown)
        return;
    library->matches = grown;
    SavedMatch match = {.path = SDL_strdup(path)};
    if (!match.path)
        return;
    if (!recording_peek(path, &match.about, &error))
        match = (SavedMatch){match.path, .trouble = SDL_strdup(library_shorten(error.text, path))};
    library->matches[library->count++] = match;
}

static int newest_first(const void *first, const void *second) {
    const SavedMatch *a = first;
    const SavedMatch *b = second;
    if (a->about.date != b->about.date)
        return a->about.date > b->about.date ? -1 : 1;
    return strcmp(a->path, b->path);
}

bool library_read(Library *library, Error *error) {
    library_free(library);
    if (library->folder[0] == '\0' || os_file_kind(library->folder) == FILE_IS_MISSING)
        return true;
    if (!os_list_folder(library->folder, add_to_list, library))
        return error_set(error, "Cannot list your matches in %s: %s", library->folder,
                         strerror(errno));
    if (library->count > 1)
        qsort(library->matches, (size_t)library->count, sizeof *library->matches, newest_first);
    return true;
}

/* False sets errno. */
static bool create(const char *stem, const unsigned char *bytes, size_t size,
                   char path[PATH_SIZE]) {
    errno = EEXIST;
    for (int number = 1; number <= NAMESAKE_LIMIT && errno == EEXIST; number++) {
        char suffix[NUMBER_SIZE] = "";
        if (number > 1)
            (void)snprintf(suffix, sizeof suffix, "-%d", number);
        if (snprintf(path, PATH_SIZE, "%s%s" RECORDING_EXTENSION, stem, suffix) >= PATH_SIZE)
            errno = ENAMETOOLONG;
        else if (os_create_file(path, (const char *)bytes, size))
            return true;
    }
    return false;
}

bool library_add(const Library *library, Tape *tape, char path[PATH_SIZE], Error *error) {
    char stem[PATH_SIZE + 2 * DATE_SIZE];
    char date[DATE_SIZE];
    size_t size = 0;
    if (library->folder[0] == '\0')
        return error_set(error, "there is no settings file to keep it beside");
    unsigned char *bytes = tape_copy(tape, 0, &size);
    if (!bytes)
        return error_set(error, "%s", tape_trouble(tape));
    (void)snprintf(stem, sizeof stem, "%s/pong-%s", library->folder,
                   library_date((int64_t)os_clock(), DATE_FOR_A_FILE, date));
    const bool created = os_make_folder(library->folder) && create(stem, bytes, size, path);
    if (created)
        platform_match_changed(path);
    else
        error_set(error, "%s: %s", library->folder, strerror(errno));
    free(bytes);
    return created;
}

bool library_remove(const SavedMatch *match, Error *error) {
    if (!os_remove_file(match->path) && errno != ENOENT)
        return error_set(error, "Cannot delete %s: %s", os_file_name(match->path), strerror(errno));
    platform_match_changed(match->path);
    return true;
}

void library_download(const char *path, Notice *notice) {
    size_t size = 0;
    void *bytes = SDL_LoadFile(path, &size);
    if (bytes)
        platform_download(os_file_name(path), bytes, size);
    else
        notice_show(notice, "That match is no longer there");
    SDL_free(bytes);
}

const char *library_date(int64_t date, DateStyle style, char out[DATE_SIZE]) {
    const time_t moment = (time_t)date;
    const struct tm *local = localtime(&moment);
    const size_t length = !local ? 0
                          : style == DATE_TO_READ
                              ? strftime(out, DATE_SIZE, "%d %b %Y, %H:%M", local)
                              : strftime(out, DATE_SIZE, "%Y-%m-%d-%H%M%S", local);
    if (length == 0)
        SDL_strlcpy(out, "undated", DATE_SIZE);
    return out;
}

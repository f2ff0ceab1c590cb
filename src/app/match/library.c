#include "app/match/library.h"

#include "app/system/platform.h"
#include "config/safe_write.h"
#include "os/files.h"
#include "os/os.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

void library_init(Library *library, const ArenaFolder *arenas) {
    const int parent = (int)(os_file_name(arenas->path) - arenas->path);
    if (parent == 0 ||
        snprintf(library->folder, PATH_SIZE, "%.*smatches", parent, arenas->path) >= PATH_SIZE)
        library->folder[0] = '\0';
}

void library_free(Library *library) {
    for (int i = 0; i < library->count; i++) {
        SDL_free(library->matches[i].path);
        SDL_free(library->matches[i].error);
    }
    SDL_free(library->matches);
    library->matches = NULL;
    library->count = 0;
}

const char *library_strip_folder(const char *message, const char *path) {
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
           (is_named_as_recording(os_file_name(path)) || recording_has_signature(path));
}

static void add_to_list(void *context, const char *name) {
    Library *library = context;
    char path[PATH_SIZE];
    Error error;
    if (!is_named_as_recording(name) ||
        snprintf(path, sizeof path, "%s/%s", library->folder, name) >= PATH_SIZE ||
        !platform_match_is_stored(path))
        return;
    SavedMatch *grown = SDL_realloc(library->matches, ((size_t)library->count + 1) * sizeof *grown);
    if (!grown)
        return;
    library->matches = grown;
    SavedMatch match = {.path = SDL_strdup(path)};
    if (!match.path)
        return;
    if (!recording_peek(path, &match.info, &error))
        match =
            (SavedMatch){match.path, .error = SDL_strdup(library_strip_folder(error.text, path))};
    library->matches[library->count++] = match;
}

static int newest_first(const void *first, const void *second) {
    const SavedMatch *a = first;
    const SavedMatch *b = second;
    if (a->info.date != b->info.date)
        return a->info.date > b->info.date ? -1 : 1;
    return strcmp(a->path, b->path);
}

bool library_read(Library *library, Error *error) {
    library_free(library);
    library->is_stale = false;
    if (library->folder[0] == '\0' || os_file_kind(library->folder) == FILE_IS_MISSING)
        return true;
    if (!os_list_folder(library->folder, add_to_list, library))
        return error_set(error, "Cannot list your matches in %s: %s", library->folder,
                         strerror(errno));
    if (library->count > 1)
        qsort(library->matches, (size_t)library->count, sizeof *library->matches, newest_first);
    return true;
}

void library_match_stored(Library *library, const char *failure, Notice *notice) {
    TextBuffer message;
    library->is_stale = true;
    if (failure) {
        text_set(&message, "The match was not saved: %s", failure);
        notice_show(notice, message.text);
    } else if (library->stored_notice) {
        notice_show(notice, library->stored_notice);
    }
}

static bool add(Library *library, const unsigned char *bytes, size_t size, int64_t date,
                char path[PATH_SIZE], Notice *notice) {
    char stem[PATH_SIZE + 2 * DATE_SIZE];
    char date_text[DATE_SIZE];
    Error error;
    (void)snprintf(stem, sizeof stem, "%s/pong-%s", library->folder,
                   library_date(date, DATE_FOR_A_FILE, date_text));
    NumberedNames names = {stem, .extension = RECORDING_EXTENSION};
    if (library->folder[0] == '\0') {
        error_set(&error, "there is no settings file to keep it beside");
    } else if (!os_make_folder(library->folder) ||
               !output_file_create(&names, (const char *)bytes, size, path)) {
        error_set(&error, "%s: %s", library->folder, strerror(errno));
    } else {
        platform_match_changed(path);
        if (platform_match_is_stored(path))
            library_match_stored(library, NULL, notice);
        return true;
    }
    library_match_stored(library, error.text, notice);
    return false;
}

bool library_add(Library *library, Tape *tape, char path[PATH_SIZE], Notice *notice) {
    size_t size = 0;
    unsigned char *bytes = tape_copy(tape, 0, &size);
    library->stored_notice = tape->lacks_start
                                 ? "Its end is saved under Matches; its start is no longer at hand"
                                 : "Saved under Matches, in the main menu";
    if (!bytes)
        library_match_stored(library, tape_failure(tape), notice);
    const bool added = bytes && add(library, bytes, size, (int64_t)os_wall_clock(), path, notice);
    free(bytes);
    return added;
}

static bool has_copy(const Library *library, const void *bytes, size_t size, int64_t date) {
    Library on_disk = {0}; /* a screen may be using the library's own list */
    Error ignored;
    bool found = false;
    SDL_strlcpy(on_disk.folder, library->folder, PATH_SIZE);
    (void)library_read(&on_disk, &ignored);
    for (int i = 0; i < on_disk.count && !found; i++) {
        size_t other_size = 0;
        void *other = on_disk.matches[i].info.date == date && !on_disk.matches[i].error
                          ? SDL_LoadFile(on_disk.matches[i].path, &other_size)
                          : NULL;
        found = other && other_size == size && memcmp(other, bytes, size) == 0;
        SDL_free(other);
    }
    library_free(&on_disk);
    return found;
}

void library_add_copy(Library *library, const char *source, const Recording *recording,
                      Notice *notice) {
    char path[PATH_SIZE];
    size_t size = 0;
    unsigned char *bytes = SDL_LoadFile(source, &size);
    library->stored_notice = recording->is_whole ? "Added to Matches, in the main menu" : NULL;
    if (!bytes)
        library_match_stored(library, SDL_GetError(), notice);
    else if (!has_copy(library, bytes, size, recording->info.date))
        add(library, bytes, size, recording->info.date, path, notice);
    SDL_free(bytes);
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

#include "config/arena/saving.h"

#include "config/arena/adding.h"
#include "config/kept_file.h"
#include "os/folders.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool is_text(const ArenaHome *home, Error *error) {
    Reader reader;
    const bool opened = reader_open_bytes(&reader, home->path, home->known, home->size, error);
    reader_close(&reader);
    return opened;
}

bool arena_home_open(ArenaHome *home, const char *path, Error *error) {
    const FileKind kind = os_file_kind(path);
    (void)snprintf(home->path, PATH_SIZE, "%s", path);
    if (kind == FILE_IS_MISSING)
        return true;
    if (kind == FILE_IS_SPECIAL)
        error_set(error, "%s: this is not a plain file", path);
    else
        home->known = reader_read_bytes(path, path, &home->size, error);
    if (home->known && is_text(home, error))
        return true;
    arena_home_close(home);
    return false;
}

void arena_home_close(ArenaHome *home) {
    free(home->known);
    home->known = NULL;
    home->size = 0;
    home->path[0] = '\0';
}

/* With no memory for this, the next save only asks a question that it need not. */
static void remember(ArenaHome *home, Bytes bytes) {
    free(home->known);
    home->known = malloc(bytes.size + 1);
    home->size = home->known ? bytes.size : 0;
    if (home->known)
        memcpy(home->known, bytes.bytes, bytes.size);
}

static bool are_equal(Bytes a, Bytes b) {
    return a.bytes && b.bytes && a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0;
}

typedef struct {
    const ArenaHome *home;
    Bytes bytes;
    bool regardless;
    bool has_changed;
} Saving;

/* Writing loses nothing if the file has gone, or already holds just this. */
static bool replace(void *context, const char *path, Error *error) {
    Saving *saving = context;
    if (!saving->regardless && os_file_kind(path) != FILE_IS_MISSING) {
        size_t size = 0;
        char *present = reader_read_bytes(path, path, &size, error);
        if (!present)
            return false;
        saving->has_changed =
            !are_equal((Bytes){present, size}, (Bytes){saving->home->known, saving->home->size}) &&
            !are_equal((Bytes){present, size}, saving->bytes);
        free(present);
    }
    return saving->has_changed || os_replace_file(path, saving->bytes.bytes, saving->bytes.size) ||
           error_set(error, "%s: %s", path, strerror(errno));
}

SaveOutcome arena_home_save(ArenaHome *home, Bytes bytes, bool regardless, Error *error) {
    Saving saving = {home, bytes, regardless, false};
    if (!kept_file_change(home->path, replace, &saving, error))
        return SAVE_FAILED;
    if (saving.has_changed)
        return SAVE_CHANGED_MEANWHILE;
    remember(home, bytes);
    return SAVE_DONE;
}

bool arena_home_save_new(ArenaHome *home, const ArenaFolder *folder, const char *name, Bytes bytes,
                         Error *error) {
    char path[PATH_SIZE];
    if (!arena_add_new(folder, name, bytes.bytes, bytes.size, path, error))
        return false;
    memcpy(home->path, path, PATH_SIZE);
    remember(home, bytes);
    return true;
}

#include "config/arena/saving.h"

#include "config/arena/adding.h"
#include "config/user_file.h"
#include "os/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool is_text(const ArenaFile *file, Error *error) {
    Reader reader;
    const bool opened =
        reader_open_bytes(&reader, file->path, file->saved_bytes, file->size, error);
    reader_close(&reader);
    return opened;
}

bool arena_file_open(ArenaFile *file, const char *path, Error *error) {
    const FileKind kind = os_file_kind(path);
    (void)snprintf(file->path, PATH_SIZE, "%s", path);
    if (kind == FILE_IS_MISSING)
        return true;
    if (kind == FILE_IS_SPECIAL)
        error_set(error, "%s: this is not a plain file", path);
    else
        file->saved_bytes = reader_read_bytes(path, path, &file->size, error);
    if (file->saved_bytes && is_text(file, error))
        return true;
    arena_file_close(file);
    return false;
}

void arena_file_close(ArenaFile *file) {
    free(file->saved_bytes);
    file->saved_bytes = NULL;
    file->size = 0;
    file->path[0] = '\0';
}

/* With no memory for this, the next save only asks a question that it need not. */
static void remember(ArenaFile *file, ByteSpan bytes) {
    free(file->saved_bytes);
    file->saved_bytes = malloc(bytes.size + 1);
    file->size = file->saved_bytes ? bytes.size : 0;
    if (file->saved_bytes)
        memcpy(file->saved_bytes, bytes.bytes, bytes.size);
}

static bool are_equal(ByteSpan a, ByteSpan b) {
    return a.bytes && b.bytes && a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0;
}

typedef struct {
    const ArenaFile *file;
    ByteSpan bytes;
    bool overwrite;
    bool has_changed;
} SaveRequest;

/* Writing loses nothing if the file has gone, or already holds just this. */
static bool replace(void *context, const char *path, Error *error) {
    SaveRequest *saving = context;
    if (!saving->overwrite && os_file_kind(path) != FILE_IS_MISSING) {
        size_t size = 0;
        char *present = reader_read_bytes(path, path, &size, error);
        if (!present)
            return false;
        saving->has_changed =
            !are_equal((ByteSpan){present, size},
                       (ByteSpan){saving->file->saved_bytes, saving->file->size}) &&
            !are_equal((ByteSpan){present, size}, saving->bytes);
        free(present);
    }
    return saving->has_changed || os_replace_file(path, saving->bytes.bytes, saving->bytes.size) ||
           error_set(error, "%s: %s", path, strerror(errno));
}

SaveOutcome arena_file_save(ArenaFile *file, ByteSpan bytes, bool overwrite, Error *error) {
    SaveRequest saving = {file, bytes, overwrite, false};
    if (!user_file_change(file->path, replace, &saving, error))
        return SAVE_FAILED;
    if (saving.has_changed)
        return SAVE_CONFLICT;
    remember(file, bytes);
    return SAVE_DONE;
}

bool arena_file_save_new(ArenaFile *file, const ArenaFolder *folder, const char *name,
                         ByteSpan bytes, Error *error) {
    char path[PATH_SIZE];
    if (!arena_add_new(folder, name, bytes.bytes, bytes.size, path, error))
        return false;
    memcpy(file->path, path, PATH_SIZE);
    remember(file, bytes);
    return true;
}

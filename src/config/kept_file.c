#include "config/kept_file.h"

#include <errno.h>
#include <string.h>

enum { ASIDE_LIMIT = 1000 };

static bool is_changeable(const char *path, Error *error) {
    const FileKind kind = os_file_kind(path);
    if (kind == FILE_IS_READ_ONLY)
        return error_set(error, "%s is read-only", path);
    return kind != FILE_IS_SPECIAL || error_set(error, "%s is not a plain file", path);
}

bool kept_file_change(const char *path, FileChange *change, void *context, Error *error) {
    FileLock lock;
    if (!os_lock(path, &lock))
        return error_set(error, "%s is being saved by another game", path);
    const bool changed = is_changeable(path, error) && change(context, path, error);
    os_unlock(lock);
    return changed;
}

bool kept_file_write(const char *path, const char *text, Error *error) {
    return os_replace_file(path, text, strlen(text)) ||
           error_set(error, "%s: %s", path, strerror(errno));
}

bool kept_file_set_aside(const char *path, char aside[PATH_SIZE], Error *error) {
    for (int number = 1; number <= ASIDE_LIMIT; number++) {
        if (snprintf(aside, PATH_SIZE, "%s.damaged-%d", path, number) >= PATH_SIZE)
            break;
        if (os_file_kind(aside) == FILE_IS_MISSING)
            return os_rename(path, aside) ||
                   error_set(error, "%s is damaged, and cannot be moved: %s", path,
                             strerror(errno));
    }
    return error_set(error, "%s is damaged, and there is no free name to move it to", path);
}

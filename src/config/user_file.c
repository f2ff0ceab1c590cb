#include "config/user_file.h"

#include "config/output_file.h"
#include "os/files.h"

#include <errno.h>
#include <string.h>

static bool is_changeable(const char *path, Error *error) {
    const FileKind kind = os_file_kind(path);
    if (kind == FILE_IS_READ_ONLY)
        return error_set(error, "%s is read-only", path);
    return kind != FILE_IS_SPECIAL || error_set(error, "%s is not a plain file", path);
}

bool user_file_change(const char *path, FileChange *change, void *context, Error *error) {
    FileLock lock;
    if (!os_lock(path, &lock))
        return error_set(error, "%s is being saved by another game", path);
    const bool changed = is_changeable(path, error) && change(context, path, error);
    os_unlock(lock);
    return changed;
}

bool user_file_write(const char *path, const char *text, Error *error) {
    return os_replace_file(path, text, strlen(text)) ||
           error_set(error, "%s: %s", path, strerror(errno));
}

bool user_file_set_aside(const char *path, char aside[PATH_SIZE], Error *error) {
    char stem[PATH_SIZE + sizeof ".damaged"];
    (void)snprintf(stem, sizeof stem, "%s.damaged", path);
    const bool named = output_file_create(&(NumberedNames){stem, "", .next = 1}, "", 0, aside);
    if (named && os_rename(path, aside))
        return true;
    error_set(error, "%s is damaged, and cannot be moved: %s", path, strerror(errno));
    if (named)
        (void)os_remove_file(aside);
    return false;
}

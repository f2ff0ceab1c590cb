#include "config/safe_write.h"

#include "config/reader.h"
#include "os/files.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool open_and_lock(OutputFile *output) {
    output->is_new = os_file_kind(output->path) == FILE_IS_MISSING;
    output->file = os_open_exclusive(output->path);
    return output->file != NULL;
}

/* A pipe is opened at once, so that its reader gets end-of-file even if nothing is written. */
bool output_file_open(OutputFile *output, const char *path) {
    const bool is_stdout = strcmp(path, "-") == 0;
    *output = (OutputFile){path, .is_stream = is_stdout || os_is_stream(path)};
    if (!output->is_stream)
        return open_and_lock(output);
    output->file = is_stdout ? stdout : os_open_stream(path);
    return output->file != NULL;
}

bool output_file_claim(OutputFile *output) {
    if (output->is_stream || (output->file && os_is_open_file(output->path, output->file)))
        return output->file != NULL;
    (void)output_file_close(output);
    return open_and_lock(output);
}

FILE *output_file_begin(OutputFile *output) {
    if (!output->has_begun)
        output->has_begun =
            output_file_claim(output) && (output->is_stream || os_empty_file(output->file));
    return output->has_begun ? output->file : NULL;
}

bool output_file_close(OutputFile *output) {
    FILE *file = output->file;
    output->file = NULL;
    if (file && output->is_new && !output->has_begun)
        return os_close_and_remove_empty(file, output->path);
    return !file || (file == stdout ? fflush(file) : fclose(file)) == 0;
}

static const char *const IS_BUSY = TR_MARK("another program is writing to it");

const char *output_file_cause(int number) {
    return number == EBUSY ? IS_BUSY : strerror(number);
}

Error output_file_error(int number) {
    return number == EBUSY ? error_of_marked(IS_BUSY) : error_of_errno(number);
}

/* Some files can be written but not replaced: the folder is read-only, the file is a mount point,
   or its name leaves no room for a longer one. EBUSY may also mean that another run has the file,
   and then writing in place fails too. */
static bool cannot_be_replaced(int cause) {
    return cause == EACCES || cause == EPERM || cause == EROFS || cause == EBUSY ||
           cause == ENAMETOOLONG;
}

bool output_file_write(const char *path, const char *bytes, size_t size) {
    const bool is_stream = os_is_stream(path);
    if (!is_stream && os_replace_file(path, bytes, size))
        return true;
    if (!is_stream && !cannot_be_replaced(errno))
        return false;
    FILE *file = is_stream ? os_open_stream(path) : os_open_exclusive(path);
    const bool written =
        file && (is_stream || os_empty_file(file)) && fwrite(bytes, 1, size, file) == size;
    return file && fclose(file) == 0 && written;
}

/* Like output_file_create, but it stops and writes nothing at the name that the file `own` has,
   in whatever letter case leads to it. `own` may be NULL, or a link to one of the other names. */
static bool create_numbered(NumberedNames *names, const char *own, const char *bytes, size_t size,
                            char path[PATH_SIZE]) {
    for (;;) {
        char number[sizeof "-9223372036854775808-"] = "";
        if (names->next > 0)
            (void)snprintf(number, sizeof number, "-%" PRId64, names->next);
        names->next = names->next > 0 ? names->next + 1 : 2;
        if (snprintf(path, PATH_SIZE, "%s%s%s", names->stem, number, names->extension) >=
            PATH_SIZE) {
            errno = ENAMETOOLONG;
            return false;
        }
        if (own && words_equal(os_file_name(own), os_file_name(path)) && os_same_file(own, path))
            return true;
        if (os_file_kind(path) == FILE_IS_SPECIAL || /* as CON.arena is on Windows */
            (names->is_reserved && names->is_reserved(names->context, path)))
            continue;
        if (os_create_file(path, bytes, size))
            return true;
        if (errno != EEXIST)
            return false;
    }
}

bool output_file_create(NumberedNames *names, const char *bytes, size_t size,
                        char path[PATH_SIZE]) {
    return create_numbered(names, NULL, bytes, size, path);
}

/* An empty file holds the name until the rename, so that no other run takes it. */
bool output_file_move(NumberedNames *names, const char *from, char path[PATH_SIZE]) {
    if (!create_numbered(names, from, "", 0, path))
        return false;
    if (os_rename(from, path))
        return true;
    const int cause = errno;
    if (!os_same_file(from, path))
        (void)os_remove_file(path);
    errno = cause;
    return false;
}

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

/* True for text that was not valid in its encoding, or whose encoding had to be guessed. */
static bool may_be_misread(const char *bytes, size_t size) {
    Reader reader;
    Error ignored;
    if (!reader_open_bytes(&reader, "", bytes, size, &ignored))
        return false;
    const bool has_lost_letters =
        reader.encoding != ENCODING_UTF8 && strstr(reader.text, "\xEF\xBF\xBD") != NULL;
    reader_close(&reader);
    return has_lost_letters || reader.first_line_not_utf8 != 0;
}

/* `copy` gets the copy's path, and is left alone if the file needs no copy. */
static bool copy_if_misread(const char *path, char copy[PATH_SIZE], Error *error) {
    char stem[PATH_SIZE + sizeof ".original"];
    size_t size = 0;
    Error ignored;
    char *bytes = reader_read_bytes(path, path, &size, &ignored);
    (void)snprintf(stem, sizeof stem, "%s.original", path);
    const bool is_safe =
        !bytes || !may_be_misread(bytes, size) ||
        output_file_create(&(NumberedNames){stem, "", .next = 0}, bytes, size, copy) ||
        error_set_errno(error, "%s is not UTF-8, and its original cannot be kept", path);
    free(bytes);
    return is_safe;
}

bool user_file_write(const char *path, const char *text, size_t size, Error *error) {
    char copy[PATH_SIZE] = "";
    if (!copy_if_misread(path, copy, error))
        return false;
    if (os_replace_file(path, text, size))
        return true;
    error_set_errno(error, "%s", path);
    if (copy[0] != '\0')
        (void)os_remove_file(copy);
    return false;
}

bool user_file_set_aside(const char *path, char aside[PATH_SIZE], Error *error) {
    char stem[PATH_SIZE + sizeof ".damaged"];
    (void)snprintf(stem, sizeof stem, "%s.damaged", path);
    return output_file_move(&(NumberedNames){stem, "", .next = 1}, path, aside) ||
           error_set_errno(error, "%s is damaged, and cannot be moved", path);
}

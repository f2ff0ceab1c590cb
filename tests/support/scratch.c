#include "support/scratch.h"

#include "base/error.h"
#include "os/files.h"
#include "os/os.h"
#include "support/test.h"

#include <string.h>

static const char *root;

const char *scratch_path(const char *name) {
    static char path[PATH_SIZE];
    (void)snprintf(path, sizeof path, "%s/%s", root, name);
    return path;
}

static void remove_file(void *folder, const char *name) {
    char path[2 * PATH_SIZE];
    (void)snprintf(path, sizeof path, "%s/%s", (const char *)folder, name);
    if (os_file_kind(path) != FILE_IS_SPECIAL)
        scratch_remove(path);
}

static void make_empty(const char *path) {
    assert_true(os_make_folder(path) && os_list_folder(path, remove_file, (void *)path));
}

void scratch_begin(const char *folder) {
    root = folder;
    make_empty(folder);
    make_empty(scratch_path("arenas"));
}

void scratch_remove(const char *path) {
    if (!os_remove_file(path))
        (void)os_remove_folder(path);
}

const char *scratch_write(const char *name, const char *text) {
    FILE *file = os_open(scratch_path(name), "wb");
    assert_non_null(file);
    assert_true(fputs(text, file) >= 0);
    assert_int_equal(fclose(file), 0);
    return scratch_path(name);
}

const char *scratch_read(const char *name) {
    static char text[PATH_SIZE];
    FILE *file = os_open(scratch_path(name), "rb");
    text[file ? fread(text, 1, sizeof text - 1, file) : 0] = '\0';
    if (file)
        assert_int_equal(fclose(file), 0);
    return text;
}

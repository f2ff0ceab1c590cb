#include "headless/test_runner/suite.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { FOLDER_DEPTH_LIMIT = 16 };

/* Only notes the path, so that a folder's files can be sorted before they are read. */
static bool add_path(Suite *suite, const char *path, Error *error) {
    const size_t size = strlen(path) + 1;
    const int count = suite->file_count;
    if ((count & (count - 1)) == 0) { /* the room doubles at each power of two */
        SuiteFile *files = realloc(suite->files, (2 * (size_t)count + 1) * sizeof *files);
        if (!files)
            return error_set(error, "pong: out of memory");
        suite->files = files;
    }
    char *copy = malloc(size);
    if (!copy)
        return error_set(error, "pong: out of memory");
    suite->files[suite->file_count++] = (SuiteFile){.path = memcpy(copy, path, size)};
    return true;
}

typedef struct {
    Suite *suite;
    Error *error;
    bool has_failed;
    const char *folder;
    int depth;
} Search;

static bool search_folder(Search *search, const char *path);

// NOLINTNEXTLINE(misc-no-recursion)
static void visit(void *context, const char *name) {
    Search *search = context;
    const char *folder = search->folder;
    TextBuffer path;
    if (search->has_failed || *name == '.')
        return;
    text_set(&path, "%s%s%s", folder, *os_file_name(folder) ? "/" : "", name);
    const bool is_special = os_file_kind(path.text) == FILE_IS_SPECIAL;
    if ((is_special && search_folder(search, path.text)) || !test_file_has_extension(name))
        return;
    search->has_failed = is_special
                             ? !error_set(search->error, "%s: this is not a plain file", path.text)
                             : !add_path(search->suite, path.text, search->error);
}

/* False if the path is not a folder. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool search_folder(Search *search, const char *path) {
    Search inner = {search->suite, search->error, false, path, search->depth + 1};
    if (inner.depth > FOLDER_DEPTH_LIMIT) {
        error_set(search->error, "%s: folders are over %d deep here; does a link lead in a circle?",
                  path, FOLDER_DEPTH_LIMIT);
        inner.has_failed = true;
    } else if (!os_list_folder(path, visit, &inner)) {
        if (errno != EACCES)
            return false;
        inner.has_failed =
            !error_set(search->error, "%s: cannot read it: %s", path, strerror(errno));
    }
    search->has_failed = inner.has_failed;
    return true;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(((const SuiteFile *)a)->path, ((const SuiteFile *)b)->path);
}

bool suite_add(Suite *suite, const char *path, WarningSink warnings, Error *error) {
    const int first = suite->file_count;
    Search search = {suite, .error = error};
    const bool is_folder = os_file_kind(path) == FILE_IS_SPECIAL && search_folder(&search, path);
    if (is_folder ? search.has_failed : !add_path(suite, path, error))
        return false;
    if (suite->file_count == first)
        return error_set(error, "pong: there is no " TEST_EXTENSION " file under %s", path);
    qsort(suite->files + first, (size_t)(suite->file_count - first), sizeof(SuiteFile),
          compare_paths);
    for (SuiteFile *each = suite->files + first; each < suite->files + suite->file_count; each++) {
        Reader reader;
        if (!reader_open(&reader, each->path, error))
            return false;
        reader_set_warning_sink(&reader, warnings);
        if (!test_file_parse(&each->file, &reader, error))
            return false;
        each->first_case = suite->case_count;
        suite->case_count += each->file.case_count;
    }
    return true;
}

void suite_free(Suite *suite) {
    for (int i = 0; i < suite->file_count; i++) {
        test_file_close(&suite->files[i].file);
        free(suite->files[i].path);
    }
    free(suite->files);
    *suite = (Suite){0};
}

TestCase suite_case_at(const Suite *suite, int64_t number) {
    int low = 0;
    for (int high = suite->file_count; high - low > 1;) {
        const int middle = (low + high) / 2;
        if (suite->files[middle].first_case <= number)
            low = middle;
        else
            high = middle;
    }
    return test_case_at(&suite->files[low].file, (int)(number - suite->files[low].first_case));
}

bool suite_selects(const Suite *suite, TestCase test_case) {
    TextBuffer name;
    return !suite->only || strstr(test_case_name(test_case, &name), suite->only) != NULL;
}

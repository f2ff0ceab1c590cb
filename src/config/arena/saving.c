#include "config/arena/saving.h"

#include "config/arena/source.h"
#include "config/safe_write.h"
#include "config/test_file.h"
#include "os/files.h"

#include <stdlib.h>
#include <string.h>

enum { STEM_LIMIT = 60, STEM_SIZE = STEM_LIMIT + 1 };

static bool is_name_character(uint32_t code) {
    return (code >= '0' && code <= '9') || (code >= 'a' && code <= 'z') ||
           (code >= 'A' && code <= 'Z') || code == '_' || code > 0xA0;
}

/* Joins the words of `text` with dashes, to make a file name that is safe on every system, in a
   shell and in the settings. Returns `stem`, or NULL if there are no words. */
static const char *make_stem(const char *text, size_t size, char stem[STEM_SIZE]) {
    size_t used = 0;
    bool after_gap = false;
    for (size_t at = 0; at < size;) {
        uint32_t code = 0;
        const size_t length = (size_t)utf8_decode(text + at, size - at, &code);
        const bool kept = length > 0 && is_name_character(code);
        if (kept && used + 1 + length > STEM_LIMIT)
            break;
        if (kept && after_gap && used > 0)
            stem[used++] = '-';
        if (kept) {
            memcpy(stem + used, text + at, length);
            used += length;
        }
        after_gap = !kept;
        at += length > 0 ? length : 1;
    }
    stem[used] = '\0';
    return used > 0 ? stem : NULL;
}

/* Texts are compared once decoded, so that line endings and encodings make no difference. */
static bool has_text(const char *path, const char *text) {
    Reader reader;
    Error ignored;
    const bool is_same =
        arena_open_regular(&reader, path, &ignored) && strcmp(reader.text, text) == 0;
    reader_close(&reader);
    return is_same;
}

typedef struct {
    const ArenaFolder *folder;
    const char *own; /* the file that is being renamed, or "" */
    TextBuffer stem;
} Naming;

/* Would --arena take this file's name for another arena's? */
static bool is_name_in_use(const void *context, const char *path) {
    const Naming *naming = context;
    const char *file = os_file_name(path);
    char name[STEM_SIZE + NUMBER_SIZE];
    char found[PATH_SIZE];
    (void)snprintf(name, sizeof name, "%.*s", (int)arena_stem_length(file), file);
    return !words_equal(file, os_file_name(naming->own)) &&
           (arena_name_is_built_in(name) || arena_folder_find(naming->folder, name, found));
}

/* The names that the file of an arena with this name may have. They borrow `naming`. */
static NumberedNames names_for(Naming *naming, const char *name) {
    char stem[STEM_SIZE];
    text_set(&naming->stem, "%s/%s", naming->folder->path,
             make_stem(name, strlen(name), stem) ? stem : "arena");
    return (NumberedNames){naming->stem.text, ARENA_EXTENSION, 0, is_name_in_use, naming};
}

static bool store(const ArenaFolder *folder, const char *name, ByteSpan bytes, char path[PATH_SIZE],
                  Error *error) {
    Naming naming = {folder, .own = ""};
    NumberedNames names = names_for(&naming, name);
    PathList files = {0};
    const bool is_listed = arena_folder_list(folder, &files, error);
    const int count = files.count;
    path_list_free(&files);
    if (!is_listed)
        return false;
    if (folder->path[0] == '\0')
        return error_set(error, "there is no folder for your arenas");
    if (count >= USER_ARENA_LIMIT)
        return error_set(error, "you have reached the limit of %d arenas in %s", USER_ARENA_LIMIT,
                         folder->path);
    return (os_make_folder(folder->path) &&
            output_file_create(&names, bytes.bytes, bytes.size, path)) ||
           error_set_errno(error, "%s", folder->path);
}

bool arena_folder_add_test(const ArenaFolder *folder, const char *name, const char *text,
                           char path[PATH_SIZE], Error *error) {
    char stem[STEM_SIZE];
    char tests[PATH_SIZE];
    TextBuffer start;
    if (!path_beside(folder->path, "tests", tests))
        return error_set(error, "there is no folder for your files");
    text_set(&start, "%s/%s", tests, make_stem(name, strlen(name), stem) ? stem : "test");
    return (os_make_folder(tests) &&
            output_file_create(&(NumberedNames){start.text, TEST_EXTENSION, .next = 0}, text,
                               strlen(text), path)) ||
           error_set_errno(error, "%s", tests);
}

/* The file is named after `name`, or if that is NULL, after the arena. */
static AddOutcome check_and_add(const ArenaFolder *folder, const char *label, const char *name,
                                ByteSpan bytes, char path[PATH_SIZE], Error *error) {
    static Arena arena; /* too large for a small stack */
    PathList files = {0};
    Reader reader;
    path[0] = '\0';
    if (!reader_open_bytes(&reader, label, bytes.bytes, bytes.size, error) ||
        !arena_parse_and_close(&reader, &arena, (WarningSink){0}, error) ||
        !reader_open_bytes(&reader, label, bytes.bytes, bytes.size, error))
        return ARENA_REFUSED;
    (void)arena_folder_list(folder, &files, error);
    for (int i = 0; i < files.count && path[0] == '\0'; i++) {
        if (has_text(files.paths[i], reader.text))
            (void)snprintf(path, PATH_SIZE, "%s", files.paths[i]);
    }
    path_list_free(&files);
    reader_close(&reader);
    if (path[0] != '\0')
        return ARENA_ALREADY_THERE;
    return store(folder, name ? name : arena.name, bytes, path, error) ? ARENA_ADDED
                                                                       : ARENA_NOT_STORED;
}

AddOutcome arena_add_file(const ArenaFolder *folder, const char *source, char path[PATH_SIZE],
                          Error *error) {
    const char *file = os_file_name(source);
    char stem[STEM_SIZE];
    size_t size = 0;
    if (os_file_kind(source) == FILE_IS_SPECIAL) {
        error_set(error, "%s: this is not a plain file", file);
        return ARENA_REFUSED;
    }
    char *bytes = reader_read_bytes(source, file, &size, error);
    const char *name = make_stem(file, arena_stem_length(file), stem);
    const AddOutcome outcome =
        bytes ? check_and_add(folder, file, name, (ByteSpan){bytes, size}, path, error)
              : ARENA_REFUSED;
    free(bytes);
    return outcome;
}

AddOutcome arena_add_text(const ArenaFolder *folder, const char *label, const char *text,
                          char path[PATH_SIZE], Error *error) {
    return check_and_add(folder, label, NULL, (ByteSpan){text, strlen(text)}, path, error);
}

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

/* If memory runs out here, the only harm is that the next save reports a conflict. */
static void remember_saved_bytes(ArenaFile *file, ByteSpan bytes) {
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

/* A FileChange. There is no conflict if the file is missing, or already holds the new bytes. */
static bool replace_unless_changed(void *context, const char *path, Error *error) {
    SaveRequest *request = context;
    if (!request->overwrite && os_file_kind(path) != FILE_IS_MISSING) {
        size_t size = 0;
        char *present = reader_read_bytes(path, path, &size, error);
        if (!present)
            return false;
        request->has_changed =
            !are_equal((ByteSpan){present, size},
                       (ByteSpan){request->file->saved_bytes, request->file->size}) &&
            !are_equal((ByteSpan){present, size}, request->bytes);
        free(present);
    }
    return request->has_changed ||
           user_file_write(path, request->bytes.bytes, request->bytes.size, error);
}

SaveOutcome arena_file_save(ArenaFile *file, ByteSpan bytes, bool overwrite, Error *error) {
    SaveRequest request = {file, bytes, overwrite, false};
    if (!user_file_change(file->path, replace_unless_changed, &request, error))
        return SAVE_FAILED;
    if (request.has_changed)
        return SAVE_CONFLICT;
    remember_saved_bytes(file, bytes);
    return SAVE_DONE;
}

bool arena_file_save_new(ArenaFile *file, const ArenaFolder *folder, const char *name,
                         ByteSpan bytes, Error *error) {
    char path[PATH_SIZE];
    if (!store(folder, name, bytes, path, error))
        return false;
    memcpy(file->path, path, PATH_SIZE);
    remember_saved_bytes(file, bytes);
    return true;
}

bool arena_file_set_name(ArenaFile *file, const char *name, Error *error) {
    ArenaSource source = {0};
    const bool is_set = (file->saved_bytes || error_set(error, "it is no longer there")) &&
                        source_open(&source, file->saved_bytes, file->size, error) &&
                        (source_set(&source, "name", name) ||
                         error_set(error, "an arena's file cannot hold that name"));
    if (is_set)
        remember_saved_bytes(file, (ByteSpan){(const char *)source.bytes, source.size});
    source_close(&source);
    return is_set && (file->saved_bytes || error_set(error, "out of memory"));
}

bool arena_rename_file(const ArenaFolder *folder, const char *from, const char *name,
                       char path[PATH_SIZE], Error *error) {
    Naming naming = {folder, .own = from};
    NumberedNames names = names_for(&naming, name);
    return output_file_move(&names, from, path) || error_set_errno(error, "%s", os_file_name(from));
}

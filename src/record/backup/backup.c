#include "record/backup/backup.h"

#include "base/checksum.h"
#include "base/letters.h"
#include "config/arena/folder.h"
#include "config/cup_file.h"
#include "config/people.h"
#include "config/player_records.h"
#include "record/recording/recording.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

const ThingNames THING_NAMES[THING_KINDS] = {
    [THING_ARENA] = {"arenas", ARENA_EXTENSION},
    [THING_MATCH] = {"matches", RECORDING_EXTENSION},
};

const char *const OWN_FILE_NAMES[OWN_FILES + 1] = {"settings.txt", "records.txt", "people.txt",
                                                   "cup.txt"};

/* Takes an item off the count of those that are `left`, and leads to the next. */
static void end_item(Error *list, int *left) {
    if (--*left == 1)
        /* TRANSLATORS: before the last item of a list. */
        error_append(list, " and ");
    else if (*left > 1)
        error_append(list, "%s", ", ");
}

void contents_describe(Contents contents, Error *text) {
    /* TRANSLATORS: this and the next three are items in the list of what a backup has. */
    static const char *const nouns[OWN_FILES] = {TR_MARK("settings"), TR_MARK("records"),
                                                 TR_MARK("people"), TR_MARK("a cup")};
    const int arenas = contents.things[THING_ARENA];
    const int matches = contents.things[THING_MATCH];
    int left = (arenas > 0) + (matches > 0);
    for (int file = 0; file < OWN_FILES; file++)
        left += contents.has[file];
    if (left == 0)
        /* TRANSLATORS: in place of the list of what a backup has. */
        error_append(text, "nothing");
    if (arenas > 0) {
        error_append_plural(text, "%d arena", "%d arenas", arenas, arenas);
        end_item(text, &left);
    }
    if (matches > 0) {
        error_append_plural(text, "%d match", "%d matches", matches, matches);
        end_item(text, &left);
    }
    for (int file = 0; file < OWN_FILES; file++) {
        if (contents.has[file]) {
            error_append_marked(text, nouns[file]);
            end_item(text, &left);
        }
    }
}

/* Names ---------------------------------------------------------------------------------------- */

/* Windows takes these for devices, whatever follows a dot. */
static bool names_a_device(const char *name) {
    static const char *const devices[] = {"con", "prn", "aux", "nul", "conin$", "conout$", NULL};
    char start[NUMBER_SIZE];
    (void)snprintf(start, sizeof start, "%.*s", (int)strcspn(name, "."), name);
    const char *word = reader_trim(start);
    if (strlen(word) != 4 || !isdigit((unsigned char)word[3]))
        return words_find(word, devices) >= 0;
    start[word - start + 3] = '\0';
    return words_equal(word, "com") || words_equal(word, "lpt");
}

void thing_safe_stem(const char *name, ThingKind kind, char stem[STEM_SIZE]) {
    const size_t extension_at = path_stem_length(name, THING_NAMES[kind].extension);
    const size_t size = extension_at > 0 ? extension_at : strlen(name);
    size_t used = 0;
    if (names_a_device(name) || name[0] == '.')
        stem[used++] = '_';
    for (size_t at = 0; at < size && used + UTF8_LONGEST < STEM_SIZE;) {
        uint32_t code = 0;
        const int length = utf8_decode(name + at, size - at, &code);
        const bool is_safe = length > 0 && code >= ' ' && !strchr("\"*/:<>?\\|\x7F", name[at]);
        const size_t step = is_safe ? (size_t)length : 1;
        memcpy(stem + used, is_safe ? name + at : "_", step);
        used += step;
        at += step;
    }
    stem[used] = '\0';
}

/* Two names that share a key by chance only make one of them get a number. */
static uint32_t name_key(const char *path) {
    uint32_t folded[PATH_SIZE];
    size_t count = 0;
    for (const char *at = os_file_name(path); *at && count < PATH_SIZE;)
        folded[count++] = letters_take_folded(&at);
    return count > 0 ? checksum_crc32(folded, count * sizeof *folded) : 0;
}

bool file_list_add(FileList *list, const char *path, Error *error) {
    ListedFile *all = realloc(list->all, ((size_t)list->count + 1) * sizeof *all);
    list->all = all ? all : list->all;
    char *copy = all ? malloc(strlen(path) + 1) : NULL;
    if (!copy)
        return error_set(error, "out of memory");
    memcpy(copy, path, strlen(path) + 1);
    all[list->count++] = (ListedFile){copy, .name_key = name_key(path)};
    return true;
}

void file_list_free(FileList *list) {
    for (int i = 0; i < list->count; i++)
        free(list->all[i].path);
    free(list->all);
    *list = (FileList){0};
}

bool file_list_has_name(const FileList *list, const char *path) {
    const uint32_t key = name_key(path);
    for (int i = 0; i < list->count; i++) {
        if (list->all[i].name_key == key)
            return true;
    }
    return false;
}

/* The player's files --------------------------------------------------------------------------- */

bool home_file(Home home, OwnFile file, char path[PATH_SIZE]) {
    static bool (*const finders[OWN_FILES])(const char *, char[PATH_SIZE]) = {
        NULL, records_path, people_path, cup_path};
    (void)snprintf(path, PATH_SIZE, "%s", home.settings);
    return file == OWN_SETTINGS || finders[file](home.settings, path);
}

bool home_folder(Home home, ThingKind kind, char path[PATH_SIZE], Error *error) {
    char relative[PATH_SIZE];
    return (path_beside(home.settings, THING_NAMES[kind].folder, relative) &&
            os_file_kind(home.settings) != FILE_IS_SPECIAL &&
            os_absolute_path(relative, path, PATH_SIZE)) ||
           error_set(error, "the game has no folder for your things");
}

/* The title also lists arenas from outside the folder, and another device has not got those. */
static void add_outside_arenas(Home home, PathList *found) {
    static Options options; /* too large for a small stack */
    Error ignored;
    options_init(&options);
    (void)settings_load(home.settings, &options, (WarningSink){NULL, NULL}, &ignored);
    arena_list_add(found, options.rules.arena);
    arena_recent_add_to_list(options.prefs.arena_files, found);
}

bool home_list(Home home, ThingKind kind, bool with_outside, FileList *list, Error *error) {
    char folder[PATH_SIZE];
    PathList found = {0};
    bool is_good = home_folder(home, kind, folder, error) &&
                   (path_list_add_folder(&found, folder, THING_NAMES[kind].extension) ||
                    error_set_errno(error, "%s", folder));
    const int inside = found.count;
    if (with_outside)
        add_outside_arenas(home, &found);
    for (int i = 0; is_good && i < found.count; i++) {
        const char *path = found.paths[i];
        const FileKind file = os_file_kind(path);
        const bool is_left_out = file == FILE_IS_SPECIAL || file == FILE_IS_MISSING ||
                                 (file == FILE_IS_UNREACHABLE && i >= inside) ||
                                 (kind == THING_MATCH && home.is_stored && !home.is_stored(path));
        is_good = is_left_out || file_list_add(list, path, error);
    }
    path_list_free(&found);
    return is_good;
}

static bool blame_system(Error *error) {
    *error = error_of_errno(errno);
    return false;
}

bool backup_read_file(const char *path, Packer *file, Error *error) {
    if (os_file_kind(path) == FILE_IS_SPECIAL)
        return error_set(error, "it is not a plain file");
    FILE *stream = os_open(path, "rb");
    if (!stream)
        return blame_system(error);
    const long size = fseek(stream, 0, SEEK_END) == 0 ? ftell(stream) : -1; /* -1 if it is vast */
    bool is_read = zip_check_size(size < 0 ? HUGE_VAL : (double)size, error);
    if (is_read) {
        pack_reserve(file, (size_t)size + 1);
        is_read = !file->failed && fseek(stream, 0, SEEK_SET) == 0;
        file->size = is_read ? fread(file->bytes, 1, (size_t)size, stream) : 0;
        is_read = (is_read && !ferror(stream)) || blame_system(error);
    }
    (void)fclose(stream);
    return is_read;
}

bool backup_is_one(const char *path) {
    char start[4] = "";
    if (os_file_kind(path) == FILE_IS_SPECIAL)
        return false;
    FILE *file = os_open(path, "rb");
    const bool is_zip = file && fread(start, 1, sizeof start, file) == sizeof start &&
                        memcmp(start, "PK\3\4", sizeof start) == 0;
    if (file)
        (void)fclose(file);
    return is_zip || path_stem_length(os_file_name(path), ".zip") > 0;
}

/* Making a backup ------------------------------------------------------------------------------ */

static bool add_file(ZipWriter *zip, const char *name, const char *path, Error *error) {
    Packer file = {0};
    const bool is_added =
        (backup_read_file(path, &file, error) || error_prefix(error, "%s: ", path)) &&
        zip_add(zip, name, file.bytes, file.size, error);
    pack_free(&file);
    return is_added;
}

static bool add_things(ZipWriter *zip, Home home, ThingKind kind, int *count, Error *error) {
    const ThingNames *names = &THING_NAMES[kind];
    FileList files = {0};
    FileList added = {0};
    bool is_good = home_list(home, kind, kind == THING_ARENA, &files, error);
    for (int i = 0; is_good && i < files.count; i++) {
        char stem[STEM_SIZE];
        TextBuffer name;
        thing_safe_stem(os_file_name(files.all[i].path), kind, stem);
        text_set(&name, "%s/%s%s", names->folder, stem, names->extension);
        for (int number = 2; file_list_has_name(&added, name.text); number++)
            text_set(&name, "%s/%s-%d%s", names->folder, stem, number, names->extension);
        is_good = file_list_add(&added, name.text, error) &&
                  add_file(zip, name.text, files.all[i].path, error);
    }
    *count = added.count;
    file_list_free(&files);
    file_list_free(&added);
    return is_good;
}

bool backup_make(Home home, Packer *file, Contents *contents, Error *error) {
    ZipWriter zip = {.date = (int64_t)os_wall_clock()};
    char path[PATH_SIZE];
    TextBuffer label;
    text_set(&label,
             "# A backup of pong. To put it back, drop the zip file on the game.\nversion = %d\n",
             BACKUP_VERSION);
    *contents = (Contents){0};
    bool is_made = zip_add(&zip, BACKUP_LABEL, label.text, strlen(label.text), error) &&
                   add_things(&zip, home, THING_ARENA, &contents->things[THING_ARENA], error) &&
                   add_things(&zip, home, THING_MATCH, &contents->things[THING_MATCH], error);
    for (int own = 0; is_made && own < OWN_FILES; own++) {
        contents->has[own] =
            home_file(home, (OwnFile)own, path) && os_file_kind(path) != FILE_IS_MISSING;
        is_made = !contents->has[own] || add_file(&zip, OWN_FILE_NAMES[own], path, error);
    }
    is_made = is_made && zip_finish(&zip, error);
    pack_free(&zip.directory);
    *file = zip.file;
    return is_made;
}

#include "record/backup/restore.h"

#include "base/checksum.h"
#include "base/letters.h"
#include "config/arena/folder.h"
#include "config/safe_write.h"

#include <stdlib.h>
#include <string.h>

/* Reading the backup --------------------------------------------------------------------------- */

/* Not os_file_name, for which a ':' matters on Windows. */
static const char *last_part(const char *name) {
    const char *slash = strrchr(name, '/');
    return slash ? slash + 1 : name;
}

/* A backup that was packed again may be in a folder. "" for an entry outside that. */
static const char *name_in_backup(const Restore *restore, const ZipEntry *entry) {
    const size_t root = (size_t)(last_part(restore->label) - restore->label);
    return strncmp(entry->name, restore->label, root) == 0 ? entry->name + root : "";
}

/* Folders, and what a system adds to one by itself. */
static bool is_clutter(const ZipEntry *entry) {
    const char *name = last_part(entry->name);
    return name[0] == '\0' || name[0] == '.' || words_equal(name, "Thumbs.db") ||
           words_equal(name, "desktop.ini");
}

static bool leads_outside(const ZipEntry *entry) {
    const char *name = entry->name;
    return entry->is_link || name[0] == '/' || (name[0] != '\0' && name[1] == ':') ||
           strncmp(name, "../", 3) == 0 || strstr(name, "/../");
}

static bool is_thing(const Restore *restore, const ZipEntry *entry, ThingKind kind) {
    const char *name = name_in_backup(restore, entry);
    const size_t length = strlen(THING_NAMES[kind].folder);
    return strncmp(name, THING_NAMES[kind].folder, length) == 0 && name[length] == '/' &&
           last_part(name) == name + length + 1 &&
           path_stem_length(last_part(name), THING_NAMES[kind].extension) > 0;
}

static bool check_version(const ZipEntry *label, Error *error) {
    Reader reader;
    double version = 0;
    if (!reader_open_bytes(&reader, BACKUP_LABEL, label->bytes, label->size, error))
        return false;
    while (version == 0 && reader_next_line(&reader)) {
        if (words_equal(reader_name(&reader), "version"))
            (void)reader_number(&reader, "", (Range){1, 1e9, true}, UNIT_NONE, &version, error);
    }
    reader_close(&reader);
    if (version > BACKUP_VERSION)
        return error_set(error, "it is of version %.0f, and needs a later pong; this one reads %d",
                         version, BACKUP_VERSION);
    return version == BACKUP_VERSION || error_set(error, "its %s has no version", BACKUP_LABEL);
}

static const ZipEntry *find_label(const Zip *zip, Error *error) {
    const ZipEntry *label = NULL;
    for (const ZipEntry *entry = zip->entries; entry < zip->entries + zip->count; entry++) {
        const bool is_label = strcmp(last_part(entry->name), BACKUP_LABEL) == 0;
        if (leads_outside(entry)) {
            error_set(error, "its '%s' is a link, or leads out of its folder",
                      excerpt(entry->name).text);
            return NULL;
        }
        if (is_label && label) {
            error_set(error, "it holds more than one backup; pack each by itself");
            return NULL;
        }
        label = is_label ? entry : label;
    }
    if (!label)
        error_set(error, "it is not a backup of pong, as it has no %s", BACKUP_LABEL);
    return label;
}

static void count_unread(void *restore, const Error *message) {
    (void)message;
    ((Restore *)restore)->unread++;
}

static bool read_cup(Restore *restore, Reader *reader, Error *error) {
    const CupFileState state = cup_parse(reader, &restore->cup, error);
    restore->unread += state == CUP_FILE_DAMAGED;
    return state != CUP_FILE_REFUSED;
}

/* Those of the game's own files that are not text were damaged before the backup was made. That
   must not cost the player the rest. */
static bool read_text(Restore *restore, const ZipEntry *entry, OwnFile file, Error *error) {
    const WarningSink warnings = {count_unread, restore};
    Reader reader;
    bool is_read = true;
    restore->has_read[file] = true;
    if (!reader_open_bytes(&reader, last_part(entry->name), entry->bytes, entry->size, error))
        restore->unread++;
    else if (file == OWN_SETTINGS)
        settings_parse(&reader, &restore->settings, warnings);
    else if (file == OWN_PEOPLE)
        is_read = people_parse(&reader, &restore->people, warnings, error);
    else if (file == OWN_CUP)
        is_read = read_cup(restore, &reader, error);
    else
        is_read = records_parse(&reader, &restore->records, warnings, error);
    reader_close(&reader);
    return is_read;
}

/* Things whose names differ only by case come together. */
static int compare_names(const void *first, const void *second) {
    const char *a = ((const ZipEntry *)first)->name;
    const char *b = ((const ZipEntry *)second)->name;
    const int order = letters_compare(a, b);
    return order != 0 ? order : strcmp(a, b);
}

bool restore_open_bytes(Restore *restore, Home home, Unpacker file, Error *error) {
    memset(restore, 0, sizeof *restore);
    restore->home = home;
    options_init(&restore->settings);
    if (!zip_open(&restore->zip, file, error))
        return false;
    qsort(restore->zip.entries, (size_t)restore->zip.count, sizeof(ZipEntry), compare_names);
    const ZipEntry *label = find_label(&restore->zip, error);
    if (!label || !check_version(label, error))
        return false;
    restore->label = label->name;
    for (int i = 0; i < restore->zip.count; i++) {
        const ZipEntry *entry = &restore->zip.entries[i];
        const char *name = name_in_backup(restore, entry);
        const int own = words_find(name, OWN_FILE_NAMES);
        if (own >= 0 && strcmp(name, OWN_FILE_NAMES[own]) == 0 && !restore->has_read[own]) {
            if (!read_text(restore, entry, (OwnFile)own, error))
                return false;
        } else if (entry != label && !is_clutter(entry)) {
            restore->unread +=
                !is_thing(restore, entry, THING_ARENA) && !is_thing(restore, entry, THING_MATCH);
        }
    }
    return true;
}

bool restore_open(Restore *restore, Home home, const char *path, Error *error) {
    Packer file = {0};
    memset(restore, 0, sizeof *restore);
    const bool is_open =
        backup_read_file(path, &file, error) &&
        restore_open_bytes(restore, home, (Unpacker){file.bytes, file.size, false}, error);
    pack_free(&file);
    return is_open;
}

/* Arenas and matches --------------------------------------------------------------------------- */

/* The work on one kind of thing. */
typedef struct {
    Restore *restore;
    ThingKind kind;
    char folder[PATH_SIZE];
    FileList here;
    TextBuffer stem; /* of the last file that was written, for `names` */
    NumberedNames names;
} Adding;

/* A file that cannot be read is marked as paired, so that no entry is skipped for it. */
static void measure(ListedFile *listed) {
    Packer file = {0};
    Error ignored;
    listed->is_paired = !backup_read_file(listed->path, &file, &ignored);
    listed->size = file.size;
    listed->checksum = checksum_crc32(file.bytes, file.size);
    pack_free(&file);
}

static bool has_same_bytes(const ListedFile *listed, const ZipEntry *entry) {
    Packer file = {0};
    Error ignored;
    const bool is_same = backup_read_file(listed->path, &file, &ignored) &&
                         file.size == entry->size &&
                         memcmp(file.bytes, entry->bytes, file.size) == 0;
    pack_free(&file);
    return is_same;
}

/* The settings name an arena by its path on the other device, or by its file's name. */
static void follow_chosen_arena(const Adding *adding, const ZipEntry *entry, const char *path) {
    Restore *restore = adding->restore;
    const char *chosen = last_part(restore->settings.rules.arena);
    char wanted[STEM_SIZE];
    char stem[STEM_SIZE];
    thing_safe_stem(strrchr(chosen, '\\') ? strrchr(chosen, '\\') + 1 : chosen, THING_ARENA,
                    wanted);
    thing_safe_stem(last_part(entry->name), THING_ARENA, stem);
    if (adding->kind == THING_ARENA &&
        (*restore->chosen_arena ? strcmp(wanted, stem) == 0 : words_equal(wanted, stem)))
        (void)snprintf(restore->chosen_arena, PATH_SIZE, "%s", path);
}

/* Is the entry here already? Each file here stands for only one entry, as a copy of a match differs
   only by name. */
static bool pair_with_file(Adding *adding, const ZipEntry *entry, bool by_name) {
    for (int i = 0; i < adding->here.count; i++) {
        ListedFile *listed = &adding->here.all[i];
        if (listed->is_paired || listed->checksum != entry->checksum ||
            listed->size != entry->size ||
            (by_name && strcmp(os_file_name(listed->path), last_part(entry->name)) != 0) ||
            !has_same_bytes(listed, entry))
            continue;
        listed->is_paired = true;
        adding->restore->already_here++;
        follow_chosen_arena(adding, entry, listed->path);
        return true;
    }
    return false;
}

static bool is_name_taken(const void *context, const char *path) {
    const Adding *adding = context;
    return file_list_has_name(&adding->here, path) ||
           file_list_has_name(&adding->restore->added[adding->kind], path);
}

static bool write_thing(Adding *adding, const ZipEntry *entry, Error *error) {
    Restore *restore = adding->restore;
    char name[STEM_SIZE];
    char path[PATH_SIZE];
    TextBuffer stem;
    thing_safe_stem(last_part(entry->name), adding->kind, name);
    text_set(&stem, "%s/%s", adding->folder, name);
    /* A run of namesakes goes on counting, and does not try every number again. */
    adding->names = (NumberedNames){
        adding->stem.text, THING_NAMES[adding->kind].extension,
        words_equal(stem.text, adding->stem.text) ? adding->names.next : 0, is_name_taken, adding};
    adding->stem = stem;
    restore->has_made_folder[adding->kind] |= os_file_kind(adding->folder) == FILE_IS_MISSING;
    if (!os_make_folder(adding->folder) ||
        !output_file_create(&adding->names, (const char *)entry->bytes, entry->size, path))
        return error_set_errno(error, "%s", adding->folder);
    if (!file_list_add(&restore->added[adding->kind], path, error)) {
        (void)os_remove_file(path);
        return false;
    }
    restore->renamed += !words_equal(os_file_name(path), last_part(entry->name));
    follow_chosen_arena(adding, entry, path);
    return true;
}

static bool add_things(Restore *restore, ThingKind kind, Error *error) {
    Adding adding = {restore, .kind = kind};
    const Zip *zip = &restore->zip;
    bool is_new[ZIP_FILE_LIMIT] = {false};
    bool is_good = home_folder(restore->home, kind, adding.folder, error) &&
                   home_list(restore->home, kind, false, &adding.here, error);
    for (int i = 0; i < adding.here.count; i++)
        measure(&adding.here.all[i]);
    for (int i = 0; i < zip->count; i++)
        is_new[i] = is_thing(restore, &zip->entries[i], kind) &&
                    !pair_with_file(&adding, &zip->entries[i], true);
    for (int i = 0; is_good && i < zip->count; i++) {
        if (is_new[i] && !pair_with_file(&adding, &zip->entries[i], false))
            is_good = write_thing(&adding, &zip->entries[i], error);
    }
    file_list_free(&adding.here);
    return is_good;
}

bool restore_add_things(Restore *restore, Error *error) {
    return add_things(restore, THING_ARENA, error) && add_things(restore, THING_MATCH, error);
}

/* Settings, records and people ----------------------------------------------------------------- */

static bool suits_only_its_device(int id) {
    return id == OPTION_WINDOW || id == OPTION_FULLSCREEN || id == OPTION_FPS ||
           id == OPTION_ARENA_FILES;
}

/* Would taking this setting change one that was set here? A key is bound only once, so the bindings
   are taken together or not at all. */
static bool would_override(const Options *here, const Options *theirs, int id) {
    if (id >= OPTION_KEYS)
        return here->given >= option_bit(OPTION_KEYS);
    if (id == OPTION_BALL_SPEED && options_given(here, OPTION_MAX_BALL_SPEED) &&
        here->rules.max_ball_speed < theirs->rules.ball_speed)
        return true;
    const Options *serve = options_given(theirs, OPTION_BALL_SPEED) ? theirs : here;
    if (id == OPTION_MAX_BALL_SPEED && theirs->rules.max_ball_speed < serve->rules.ball_speed)
        return true;
    return options_given(here, id);
}

/* Leaves given only the settings to take. */
static bool choose_settings(Restore *restore, Error *error) {
    static Options here; /* too large for a small stack */
    Options *theirs = &restore->settings;
    options_init(&here);
    if (settings_exist(restore->home.settings) &&
        !settings_load(restore->home.settings, &here, (WarningSink){NULL, NULL}, error))
        return false;
    if (!arena_name_is_built_in(theirs->rules.arena) &&
        !options_set(theirs, OPTION_ARENA, restore->chosen_arena, error))
        theirs->given &= ~option_bit(OPTION_ARENA);
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (!options_given(theirs, id))
            continue;
        const bool stays = !suits_only_its_device(id) && would_override(&here, theirs, id);
        restore->settings_kept += stays && !options_have_same_value(&here, theirs, id);
        if (stays || suits_only_its_device(id))
            theirs->given &= ~option_bit(id);
    }
    return true;
}

static void ignore_warning(void *context, const Error *message) {
    (void)context;
    (void)message;
}

/* Each of these three saves all or nothing, and sets `has_changed` if there was anything new. */

static bool raise_records(Restore *restore, const char *path, Error *error) {
    const WarningSink warnings = {ignore_warning, NULL};
    Records here = {0};
    if (!records_load(path, &here, warnings, error))
        return false;
    restore->has_changed[OWN_RECORDS] = records_merge(&here, &restore->records);
    restore->records = here;
    return !restore->has_changed[OWN_RECORDS] ||
           records_save(path, &restore->records, warnings, error);
}

static bool merge_people(void *context, People *here) {
    Restore *restore = context;
    restore->has_changed[OWN_PEOPLE] =
        people_merge(here, &restore->people, &restore->people_left_out);
    return restore->has_changed[OWN_PEOPLE];
}

static bool add_people(Restore *restore, const char *path, Error *error) {
    People here;
    return restore->people.count == 0 || people_update(path, &here, merge_people, restore,
                                                       (WarningSink){ignore_warning, NULL}, error);
}

/* Is `theirs` this cup, played on further? */
static bool goes_further(const Cup *theirs, const Cup *here) {
    return theirs->seed == here->seed && theirs->step_count > here->step_count &&
           memcmp(theirs->entrants.all, here->entrants.all,
                  (size_t)here->starters * sizeof(Entrant)) == 0 &&
           memcmp(theirs->steps, here->steps, (size_t)here->step_count * sizeof(CupStep)) == 0;
}

static bool add_cup(Restore *restore, const char *path, Error *error) {
    static SavedCup saved; /* too large for a small stack */
    const Cup *theirs = &restore->cup.cup;
    const Cup *here = &saved.cup;
    uint32_t stamp = 0;
    if (theirs->entrants.count == 0)
        return true;
    if (cup_load(path, &saved, &stamp, error) == CUP_FILE_REFUSED)
        return false;
    const bool is_new = cup_is_unfinished(theirs) && theirs->seed != here->seed;
    const bool is_taken =
        here->entrants.count == 0 || goes_further(theirs, here) || (is_new && here->state.is_over);
    restore->has_changed[OWN_CUP] = is_taken;
    restore->is_cup_left_out = is_new && !is_taken;
    return !is_taken ||
           cup_save(path, &restore->cup, &stamp, (WarningSink){ignore_warning, NULL}, error);
}

/* Merges this file, those after it, and last the settings. If a later one fails, this one is
   taken back. */
static bool merge_from(Restore *restore, OwnFile file, Error *error) {
    static bool (*const merges[OWN_FILES])(Restore *, const char *,
                                           Error *) = {NULL, raise_records, add_people, add_cup};
    const Options *taken = &restore->settings;
    char path[PATH_SIZE];
    Packer before = {0};
    if (file == OWN_FILES)
        return taken->given == 0 ||
               settings_save(restore->home.settings, taken, taken->given, error);
    if (!restore->has_read[file])
        return merge_from(restore, file + 1, error);
    if (!home_file(restore->home, file, path))
        return error_set(error, "there is no place for %s", OWN_FILE_NAMES[file]);
    const bool was_there = os_file_kind(path) != FILE_IS_MISSING;
    const bool is_merged = (!was_there || backup_read_file(path, &before, error) ||
                            error_prefix(error, "%s: ", path)) &&
                           merges[file](restore, path, error);
    const bool is_done = is_merged && merge_from(restore, file + 1, error);
    if (is_merged && !is_done && restore->has_changed[file])
        (void)(was_there ? os_replace_file(path, (const char *)before.bytes, before.size)
                         : os_remove_file(path));
    pack_free(&before);
    return is_done;
}

bool restore_merge(Restore *restore, Error *error) {
    return choose_settings(restore, error) && merge_from(restore, OWN_SETTINGS + 1, error);
}

/* The outcome ---------------------------------------------------------------------------------- */

void restore_undo(const Restore *restore) {
    for (int kind = 0; kind < THING_KINDS; kind++) {
        char folder[PATH_SIZE];
        Error ignored;
        for (int i = 0; i < restore->added[kind].count; i++)
            (void)os_remove_file(restore->added[kind].all[i].path);
        if (restore->has_made_folder[kind] &&
            home_folder(restore->home, (ThingKind)kind, folder, &ignored))
            (void)os_remove_folder(folder);
    }
}

void restore_describe(const Restore *restore, Error *text) {
    const Contents added = {{restore->added[THING_ARENA].count, restore->added[THING_MATCH].count},
                            {restore->settings.given != 0, restore->has_changed[OWN_RECORDS],
                             restore->has_changed[OWN_PEOPLE], restore->has_changed[OWN_CUP]}};
    /* TRANSLATORS: a list follows, such as "2 arenas and settings". End with a colon if need be. */
    error_set(text, "Put back ");
    contents_describe(added, text);
    if (restore->already_here > 0)
        error_append_plural(text, ". %d thing was here already", ". %d things were here already",
                            restore->already_here, restore->already_here);
    if (restore->renamed > 0)
        error_append_plural(text, ". %d got another file name", ". %d got other file names",
                            restore->renamed, restore->renamed);
    if (restore->settings_kept > 0)
        error_append_plural(text, ". %d setting stays as you set it here",
                            ". %d settings stay as you set them here", restore->settings_kept,
                            restore->settings_kept);
    if (restore->people_left_out > 0)
        error_append_plural(text, ". %d person was left out, as the list is full",
                            ". %d people were left out, as the list is full",
                            restore->people_left_out, restore->people_left_out);
    if (restore->is_cup_left_out)
        error_append(text, ". 1 cup was left out, as the one here is unfinished");
    if (restore->unread > 0)
        error_append_plural(text, ". %d unknown file or line was left out",
                            ". %d unknown files or lines were left out", restore->unread,
                            restore->unread);
}

void restore_close(Restore *restore) {
    zip_close(&restore->zip);
    for (int kind = 0; kind < THING_KINDS; kind++)
        file_list_free(&restore->added[kind]);
}

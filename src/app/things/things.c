#include "app/things/things.h"

#include "app/common/arena_picker.h"
#include "app/match/library.h"
#include "app/system/platform.h"
#include "app/workshop/workshop.h"
#include "config/safe_write.h"
#include "config/settings.h"
#include "os/files.h"
#include "os/os.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const double LOOK_PERIOD = 1; /* seconds */

enum { TIME_DIGITS = 14 }; /* a deleted file's name begins with its milliseconds, and a dash */

static const char *folder_of(const Things *things, bool is_match) {
    return is_match ? things->context->library->folder : things->context->options->folder->path;
}

/* Listing -------------------------------------------------------------------------------------- */

/* Goes through a tab's files, and reads none of them. */
typedef struct {
    const Things *things;
    bool collects; /* or else it only sums the keys */
    Thing *all;
    int count, capacity;
    uint64_t key;

    Thing next; /* `where` and `is_match`, for the next paths */
    TextBuffer deleted_folder;
} Listing;

static void add_path(void *context, const char *path) {
    Listing *listing = context;
    Thing thing = listing->next;
    if (thing.is_match && !platform_match_is_stored(path))
        return;
    thing.key = sprite_key(os_file_stamp(path), path, strlen(path));
    listing->key += thing.key;
    if (listing->collects && listing->count == listing->capacity) {
        const int capacity = 2 * listing->capacity + 16;
        Thing *grown = realloc(listing->all, (size_t)capacity * sizeof *grown);
        listing->all = grown ? grown : listing->all;
        listing->capacity = grown ? capacity : listing->capacity;
    }
    thing.path = listing->count < listing->capacity ? SDL_strdup(path) : NULL;
    if (thing.path)
        listing->all[listing->count++] = thing;
}

static void add_if_deleted(void *context, const char *name) {
    Listing *listing = context;
    char path[PATH_SIZE];
    if (strspn(name, "0123456789") == TIME_DIGITS && name[TIME_DIGITS] == '-' &&
        snprintf(path, sizeof path, "%s/%s", listing->deleted_folder.text, name) < PATH_SIZE)
        add_path(listing, path);
}

static void add_deleted(Listing *listing, bool is_match) {
    const char *folder = folder_of(listing->things, is_match);
    listing->next = (Thing){.where = KEPT_DELETED, .is_match = is_match};
    text_set(&listing->deleted_folder, "%s/deleted", folder);
    if (*folder)
        (void)os_list_folder(listing->deleted_folder.text, add_if_deleted, listing);
}

static bool add_tab(Listing *listing, Error *error) {
    const Things *things = listing->things;
    const UserOptions *options = things->context->options;
    listing->next = (Thing){.where = KEPT_IN_FOLDER, .is_match = things->tab == TAB_MATCHES};
    if (things->tab == TAB_MATCHES)
        return library_visit(things->context->library, add_path, listing, error);
    if (things->tab == TAB_DELETED) {
        add_deleted(listing, false);
        add_deleted(listing, true);
        return true;
    }
    const bool is_listed = arena_folder_visit(options->folder, add_path, listing, error);
    listing->next.where = KEPT_ELSEWHERE;
    arena_recent_visit(options->values->prefs.arena_files, add_path, listing);
    listing->next.where = KEPT_BUILT_IN;
    for (const char *const *name = arena_names(); *name; name++)
        add_path(listing, *name);
    return is_listed;
}

const char *thing_file_name(const Thing *thing) {
    return os_file_name(thing->path) + (thing->where == KEPT_DELETED ? TIME_DIGITS + 1 : 0);
}

static int64_t deleted_at_ms(const Thing *thing) {
    return strtoll(os_file_name(thing->path), NULL, 10);
}

int64_t thing_deleted_at(const Thing *thing) {
    return deleted_at_ms(thing) / 1000;
}

static bool read_arena(Thing *thing, Error *error) {
    Arena *arena = malloc(sizeof *arena);
    const bool is_good =
        arena ? arena_load_plain(thing->path, arena, error) : error_set(error, "out of memory");
    if (arena && is_good) {
        memcpy(thing->name, arena->name, sizeof thing->name);
        memcpy(thing->about, arena->about, sizeof thing->about);
    }
    free(arena);
    return is_good;
}

static void read_thing(Thing *thing) {
    Error error;
    const char *file = os_file_name(thing->path);
    thing->is_read = true;
    if (thing->is_match ? recording_peek(thing->path, &thing->info, &error)
                        : read_arena(thing, &error)) {
        if (thing->is_match)
            library_name_of(thing_file_name(thing), thing->info.arena_name, thing->name);
        return;
    }
    const char *reason = library_strip_folder(error.text, thing->path);
    if (strncmp(reason, file, strlen(file)) == 0)
        reason += strlen(file) + strspn(reason + strlen(file), ": ");
    error_set(&error, "%s%s", SDL_isdigit(*reason) ? "line " : "", reason);
    error.text[0] = (char)SDL_toupper(error.text[0]);
    thing->error = SDL_strdup(error.text);
    thing->info = (RecordingInfo){0};
    SDL_utf8strlcpy(thing->name, thing_file_name(thing), sizeof thing->name);
}

const Thing *things_at(Things *things, int index) {
    if (!things->all[index].is_read)
        read_thing(&things->all[index]);
    return &things->all[index];
}

/* Matches and deleted things go from the newest, and arenas as on the title. */
static int compare_things(const void *first, const void *second) {
    const Thing *a = first;
    const Thing *b = second;
    if (a->where != b->where)
        return (int)a->where - (int)b->where;
    if (a->where == KEPT_DELETED)
        return strcmp(os_file_name(b->path), os_file_name(a->path));
    if (a->where == KEPT_BUILT_IN)
        return words_find(a->path, arena_names()) - words_find(b->path, arena_names());
    if (a->info.date != b->info.date)
        return a->info.date > b->info.date ? -1 : 1;
    const size_t a_length = arena_stem_length(a->path);
    const size_t b_length = arena_stem_length(b->path);
    const int order = SDL_strncasecmp(a->path, b->path, SDL_min(a_length, b_length));
    return order != 0 ? order : (int)a_length - (int)b_length;
}

static void sort(Listing *listing) {
    if (listing->count > 1)
        qsort(listing->all, (size_t)listing->count, sizeof *listing->all, compare_things);
}

static void free_all(Thing *all, int count) {
    for (int i = 0; i < count; i++) {
        SDL_free(all[i].path);
        SDL_free(all[i].error);
    }
    free(all);
}

void things_free(Things *things) {
    free_all(things->all, things->count);
    things->all = NULL;
    things->count = 0;
}

static void add_undo(Listing *listing) {
    const Things *things = listing->things;
    const int last = listing->count;
    const int index = SDL_min(things->undo_index, last);
    listing->next = (Thing){.where = KEPT_DELETED, .is_match = things->tab == TAB_MATCHES};
    if (os_file_kind(things->undo_path) != FILE_IS_MISSING)
        add_path(listing, things->undo_path);
    if (listing->count == last)
        return;
    const Thing deleted = listing->all[last];
    memmove(&listing->all[index + 1], &listing->all[index],
            (size_t)(last - index) * sizeof deleted);
    listing->all[index] = deleted;
}

/* If `path` is not there, the selection keeps its place. */
static void list_again(Things *things, const char *path) {
    Listing listing = {things, .collects = true};
    Error error;
    if (!add_tab(&listing, &error))
        notice_show(things->context->notice, error.text);
    for (int i = 0; i < listing.count && things->tab == TAB_MATCHES; i++)
        read_thing(&listing.all[i]); /* for its date */
    sort(&listing);
    things->key = listing.key;
    add_undo(&listing);
    int found = 0;
    while (found < listing.count && strcmp(listing.all[found].path, path) != 0)
        found++;
    things->has_lost_selected = found == listing.count;
    things->selected =
        found < listing.count ? found : SDL_max(SDL_min(things->selected, listing.count - 1), 0);
    things_free(things); /* last, as `path` may be in there */
    things->all = listing.all;
    things->count = listing.count;
    things->since_look = 0;
    things->awaited_path[0] = '\0';
}

void things_list(Things *things, ThingsTab tab, const char *path) {
    things->tab = tab;
    things->selected = 0;
    things->undo_path[0] = '\0';
    list_again(things, path ? path : "");
}

bool things_update(Things *things, double seconds) {
    Library *library = things->context->library;
    things->since_look += seconds;
    if (things->since_look < LOOK_PERIOD && !library->is_stale)
        return false;
    Listing listing = {.things = things};
    Error ignored;
    things->since_look = 0;
    library->is_stale = false;
    (void)add_tab(&listing, &ignored);
    if (listing.key == things->key)
        return false;
    const char *selected = things->count > 0 ? things->all[things->selected].path : "";
    const bool has_come = *things->awaited_path && platform_match_is_stored(things->awaited_path);
    list_again(things, has_come ? things->awaited_path : selected);
    return true;
}

/* Following an arena that moves ---------------------------------------------------------------- */

/* The settings as their file has them now. The caller frees them. NULL on failure. */
static Options *load_settings(const UserOptions *options) {
    Options *saved = malloc(sizeof *saved);
    Error ignored;
    if (saved)
        options_init(saved);
    if (saved && settings_load(options->values->run.config, saved, (WarningSink){0}, &ignored))
        return saved;
    free(saved);
    return NULL;
}

static bool names_file(const UserOptions *options, const char *name_or_path, const char *path) {
    char found[PATH_SIZE];
    Error ignored;
    if (arena_name_is_built_in(name_or_path))
        return false;
    return os_same_file(name_or_path, path) ||
           (os_file_kind(name_or_path) == FILE_IS_MISSING &&
            arena_folder_look_up(options->folder, name_or_path, found, &ignored) == 1 &&
            os_same_file(found, path));
}

static ArenaUses uses_of(const Things *things, const Thing *thing) {
    const UserOptions *options = things->context->options;
    Options *saved = load_settings(options);
    const ArenaUses uses = {names_file(options, options->values->rules.arena, thing->path),
                            saved && names_file(options, saved->rules.arena, thing->path)};
    free(saved);
    return uses;
}

/* NULL stands for the arena that the chosen game type starts in. */
static void move_uses(const Things *things, ArenaUses uses, const char *to) {
    UserOptions *options = things->context->options;
    Options *saved = uses.is_in_settings ? load_settings(options) : NULL;
    Error error;
    to = to ? to : GAME_TYPES[picker_game_type(things->context->picker)].default_arena;
    if (uses.is_chosen)
        user_options_load_arena(options, to);
    if (saved &&
        !(options_set(saved, OPTION_ARENA, to, &error) &&
          settings_save(options->values->run.config, saved, option_bit(OPTION_ARENA), &error))) {
        error_prefix(&error, "Choose an arena next time, as the settings could not be saved: ");
        notice_show(options->notice, error.text);
    }
    free(saved);
}

/* Changing the selected thing ------------------------------------------------------------------ */

/* Lists the tab again, with `path` selected; or after a failure, says why. Returns `is_done`. */
static bool finish(Things *things, bool is_done, const char *path, const char *verb, Error *error) {
    list_again(things, is_done ? path : things->all[things->selected].path);
    if (is_done)
        return true;
    if (platform_storage_error() && things->tab != TAB_MATCHES)
        error_set(error, "%s", platform_storage_error());
    error_prefix(error, "Not %s: ", verb);
    notice_show(things->context->notice, error->text);
    return false;
}

static bool failed(const Thing *thing, Error *error) {
    return error_set(error, "%s: %s", thing_file_name(thing), strerror(errno));
}

/* Moves a file to `stem`, with a number if that is taken, and with its extension. */
static bool move(const Things *things, const Thing *thing, const char *stem, char path[PATH_SIZE],
                 Error *error) {
    const char *extension = strrchr(thing_file_name(thing), '.');
    if (!output_file_move(&(NumberedNames){stem, extension ? extension : "", .next = 0},
                          thing->path, path))
        return failed(thing, error);
    if (thing->is_match)
        library_match_moved(things->context->library, thing->path, path);
    return true;
}

static int stem_length(const Thing *thing) {
    const char *file = thing_file_name(thing);
    const char *extension = strrchr(file, '.');
    return (int)(extension ? (size_t)(extension - file) : strlen(file));
}

static bool write_saved_bytes(void *context, const char *path, Error *error) {
    const ArenaFile *file = context;
    return user_file_write(path, file->saved_bytes, file->size, error);
}

/* An arena keeps its new name even if its file cannot follow. */
static bool rename_arena(Things *things, const char *name, char path[PATH_SIZE], Error *error) {
    const Thing *thing = &things->all[things->selected];
    const UserOptions *options = things->context->options;
    const ArenaUses uses = uses_of(things, thing);
    ArenaFile file = {0};
    const bool is_named = arena_file_open(&file, thing->path, error) &&
                          arena_file_set_name(&file, name, error) &&
                          user_file_change(file.path, write_saved_bytes, &file, error);
    const bool is_moved =
        is_named && arena_rename_file(options->folder, thing->path, name, path, error);
    arena_file_close(&file);
    if (!is_moved)
        SDL_strlcpy(path, thing->path, PATH_SIZE);
    if (is_named) {
        move_uses(things, uses, path);
        workshop_follow_rename(things->context->workshop, thing->path, path, name);
    }
    return is_moved;
}

void things_rename(Things *things, const char *name) {
    const Thing *thing = &things->all[things->selected];
    char path[PATH_SIZE];
    TextBuffer stem;
    Error error;
    library_stem_for(things->context->library, name, &stem);
    const bool is_done = thing->is_match ? move(things, thing, stem.text, path, &error)
                                         : rename_arena(things, name, path, &error);
    finish(things, is_done, path, "renamed", &error);
}

static bool copy_arena(const Things *things, const char *name, char path[PATH_SIZE], Error *error) {
    ArenaFile copy = {0};
    ArenaSource source = {0};
    Reader reader;
    const bool is_done =
        arena_open_plain(&reader, things->all[things->selected].path, error) &&
        source_open(&source, reader.text, strlen(reader.text), error) &&
        (source_set(&source, "name", name) || error_set(error, "its file cannot hold that name")) &&
        arena_file_save_new(&copy, things->context->options->folder, name,
                            (ByteSpan){(const char *)source.bytes, source.size}, error);
    memcpy(path, copy.path, PATH_SIZE);
    arena_file_close(&copy);
    source_close(&source);
    reader_close(&reader);
    return is_done;
}

void things_copy(Things *things, const char *name) {
    const Context *context = things->context;
    const Thing *thing = &things->all[things->selected];
    char path[PATH_SIZE];
    Error error;
    if (!thing->is_match &&
        finish(things, copy_arena(things, name, path, &error), path, "copied", &error))
        notice_show(context->notice, "Made a copy");
    else if (things->tab == TAB_MATCHES &&
             library_copy(context->library, thing->path, name, path, context->notice))
        memcpy(things->awaited_path, path, PATH_SIZE);
}

static bool remove_file(const Thing *thing) {
    if (!os_remove_file(thing->path) && errno != ENOENT)
        return false;
    if (thing->is_match)
        platform_match_changed(thing->path);
    return true;
}

bool things_delete(Things *things) {
    const Thing *thing = &things->all[things->selected];
    const ArenaUses uses = uses_of(things, thing);
    Listing earlier = {things, .collects = true};
    char path[PATH_SIZE];
    TextBuffer stem;
    Error error;
    add_deleted(&earlier, thing->is_match);
    sort(&earlier);
    /* It must sort as the latest, even if the clock has been set back. */
    const double time = real_max(os_wall_clock() * 1000,
                                 earlier.count > 0 ? (double)deleted_at_ms(earlier.all) + 1 : 0);
    text_set(&stem, "%s/%0*.0f-%.*s", earlier.deleted_folder.text, TIME_DIGITS, time,
             stem_length(thing), thing_file_name(thing));
    const bool is_done = (os_make_folder(earlier.deleted_folder.text) || failed(thing, &error)) &&
                         move(things, thing, stem.text, path, &error);
    things->cannot_keep_deleted = !is_done;
    if (is_done) {
        for (int i = DELETED_LIMIT - 1; i < earlier.count; i++)
            (void)remove_file(&earlier.all[i]);
        move_uses(things, uses, NULL);
        /* The place of the deletion before this one is about to close up. */
        things->undo_index = things->selected;
        for (int i = 0; i < things->selected; i++)
            things->undo_index -= things->all[i].where == KEPT_DELETED;
        things->undo_uses = uses;
        memcpy(things->undo_path, path, PATH_SIZE);
    }
    free_all(earlier.all, earlier.count);
    return finish(things, is_done, path, "deleted", &error);
}

static void count_one(void *count, const char *path) {
    (void)path;
    ++*(int *)count;
}

static bool has_room_for_arena(const Things *things, Error *error) {
    int count = 0;
    return arena_folder_visit(things->context->options->folder, count_one, &count, error) &&
           (count < USER_ARENA_LIMIT ||
            error_set(error, "you have reached the limit of %d arenas", USER_ARENA_LIMIT));
}

bool things_restore(Things *things) {
    const Thing *thing = &things->all[things->selected];
    const bool is_undo = things->tab != TAB_DELETED;
    char path[PATH_SIZE];
    TextBuffer stem;
    Error error;
    text_set(&stem, "%s/%.*s", folder_of(things, thing->is_match), stem_length(thing),
             thing_file_name(thing));
    const bool is_done = (thing->is_match || has_room_for_arena(things, &error)) &&
                         move(things, thing, stem.text, path, &error);
    if (is_done && is_undo)
        move_uses(things, things->undo_uses, path);
    else if (is_done)
        notice_show(things->context->notice, thing->is_match ? "It is back among your matches"
                                                             : "It is back among your arenas");
    return finish(things, is_done, path, "restored", &error);
}

bool things_delete_for_good(Things *things) {
    const Thing *thing = &things->all[things->selected];
    const ArenaUses uses = uses_of(things, thing);
    Error error;
    const bool is_done = remove_file(thing) || failed(thing, &error);
    if (is_done)
        move_uses(things, uses, NULL);
    return finish(things, is_done, "", "deleted", &error);
}

bool things_forget(Things *things) {
    const Thing *thing = &things->all[things->selected];
    UserOptions *options = things->context->options;
    move_uses(things, uses_of(things, thing), NULL);
    arena_recent_remove(options->values->prefs.arena_files, thing->path);
    notice_show(options->notice, "It is off the list, and its file is where it was");
    user_options_save(options, option_bit(OPTION_ARENA_FILES));
    list_again(things, "");
    return true;
}

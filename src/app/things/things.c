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
static const double WEEK = 7 * 24 * 3600;

enum { TIME_DIGITS = 14 }; /* a deleted file's name begins with its milliseconds, and a dash */

static const char *folder_of(const Things *things, bool is_match) {
    return is_match ? things->context->library->folder : things->context->options->folder->path;
}

static const char *extension_of(bool is_match) {
    return is_match ? RECORDING_EXTENSION : ARENA_EXTENSION;
}

/* Listing -------------------------------------------------------------------------------------- */

typedef struct {
    Thing *all;
    int count;
    uint64_t key; /* the sum of theirs */
} Listing;

/* Reads none of the files, and empties `files`. */
static void add_files(Listing *listing, PathList *files, WhereKept where, bool is_match) {
    Thing *all = realloc(listing->all, (size_t)(listing->count + files->count + 1) * sizeof *all);
    listing->all = all ? all : listing->all;
    for (int i = 0; all && i < files->count; i++) {
        Thing thing = {files->paths[i], where, is_match,
                       .file_name = os_file_name(files->paths[i])};
        if (is_match && !platform_match_is_stored(thing.path))
            continue;
        if (where == KEPT_DELETED) {
            if (strspn(thing.file_name, "0123456789") != TIME_DIGITS ||
                thing.file_name[TIME_DIGITS] != '-')
                continue;
            thing.deleted_at = strtoll(thing.file_name, NULL, 10);
            thing.file_name += TIME_DIGITS + 1;
        }
        thing.key = sprite_key(os_file_stamp(thing.path), thing.path, strlen(thing.path));
        listing->key += thing.key;
        all[listing->count++] = thing;
        files->paths[i] = NULL; /* the thing owns it now */
    }
    path_list_free(files);
}

static bool add_folder(Listing *listing, const Things *things, WhereKept where, bool is_match,
                       Error *error) {
    PathList files = {0};
    TextBuffer folder;
    text_set(&folder, "%s", folder_of(things, is_match));
    if (where == KEPT_DELETED && *folder.text)
        text_append(&folder, "/deleted");
    const bool is_listed = path_list_add_folder(&files, folder.text, extension_of(is_match)) ||
                           error_set_errno(error, "Cannot list %s", folder.text);
    add_files(listing, &files, where, is_match);
    return is_listed;
}

/* What is in the tab's folders. The latest deletion still counts as being there. */
static bool add_own(Listing *listing, const Things *things, Error *error) {
    PathList undo = {0};
    if (things->tab == TAB_DELETED) {
        const bool has_arenas = add_folder(listing, things, KEPT_DELETED, false, error);
        return add_folder(listing, things, KEPT_DELETED, true, error) && has_arenas;
    }
    if (os_file_kind(things->undo_path) != FILE_IS_MISSING)
        (void)path_list_add(&undo, things->undo_path);
    add_files(listing, &undo, KEPT_DELETED, things->tab == TAB_MATCHES);
    return add_folder(listing, things, KEPT_IN_FOLDER, things->tab == TAB_MATCHES, error);
}

static void add_others(Listing *listing, const Things *things) {
    PathList files = {0};
    if (things->tab != TAB_ARENAS)
        return;
    arena_recent_add_to_list(things->context->options->values->prefs.arena_files, &files);
    add_files(listing, &files, KEPT_ELSEWHERE, false);
    for (const char *const *name = arena_names(); *name; name++)
        (void)path_list_add(&files, *name);
    add_files(listing, &files, KEPT_BUILT_IN, false);
}

static const char *player_name(const RecordingInfo *info, int player) {
    static const char *const kinds[PLAYER_KIND_COUNT] = {
        [PLAYER_HUMAN] = TR_MARK("Person"),  [PLAYER_EASY] = TR_MARK("Easy"),
        [PLAYER_NORMAL] = TR_MARK("Normal"), [PLAYER_HARD] = TR_MARK("Hard"),
        [PLAYER_PATROL] = TR_MARK("Patrol"), [PLAYER_STDIN] = TR_MARK("Program")};
    const char *name = info->people[player].name;
    return name[0] != '\0' ? name : tr(kinds[info->who[player]]);
}

Phrase things_who_played(const RecordingInfo *info) {
    if (info->player_count == SIDES)
        return tr_format("%s v %s", player_name(info, 0), player_name(info, 1));
    return tr_format("%s and %s v %s and %s", player_name(info, 0), player_name(info, 2),
                     player_name(info, 1), player_name(info, 3));
}

const char *things_where_played(const RecordingInfo *info) {
    return arena_name_is_built_in(info->arena_name) ? tr(info->arena_name) : info->arena_name;
}

/* Until it is renamed, a match goes by its players if they had names, and otherwise by its arena. A
   lone name for the computer is a Tour opponent's. */
static void name_match(Thing *thing) {
    const RecordingInfo *info = &thing->info;
    const bool has_names = info->people[0].name[0] != '\0' ||
                           (info->people[1].name[0] != '\0' && info->who[1] == PLAYER_HUMAN);
    library_name_of(thing->file_name,
                    has_names ? things_who_played(info).text : things_where_played(info),
                    thing->name);
}

/* The card shows the file's name, so "bad.arena:3: why" becomes "Line 3: why". */
static Phrase without_file_name(const Error *error, const char *path) {
    const Phrase whole = error_translate(error);
    const char *file = os_file_name(path);
    const char *reason = library_strip_folder(whole.text, path);
    if (strncmp(reason, file, strlen(file)) == 0)
        reason += strlen(file) + strspn(reason + strlen(file), ": ");
    char *after = NULL;
    const int line = (int)strtol(reason, &after, 10);
    if (strncmp(after, ": ", 2) == 0)
        return tr_format("Line %d: %s", line, after + 2);
    Phrase rest = phrase_of(reason);
    rest.text[0] = (char)SDL_toupper((unsigned char)rest.text[0]);
    return rest;
}

static void read_thing(Thing *thing) {
    static Arena arena; /* too large for a small stack */
    Error error;
    thing->is_read = true;
    if (thing->is_match && recording_peek(thing->path, &thing->info, &error)) {
        name_match(thing);
        return;
    }
    if (!thing->is_match && arena_load_regular(thing->path, &arena, &error)) {
        SDL_utf8strlcpy(thing->name, arena_tr(&arena, arena.name), sizeof thing->name);
        SDL_utf8strlcpy(thing->about, arena_tr(&arena, arena.about), sizeof thing->about);
        return;
    }
    thing->error = SDL_strdup(without_file_name(&error, thing->path).text);
    thing->needs_later_pong = strstr(error.text, "later pong") != NULL;
    thing->info = (RecordingInfo){0};
    SDL_utf8strlcpy(thing->name, thing->file_name, sizeof thing->name);
}

const Thing *things_at(Things *things, int index) {
    if (!things->all[index].is_read)
        read_thing(&things->all[index]);
    return &things->all[index];
}

static int compare_newest_first(const void *first, const void *second) {
    const Thing *a = first;
    const Thing *b = second;
    if (a->sort_date != b->sort_date)
        return a->sort_date > b->sort_date ? -1 : 1;
    return path_compare(a->file_name, b->file_name);
}

static void free_all(Thing *all, int count) {
    for (int i = 0; i < count; i++) {
        free(all[i].path);
        SDL_free(all[i].error);
    }
    free(all);
}

void things_free(Things *things) {
    free_all(things->all, things->count);
    things->all = NULL;
    things->count = 0;
}

/* If `path` is not there, the selection keeps its place. */
static void list_again(Things *things, const char *path) {
    Listing listing = {0};
    Error error;
    if (!add_own(&listing, things, &error))
        notice_warn(things->context->notice, &error);
    for (int i = 0; i < listing.count; i++) {
        Thing *thing = &listing.all[i];
        if (things->tab == TAB_MATCHES)
            read_thing(thing);
        thing->sort_date = things->tab == TAB_DELETED ? thing->deleted_at : thing->info.date;
    }
    if (listing.count > 1)
        qsort(listing.all, (size_t)listing.count, sizeof *listing.all, compare_newest_first);
    add_others(&listing, things);
    things->key = listing.key;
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
    Listing listing = {0};
    Error ignored;
    things->since_look = 0;
    library->is_stale = false;
    (void)add_own(&listing, things, &ignored);
    add_others(&listing, things);
    free_all(listing.all, listing.count);
    if (listing.key == things->key)
        return false;
    const char *selected = things->count > 0 ? things->all[things->selected].path : "";
    const bool has_come = *things->awaited_path && platform_match_is_stored(things->awaited_path);
    list_again(things, has_come ? things->awaited_path : selected);
    return true;
}

/* Following an arena that moves ---------------------------------------------------------------- */

/* The settings as their file has them now, until the next call. NULL on failure. */
static Options *load_settings(const UserOptions *options) {
    static Options saved; /* too large for a small stack */
    Error ignored;
    options_init(&saved);
    return settings_load(options->values->run.config, &saved, (WarningSink){0}, &ignored) ? &saved
                                                                                          : NULL;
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
    const Options *saved = load_settings(options);
    return (ArenaUses){names_file(options, options->values->rules.arena, thing->path),
                       saved && names_file(options, saved->rules.arena, thing->path)};
}

/* Puts `to` wherever the arena was in use. NULL stands for the arena that the chosen game type
   starts in. */
static void move_uses(const Things *things, ArenaUses uses, const char *to) {
    UserOptions *options = things->context->options;
    Options *saved = uses.is_in_settings ? load_settings(options) : NULL;
    Error error;
    to = to ? to : GAME_TYPES[picker_game_type(things->context->picker)].default_arena;
    if (uses.is_chosen)
        user_options_load_arena(options, to);
    if (saved &&
        !(options_set(saved, OPTION_ARENA, to, &error) &&
          settings_save(options->values->run.config, saved, option_bit(OPTION_ARENA), &error)))
        notice_format(options->notice,
                      "Choose an arena next time, as the settings could not be saved: %s",
                      error_translate(&error).text);
}

/* Changing the selected thing ------------------------------------------------------------------ */

/* Lists the tab again, with `path` selected; or after a failure, says what was `not_done`, and why.
   Returns `is_done`. */
static bool finish(Things *things, bool is_done, const char *path, const char *not_done,
                   Error *error) {
    list_again(things, is_done ? path : things->all[things->selected].path);
    if (is_done)
        return true;
    if (things->tab != TAB_MATCHES)
        explain_failed_save(error);
    notice_format(things->context->notice, "%s: %s", not_done, error_translate(error).text);
    return false;
}

static bool failed(const Thing *thing, Error *error) {
    return error_set_errno(error, "%s", thing->file_name);
}

/* Moves a file to `stem`, with a number if that is taken. */
static bool move(const Things *things, const Thing *thing, const char *stem, char path[PATH_SIZE],
                 Error *error) {
    if (!output_file_move(&(NumberedNames){stem, extension_of(thing->is_match), .next = 0},
                          thing->path, path))
        return failed(thing, error);
    if (thing->is_match)
        library_match_moved(things->context->library, thing->path, path);
    return true;
}

static int stem_length(const Thing *thing) {
    return (int)(strlen(thing->file_name) - strlen(extension_of(thing->is_match)));
}

/* A FileChange. */
static bool write_name(void *name, const char *path, Error *error) {
    ArenaFile file = {0};
    const bool is_done = arena_file_open(&file, path, error) &&
                         arena_file_set_name(&file, *(const char **)name, error) &&
                         user_file_write(path, file.saved_bytes, file.size, error);
    arena_file_close(&file);
    return is_done;
}

/* An arena keeps its new name even if its file cannot follow. */
static bool rename_arena(Things *things, const char *name, char path[PATH_SIZE], Error *error) {
    const Thing *thing = &things->all[things->selected];
    const ArenaUses uses = uses_of(things, thing);
    ArenaFile before = {0};
    const bool is_done = arena_file_open(&before, thing->path, error) &&
                         user_file_change(thing->path, write_name, &name, error);
    if (is_done) {
        if (!arena_rename_file(things->context->options->folder, thing->path, name, path, error))
            SDL_strlcpy(path, thing->path, PATH_SIZE);
        move_uses(things, uses, path);
        document_follow_rename(&things->context->workshop->document, &before, path, name);
    }
    arena_file_close(&before);
    return is_done;
}

void things_rename(Things *things, const char *name) {
    const Thing *thing = &things->all[things->selected];
    char path[PATH_SIZE];
    TextBuffer stem;
    Error error;
    library_stem_for(things->context->library, name, &stem);
    const bool is_done = thing->is_match ? move(things, thing, stem.text, path, &error)
                                         : rename_arena(things, name, path, &error);
    finish(things, is_done, path, tr("Not renamed"), &error);
}

static bool copy_arena(const Things *things, const char *name, char path[PATH_SIZE], Error *error) {
    ArenaFile copy = {0};
    ArenaSource source = {0};
    Reader reader;
    const bool is_done =
        arena_open_regular(&reader, things->all[things->selected].path, error) &&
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
        finish(things, copy_arena(things, name, path, &error), path, tr("Not copied"), &error))
        notice_show(context->notice, tr("Made a copy"));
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
    Listing earlier = {0}; /* from the oldest */
    char path[PATH_SIZE];
    TextBuffer folder;
    TextBuffer stem;
    Error error;
    (void)add_folder(&earlier, things, KEPT_DELETED, thing->is_match, &error);
    /* It must sort as the latest, even if the clock has been set back. */
    const double latest = earlier.count > 0 ? (double)earlier.all[earlier.count - 1].deleted_at : 0;
    text_set(&folder, "%s/deleted", folder_of(things, thing->is_match));
    text_set(&stem, "%s/%0*.0f-%.*s", folder.text, TIME_DIGITS,
             real_max(os_wall_clock() * 1000, latest + 1), stem_length(thing), thing->file_name);
    const bool is_done = (os_make_folder(folder.text) || failed(thing, &error)) &&
                         move(things, thing, stem.text, path, &error);
    things->cannot_keep_deleted = !is_done;
    if (is_done) {
        for (int i = 0; i <= earlier.count - DELETED_LIMIT; i++) {
            if ((double)earlier.all[i].deleted_at / 1000 < os_wall_clock() - WEEK)
                (void)remove_file(&earlier.all[i]);
        }
        move_uses(things, uses, NULL);
        things->undo_uses = uses;
        memcpy(things->undo_path, path, PATH_SIZE);
    }
    free_all(earlier.all, earlier.count);
    return finish(things, is_done, path, tr("Not deleted"), &error);
}

bool things_restore(Things *things) {
    const Thing *thing = &things->all[things->selected];
    const bool is_undo = things->tab != TAB_DELETED;
    char path[PATH_SIZE];
    TextBuffer stem;
    Error error;
    text_set(&stem, "%s/%.*s", folder_of(things, thing->is_match), stem_length(thing),
             thing->file_name);
    const bool is_done = move(things, thing, stem.text, path, &error);
    if (is_done && is_undo)
        move_uses(things, things->undo_uses, path);
    else if (is_done)
        notice_show(things->context->notice, thing->is_match ? tr("It is back among your matches")
                                                             : tr("It is back among your arenas"));
    return finish(things, is_done, path, tr("Not restored"), &error);
}

bool things_delete_for_good(Things *things) {
    const Thing *thing = &things->all[things->selected];
    const ArenaUses uses = uses_of(things, thing);
    Error error;
    const bool is_done = remove_file(thing) || failed(thing, &error);
    if (is_done)
        move_uses(things, uses, NULL);
    return finish(things, is_done, "", tr("Not deleted"), &error);
}

bool things_forget(Things *things) {
    const Thing *thing = &things->all[things->selected];
    UserOptions *options = things->context->options;
    move_uses(things, uses_of(things, thing), NULL);
    arena_recent_remove(options->values->prefs.arena_files, thing->path);
    notice_show(options->notice, tr("It is off the list, and its file is where it was"));
    user_options_save(options, option_bit(OPTION_ARENA_FILES));
    list_again(things, "");
    return true;
}

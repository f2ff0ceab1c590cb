#include "app/match/library.h"

#include "app/system/platform.h"
#include "config/safe_write.h"
#include "os/files.h"
#include "os/os.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

const char *library_strip_folder(const char *message, const char *path) {
    return strncmp(message, path, strlen(path)) == 0 ? message + (os_file_name(path) - path)
                                                     : message;
}

bool library_is_recording(const char *path) {
    return os_file_kind(path) != FILE_IS_SPECIAL &&
           (path_stem_length(os_file_name(path), RECORDING_EXTENSION) > 0 ||
            recording_has_signature(path));
}

/* The characters that a file's name has as %XX. A dot is escaped only at the start, where it would
   hide the file. */
static const char ESCAPED[] = ".\"%*/:<>?\\|";

/* The length of the "pong-DATE-TIME" that a name begins with, or 0. */
static size_t dated_length(const char *name) {
    static const char pattern[] = "pong-0000-00-00-000000";
    for (size_t i = 0; pattern[i]; i++) {
        if (pattern[i] == '0' ? !SDL_isdigit(name[i]) : name[i] != pattern[i])
            return 0;
    }
    return strlen(pattern);
}

void library_name_of(const char *file_name, const char *arena_name, char name[ARENA_TEXT_SIZE]) {
    const char *extension = strrchr(file_name, '.');
    const char *at = file_name + dated_length(file_name);
    TextBuffer text;
    text_set(&text, "%s", at > file_name ? arena_name : "");
    for (; *at && at != extension; at++) {
        const bool is_code = *at == '%' && SDL_isxdigit(at[1]) && SDL_isxdigit(at[2]);
        const int code = is_code ? (int)strtol((char[]){at[1], at[2], '\0'}, NULL, 16) : 0;
        const bool is_escape = code != 0 && strchr(ESCAPED, code);
        text_append(&text, "%c", is_escape ? code : *at);
        at += is_escape ? 2 : 0;
    }
    SDL_utf8strlcpy(name, text.text, ARENA_TEXT_SIZE);
}

void library_stem_for(const Library *library, const char *name, TextBuffer *stem) {
    text_set(stem, "%s/", library->folder);
    for (size_t i = 0; i < utf8_prefix_length(name, MATCH_NAME_LIMIT); i++) {
        if (strchr(ESCAPED + (i > 0), name[i]))
            text_append(stem, "%%%02X", (unsigned)name[i]);
        else
            text_append(stem, "%c", name[i]);
    }
}

void library_match_stored(Library *library, const char *failure, Notice *notice) {
    library->is_stale = true;
    library->has_failed = failure != NULL;
    if (failure)
        notice_format(notice, "%s: %s", tr(library->failed_notice), failure);
    else if (library->stored_notice)
        notice_show(notice, tr(library->stored_notice));
}

void library_match_moved(Library *library, const char *from, const char *to) {
    library->stored_notice = NULL;
    library->failed_notice = TR_MARK("The match stays as it was");
    platform_match_moved(from, to);
}

/* `bytes` is NULL if they could not be had, and `cause` then says why. */
typedef struct {
    const unsigned char *bytes;
    size_t size;
    const char *cause;
    const char *stored_notice;
} NewMatch;

static bool add(Library *library, NewMatch match, const char *name, char path[PATH_SIZE],
                Notice *notice) {
    TextBuffer stem;
    Error error;
    library->stored_notice = match.stored_notice;
    library->failed_notice = TR_MARK("The match was not saved");
    library_stem_for(library, name, &stem);
    NumberedNames names = {stem.text, .extension = RECORDING_EXTENSION};
    if (!match.bytes) {
        error_set(&error, "%s", tr(match.cause));
    } else if (library->folder[0] == '\0') {
        error_set(&error, "there is no settings file to keep it beside");
    } else if (!os_make_folder(library->folder) ||
               !output_file_create(&names, (const char *)match.bytes, match.size, path)) {
        error_set_errno(&error, "%s", library->folder);
    } else {
        platform_match_changed(path);
        if (platform_match_is_stored(path))
            library_match_stored(library, NULL, notice);
        return true;
    }
    library_match_stored(library, error_translate(&error).text, notice);
    return false;
}

bool library_add(Library *library, Tape *tape, char path[PATH_SIZE], Notice *notice) {
    char date[DATE_SIZE];
    char name[2 * DATE_SIZE];
    size_t size = 0;
    unsigned char *bytes = tape_copy(tape, 0, &size);
    const NewMatch match = {
        bytes, size, bytes ? NULL : tape_failure(tape),
        tape->lacks_start
            ? TR_MARK("Its end is saved under My things; its start is no longer at hand")
            : TR_MARK("Saved under My things, in the main menu")};
    (void)snprintf(name, sizeof name, "pong-%s",
                   library_date((int64_t)os_wall_clock(), DATE_FOR_A_FILE, date));
    const bool added = add(library, match, name, path, notice);
    free(bytes);
    return added;
}

bool library_copy(Library *library, const char *source, const char *name, char path[PATH_SIZE],
                  Notice *notice) {
    size_t size = 0;
    unsigned char *bytes = SDL_LoadFile(source, &size);
    const bool added = add(library, (NewMatch){bytes, size, SDL_GetError(), TR_MARK("Made a copy")},
                           name, path, notice);
    SDL_free(bytes);
    return added;
}

static bool holds_match(const Library *library, NewMatch match, int64_t date) {
    PathList files = {0};
    bool is_found = false;
    (void)path_list_add_folder(&files, library->folder, RECORDING_EXTENSION);
    for (int i = 0; i < files.count && !is_found; i++) {
        RecordingInfo info;
        Error ignored;
        size_t size = 0;
        if (!platform_match_is_stored(files.paths[i]) ||
            !recording_peek(files.paths[i], &info, &ignored) || info.date != date)
            continue;
        void *bytes = SDL_LoadFile(files.paths[i], &size);
        is_found = bytes && size == match.size && memcmp(bytes, match.bytes, size) == 0;
        SDL_free(bytes);
    }
    path_list_free(&files);
    return is_found;
}

void library_add_copy(Library *library, const char *source, const Recording *recording,
                      Notice *notice) {
    const char *file = os_file_name(source);
    char name[ARENA_TEXT_SIZE];
    char path[PATH_SIZE];
    size_t size = 0;
    unsigned char *bytes = SDL_LoadFile(source, &size);
    const NewMatch match = {bytes, size, SDL_GetError(),
                            recording->is_whole ? TR_MARK("Added to My things, in the main menu")
                                                : NULL};
    if (dated_length(file) > 0) /* it has no name */
        SDL_strlcpy(name, file, dated_length(file) + 1);
    else
        library_name_of(file, "", name);
    if (!bytes || !holds_match(library, match, recording->info.date))
        add(library, match, *name ? name : UNTRANSLATED("Match"), path, notice);
    SDL_free(bytes);
}

void library_hand_over(const char *path, FileOutlet *outlet, Notice *notice) {
    size_t size = 0;
    void *bytes = SDL_LoadFile(path, &size);
    if (bytes)
        outlet(os_file_name(path), bytes, size);
    else
        notice_show(notice, tr("That match is no longer there"));
    SDL_free(bytes);
}

const char *library_date(int64_t date, DateStyle style, char out[DATE_SIZE]) {
    static const char *const months[] = {TR_MARK("Jan"), TR_MARK("Feb"), TR_MARK("Mar"),
                                         TR_MARK("Apr"), TR_MARK("May"), TR_MARK("Jun"),
                                         TR_MARK("Jul"), TR_MARK("Aug"), TR_MARK("Sep"),
                                         TR_MARK("Oct"), TR_MARK("Nov"), TR_MARK("Dec")};
    const time_t moment = (time_t)date;
    const struct tm *local = localtime(&moment);
    if (!local)
        SDL_utf8strlcpy(out, style == DATE_TO_READ ? tr("undated") : "undated", DATE_SIZE);
    else if (style == DATE_FOR_A_FILE)
        (void)strftime(out, DATE_SIZE, "%Y-%m-%d-%H%M%S", local);
    else /* TRANSLATORS: the day, the month's name, the year, the hour and the minute. */
        SDL_utf8strlcpy(out,
                        tr_format("%02d %s %.0f, %02d:%02d", local->tm_mday,
                                  tr(months[local->tm_mon]), local->tm_year + 1900.0,
                                  local->tm_hour, local->tm_min)
                            .text,
                        DATE_SIZE);
    return out;
}

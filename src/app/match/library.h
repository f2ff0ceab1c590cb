/* The user's saved matches: the recordings in matches/, beside the settings file.

   A match's name is its file's, so it goes wherever the file is sent. A character that a file's
   name cannot have on every system is written as in an address, such as %3F for a question mark. */
#ifndef PONG_APP_MATCH_LIBRARY_H
#define PONG_APP_MATCH_LIBRARY_H

#include "app/common/notice.h"
#include "config/path_list.h"
#include "record/recording/tape.h"

enum { MATCH_NAME_LIMIT = 60 }; /* bytes */

/* Set `folder`, and leave the rest zero. */
typedef struct Library {
    char folder[PATH_SIZE]; /* may not exist yet; empty if there is no settings file */
    bool is_stale;   /* set when a match is stored, or fails to be; whoever lists them clears it */
    bool has_failed; /* the latest change could not be stored */
    const char *stored_notice; /* shown once the latest change is stored; or NULL */
    const char *failed_notice; /* goes before the reason, if it is not */
} Library;

/* The name of the match in this file. One that nobody has named goes by its arena. */
void library_name_of(const char *file_name, const char *arena_name, char name[ARENA_TEXT_SIZE]);

/* The path, without its extension, for a match with this name. */
void library_stem_for(const Library *library, const char *name, TextBuffer *stem);

/* Saves a tape as a new file named for the current time, and sets `path`. It never overwrites a
   file. A notice tells the outcome. False if no file was written. */
bool library_add(Library *library, Tape *tape, char path[PATH_SIZE], Notice *notice);

/* Saves a copy of a recording's file, unless the library already has one. Success shows no notice
   for a damaged recording, so that the warning about it stays on screen. */
void library_add_copy(Library *library, const char *source, const Recording *recording,
                      Notice *notice);

/* Like library_add, for a copy of a saved match under another name. */
bool library_copy(Library *library, const char *source, const char *name, char path[PATH_SIZE],
                  Notice *notice);

/* Call this after moving a match's file. */
void library_match_moved(Library *library, const char *from, const char *to);

/* Tells the user that the latest change is stored; or, if `failure` is not NULL, why it is not.
   `failure` must be translated already. */
void library_match_stored(Library *library, const char *failure, Notice *notice);

/* Hands the user a copy of a file, by platform_download or platform_share_file. */
typedef void FileOutlet(const char *name, const void *bytes, size_t size);
void library_hand_over(const char *path, FileOutlet *outlet, Notice *notice);

/* Is this file a recording, by its name or its first bytes? It never blocks, even on a pipe. */
bool library_is_recording(const char *path);

/* A date in the user's time zone. Returns `out`. */
enum { DATE_SIZE = 32 };
typedef enum { DATE_TO_READ, DATE_FOR_A_FILE } DateStyle;
const char *library_date(int64_t date, DateStyle style, char out[DATE_SIZE]);

/* If `message` begins with `path`, returns it from the file's name on. Otherwise returns all of
   it. */
const char *library_strip_folder(const char *message, const char *path);

#endif

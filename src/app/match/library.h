/* The user's saved matches: the recordings in matches/, beside the settings file. */
#ifndef PONG_APP_MATCH_LIBRARY_H
#define PONG_APP_MATCH_LIBRARY_H

#include "app/common/notice.h"
#include "config/arena/folder.h"
#include "record/recording/tape.h"

typedef struct {
    char *path;
    char *error;        /* why the file cannot be read, or NULL */
    RecordingInfo info; /* all zeros if the file cannot be read */
} SavedMatch;

typedef struct Library {
    char folder[PATH_SIZE]; /* may not exist yet; empty if there is no settings file */
    SavedMatch *matches;    /* as library_read found them: the newest first, and broken ones last */
    int count;
    bool is_stale;             /* a match has been stored since library_read */
    const char *stored_notice; /* shown once the latest match is stored; or NULL */
} Library;

/* Sets the folder, which is beside the user's arena folder. `library` must be all zeros. */
void library_init(Library *library, const ArenaFolder *arenas);
void library_free(Library *library);

/* Lists the folder into `matches`. A missing folder counts as empty. False if it cannot be
   listed. */
bool library_read(Library *library, Error *error);

/* Saves a tape as a new file named for the current time, and sets `path`. It never overwrites a
   file. A notice tells the outcome. False if no file was written. */
bool library_add(Library *library, Tape *tape, char path[PATH_SIZE], Notice *notice);

/* Saves a copy of a recording's file, unless the library already has one. Success shows no notice
   for a damaged recording, so that the warning about it stays on screen. */
void library_add_copy(Library *library, const char *source, const Recording *recording,
                      Notice *notice);

/* Tells the user that the match just added is stored; or, if `failure` is not NULL, why it is
   not. */
void library_match_stored(Library *library, const char *failure, Notice *notice);

/* Hands the user a copy of a file, where the platform offers downloads. */
void library_download(const char *path, Notice *notice);

/* Deletes a match's file. The list stays as it is until it is read again. */
bool library_remove(const SavedMatch *match, Error *error);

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

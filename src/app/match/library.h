/* The user's saved matches: the recordings in matches/, beside the settings file. */
#ifndef PONG_APP_MATCH_LIBRARY_H
#define PONG_APP_MATCH_LIBRARY_H

#include "app/common/notice.h"
#include "config/arena/folder.h"
#include "record/recording/tape.h"

typedef struct {
    char *path;
    char *error;        /* NULL unless it is broken, */
    RecordingInfo info; /* and then this is all zeros */
} SavedMatch;

typedef struct Library {
    char folder[PATH_SIZE]; /* empty if the user has no place for one. It may not exist */
    SavedMatch *matches;    /* as library_read found them: the newest first, and broken ones last */
    int count;
    bool is_stale;             /* a match has been stored since they were read */
    const char *stored_notice; /* for the match that was added last, once it is stored; or NULL */
} Library;

/* Its folder is beside that of the user's arenas. `library` must be all zeros. */
void library_init(Library *library, const ArenaFolder *arenas);
void library_free(Library *library);

/* A missing folder has none. False if it cannot be listed. */
bool library_read(Library *library, Error *error);

/* Writes a new file, named for the present moment, and gives its path. It replaces none. A notice
   tells the outcome. False if there is no file, not even one to download. */
bool library_add(Library *library, Tape *tape, char path[PATH_SIZE], Notice *notice);

/* Likewise for a copy of a recording's file, unless the library has one already. A recording that
   is not whole keeps its warning on the screen. */
void library_add_copy(Library *library, const char *source, const Recording *recording,
                      Notice *notice);

/* Tells the user that the match that was added is stored; or, if `failure` is not NULL, why not. */
void library_match_stored(Library *library, const char *failure, Notice *notice);

/* Hands the user a copy of a file, where the platform offers downloads. */
void library_download(const char *path, Notice *notice);

/* Deletes a match's file. The list stays as it is until it is read again. */
bool library_remove(const SavedMatch *match, Error *error);

/* Is this file meant for one, by its name or by how it begins? It never waits. */
bool library_is_recording(const char *path);

/* A date in the user's time zone. Returns `out`. */
enum { DATE_SIZE = 32 };
typedef enum { DATE_TO_READ, DATE_FOR_A_FILE } DateStyle;
const char *library_date(int64_t date, DateStyle style, char out[DATE_SIZE]);

/* Leaves only the file's name, where a message begins with its whole path. */
const char *library_strip_folder(const char *message, const char *path);

#endif

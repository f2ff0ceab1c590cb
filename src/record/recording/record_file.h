/* Writes the matches of a run to files as they are played, so that memory does not grow, and a game
   that is killed loses at most its last second.

   The first match goes to the path that is given. Each later one, and the rest of one that moves to
   another arena, goes beside it to the first free name of NAME-2.pongrec, NAME-3.pongrec and so on.
   A failure stops the recording, and never the match.

   All zeros records nothing. It is large, and must stay where it is while it is open. */
#ifndef PONG_RECORD_RECORDING_RECORD_FILE_H
#define PONG_RECORD_RECORDING_RECORD_FILE_H

#include "config/error.h"
#include "record/recording/recorder.h"

typedef struct {
    const char *first_path; /* borrowed */
    Recorder recorder;
    FILE *file;           /* NULL between matches */
    char path[PATH_SIZE]; /* of the latest file */
    int64_t number;       /* in that name, or 1 for the first; 0 before it */
    bool failed;
    Error error; /* why; it was printed on standard error at once */
} RecordFile;

/* An empty `path` records nothing. No file is touched before a match's first tick. */
void record_file_init(RecordFile *record, const char *path);

/* Ends the last match's file, and records `session` from its coming tick on. */
void record_file_watch(RecordFile *record, Session *session);

/* Ends the last match's file. `even_unplayed` writes one though it has no ticks. */
void record_file_close(RecordFile *record, bool even_unplayed);

#endif

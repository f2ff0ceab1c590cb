/* --record: writes a run's matches to files as they are played, so memory use stays constant, and a
   game that is killed loses at most its last second.

   The first match goes to the given path. What that file held is first moved to a free name, unless
   it is a match between bots. Each later match gets a free name (NAME-2.pongrec, NAME-3.pongrec and
   so on), as does the rest of a match that changes arena. A failure stops the recording, but never
   the match.

   A RecordFile that is all zeros records nothing. It is large, and must not be moved while open. */
#ifndef PONG_RECORD_RECORDING_RECORD_FILE_H
#define PONG_RECORD_RECORDING_RECORD_FILE_H

#include "config/options.h"
#include "config/safe_write.h"
#include "record/recording/recorder.h"

typedef struct {
    Recorder recorder;
    OutputFile first;     /* held for the whole run, to lock other runs out */
    OutputFile later;     /* open during a later match */
    FILE *file;           /* the file of `first` or `later`, or NULL between matches */
    char path[PATH_SIZE]; /* of the latest file */
    int64_t next_number;  /* for a free name */

    char moved_to[PATH_SIZE]; /* where the old contents went, or "" */
    bool moved_a_match;       /* the old contents were a recording */
    Packer written;           /* the path of each file of this run, with its zero byte */
    bool failed;
    Error error; /* if `failed`: the reason, which has already been printed */
} RecordFile;

/* False if the trace, video or screenshot would overwrite a match that a person played. */
bool record_file_check_outputs(const RunOptions *run, Error *error);

/* `record` must be all zeros, and `path` is borrowed; an empty one records nothing. No file is
   changed before a match's first tick. False, with nothing to free, if another run has the file. */
bool record_file_open(RecordFile *record, const char *path, Error *error);

/* Ends the last match's file, and records `session` from its coming tick on. */
void record_file_attach(RecordFile *record, Session *session);

/* Ends the last match's file. With `even_unplayed`, a match that has no ticks is written too. */
void record_file_close(RecordFile *record, bool even_unplayed);

/* List the files that were moved and written: as lines on standard error, or as JSON fields that
   each start with a comma. */
void record_file_print_list(const RecordFile *record);
void record_file_print_json(const RecordFile *record, FILE *out);

void record_file_free(RecordFile *record);

#endif

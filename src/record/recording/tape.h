/* Records a match in memory, for instant replay and for saving afterwards. Past TAPE_LIMIT its
   oldest seconds are dropped, and the rest still plays.

   All zeros is an empty tape. It is large, and must stay where it is while its session is
   played. */
#ifndef PONG_RECORD_RECORDING_TAPE_H
#define PONG_RECORD_RECORDING_TAPE_H

#include "record/recording/recorder.h"
#include "record/recording/recording.h"

enum { TAPE_LIMIT = 8 * 1024 * 1024 }; /* bytes: hours of ordinary play */

typedef struct {
    Recorder recorder;
    Packer parts;     /* their records, oldest first */
    bool lacks_start; /* of its match: it was dropped, or played in another arena */
} Tape;

/* Forgets what it held, and observes `session` from its coming tick on. `names` may be NULL, and so
   may either of them. */
void tape_start(Tape *tape, Session *session, const char *const names[SIDES]);

/* A whole recording of the match so far, for the caller to free; or NULL, for tape_failure. It
   begins at `first_tick` or up to a second sooner, if the tape goes back so far. */
unsigned char *tape_copy(Tape *tape, int64_t first_tick, size_t *size);
const char *tape_failure(const Tape *tape);

/* The same, opened for playing. It does not change as the match goes on. */
bool tape_open(Tape *tape, int64_t first_tick, Recording *recording, Error *error);

void tape_free(Tape *tape);

#endif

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
    Packer parts;     /* the parts' chunks, oldest first */
    bool lacks_start; /* the match's start was dropped, or was in another arena */
} Tape;

/* Clears the tape, and records `session` from its next tick. */
void tape_start(Tape *tape, Session *session);

/* Returns a complete recording of the match so far, which the caller frees; or NULL, and then
   tape_failure says why. It begins at `first_tick` or up to a second earlier, if the tape goes back
   that far. */
unsigned char *tape_copy(Tape *tape, int64_t first_tick, size_t *size);
const char *tape_failure(const Tape *tape);

/* Opens such a copy for playing. It does not change as the match goes on. */
bool tape_open(Tape *tape, int64_t first_tick, Recording *recording, Error *error);

void tape_free(Tape *tape);

#endif

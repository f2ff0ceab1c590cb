/* The arena that is being made: its source, what that comes to, and every step that led there.

       source_set(&draft->source, "look", "beach");    change the source,
       draft_rebuild(draft);                              see it, as in the middle of a drag,
       draft_commit(draft, false);                     and make a step of it

   All zeros is a draft that has not been opened. It is too large for the stack. */
#ifndef PONG_APP_WORKSHOP_DRAFT_H
#define PONG_APP_WORKSHOP_DRAFT_H

#include "config/arena/source.h"

/* The oldest steps are forgotten past either. */
enum { UNDO_LIMIT = 1000, UNDO_BYTES_LIMIT = 16 * 1024 * 1024 };

typedef struct {
    unsigned char *bytes; /* owned */
    size_t size;
} DraftSnapshot;

typedef struct {
    ArenaSource source;
    Arena arena; /* always a good one: the lines that have `faults` are left out */
    ArenaLines lines;
    LineErrors errors;
    long revision; /* rises whenever those four may have changed */

    DraftSnapshot snapshots[UNDO_LIMIT + 1];
    int snapshot_count, current;
    DraftSnapshot saved;
} Draft;

/* Starts afresh from any text, which counts as saved. A failure leaves the draft as it was. */
bool draft_open(Draft *draft, const void *bytes, size_t size, Error *error);
void draft_close(Draft *draft);

static inline bool draft_is_open(const Draft *draft) {
    return draft->source.bytes != NULL;
}

/* Does the source differ from what was last opened or saved? */
bool draft_is_changed(const Draft *draft);
void draft_mark_saved(Draft *draft);
void draft_mark_unsaved(Draft *draft);

/* The source as of the last step, without any drag in progress. It is borrowed. */
DraftSnapshot draft_last_snapshot(const Draft *draft);

/* Builds the arena from the source as it is now. */
void draft_rebuild(Draft *draft);

/* Takes the source back to the last step, without showing it. */
void draft_rewind(Draft *draft);

/* Shows the source, and if it has changed makes it a step and returns true. One that `continues`
   the last step, as a key's repeat does, is undone with it. */
bool draft_commit(Draft *draft, bool continues);

/* Undoes with a `direction` of -1, and redoes with 1. Returns the first line that it changed, or 0
   if there was no such step. */
int draft_undo_or_redo(Draft *draft, int direction);

#endif

/* The arena being edited: its source text, the Arena parsed from it, and its undo history.

       source_set(&draft->source, "look", "beach");    change the text
       draft_rebuild(draft);                           parse it, as in the middle of a drag
       draft_commit(draft, false);                     parse it, and record an undo step

   A Draft that is all zeros has nothing open. It is too large for the stack. */
#ifndef PONG_APP_WORKSHOP_DRAFT_H
#define PONG_APP_WORKSHOP_DRAFT_H

#include "config/arena/source.h"

/* The oldest undo steps are dropped when either limit is reached. */
enum { UNDO_LIMIT = 1000, UNDO_BYTES_LIMIT = 16 * 1024 * 1024 };

typedef struct {
    unsigned char *bytes; /* owned */
    size_t size;
} DraftSnapshot;

typedef struct {
    ArenaSource source;
    Arena arena; /* always valid: lines with errors are left out */
    ArenaLines lines;
    LineErrors errors;
    long revision; /* increases whenever the fields above may have changed */

    DraftSnapshot snapshots[UNDO_LIMIT + 1]; /* the text at each undo step, oldest first */
    int snapshot_count, current;
    DraftSnapshot saved; /* the text as last opened or saved */
} Draft;

/* Replaces the text, even with an invalid arena, and clears the history. The text counts as saved.
   After a failure, the draft is unchanged. */
bool draft_open(Draft *draft, const void *bytes, size_t size, Error *error);
void draft_close(Draft *draft);

static inline bool draft_is_open(const Draft *draft) {
    return draft->source.bytes != NULL;
}

/* Does the source differ from what was last opened or saved? */
bool draft_is_changed(const Draft *draft);
void draft_mark_saved(Draft *draft);
void draft_mark_unsaved(Draft *draft);

/* The text at the current undo step, without any drag in progress. The draft owns its bytes. */
DraftSnapshot draft_last_snapshot(const Draft *draft);

/* Sets a keyword, such as `name`, to what the user typed, but does not rebuild. Returns false if a
   file cannot hold that text. */
bool draft_set_text(Draft *draft, const char *keyword, const char *typed);

/* Parses the source again, updating `arena`, `lines` and `errors`. */
void draft_rebuild(Draft *draft);

/* Restores the source to the current undo step, but does not rebuild. */
void draft_rewind(Draft *draft);

/* Rebuilds. If the source has changed, records an undo step and returns true. With `continues`, as
   for a key's repeat, the change joins the previous step. */
bool draft_commit(Draft *draft, bool continues);

/* Undoes if `direction` is -1, and redoes if it is 1. Returns the first line that changed, or 0 if
   there was nothing to undo or redo. */
int draft_undo_or_redo(Draft *draft, int direction);

#endif

/* The user's things, which are arenas and saved matches: lists them, and renames, copies, deletes
   and restores them. The settings and the workshop follow an arena that moves. Whatever goes wrong
   gives a notice.

   A deleted file moves to deleted/ in its folder, with the time before its name. Each of those two
   folders keeps the latest DELETED_LIMIT, and any others that were deleted within a week. */
#ifndef PONG_APP_THINGS_THINGS_H
#define PONG_APP_THINGS_THINGS_H

#include "app/common/screen.h"
#include "record/recording/recording.h"

enum { DELETED_LIMIT = 50 };

typedef enum { TAB_ARENAS, TAB_MATCHES, TAB_DELETED, TAB_COUNT } ThingsTab;

/* A tab lists its things in this order. */
typedef enum { KEPT_IN_FOLDER, KEPT_ELSEWHERE, KEPT_BUILT_IN, KEPT_DELETED } WhereKept;

typedef struct {
    char *path; /* owned; for a built-in arena, its name */
    WhereKept where;
    bool is_match;
    const char *file_name; /* in `path`, after the time of any deletion */
    int64_t deleted_at;    /* in milliseconds since 1970, or 0 */
    uint64_t key;          /* a hash of the path and the file's stamp */
    int64_t sort_date;     /* a tab lists the latest first, and otherwise by `file_name` */

    bool is_read;          /* the rest is set only once this is */
    char *error;           /* owned: why it cannot be played, or NULL */
    bool needs_later_pong; /* that is why */
    char name[ARENA_TEXT_SIZE];
    char about[ARENA_TEXT_SIZE]; /* of an arena */
    RecordingInfo info;          /* of a match */
} Thing;

/* Where an arena is in use. */
typedef struct {
    bool is_chosen;      /* on the title */
    bool is_in_settings; /* in the file, which a flag or another window can make differ */
} ArenaUses;

/* Set `context`, and leave the rest zero. */
typedef struct Things {
    const Context *context;
    ThingsTab tab;
    Thing *all; /* those of the tab */
    int count;
    int selected;             /* an index; 0 if there are none */
    bool has_lost_selected;   /* what was selected has gone, so another is */
    bool cannot_keep_deleted; /* the last deletion failed, as when the disk is full */
    uint64_t key;             /* the sum of the keys, when the tab was listed */
    double since_look;        /* seconds */

    char awaited_path[PATH_SIZE]; /* a copy of a match, to select once it is stored; or "" */

    /* The latest deletion keeps its place in the list, so that it can be undone there. */
    char undo_path[PATH_SIZE]; /* or "" */
    ArenaUses undo_uses;
} Things;

void things_free(Things *things);

/* Lists a tab, and selects the thing at `path`, or else the first. `path` may be NULL. */
void things_list(Things *things, ThingsTab tab, const char *path);

/* Lets time pass. About once a second, and at once after a match is stored, it looks for changes to
   the files. True if it has listed them again, which invalidates every Thing. */
bool things_update(Things *things, double seconds);

/* Reads a thing's name and details, if it has not yet. */
const Thing *things_at(Things *things, int index);

/* These act on the selected thing, and list the tab again. Only what is KEPT_IN_FOLDER can be
   renamed or deleted. False is a failure. */
void things_rename(Things *things, const char *name);
void things_copy(Things *things, const char *name); /* selects the copy */
bool things_delete(Things *things);
bool things_restore(Things *things);
bool things_delete_for_good(Things *things);
bool things_forget(Things *things); /* stops listing an arena that is KEPT_ELSEWHERE */

/* As "Ann v Hard". */
Phrase things_who_played(const RecordingInfo *info);

/* The arena's name, which is translated if a built-in arena has it. */
const char *things_where_played(const RecordingInfo *info);

#endif

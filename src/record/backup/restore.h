/* Puts a backup back, all of it or none. It overwrites nothing, and uses a name from the backup
   only as a file's name in arenas/ or matches/.

   Call restore_open, restore_add_things and restore_merge in turn, until one fails. A browser
   stores the new matches between the last two. After any failure, call restore_undo. Call
   restore_close either way. */
#ifndef PONG_RECORD_BACKUP_RESTORE_H
#define PONG_RECORD_BACKUP_RESTORE_H

#include "config/cup_file.h"
#include "config/people.h"
#include "config/player_records.h"
#include "record/backup/backup.h"

typedef struct {
    Home home;
    Zip zip;
    const char *label; /* its whole name in `zip`, whose folder holds the backup */

    Options settings; /* the backup's; after restore_merge, only those taken are given */
    Records records;  /* the backup's; after restore_merge, with those that were here */
    People people;    /* the backup's */
    SavedCup cup;     /* the backup's */
    bool has_read[OWN_FILES];
    char chosen_arena[PATH_SIZE]; /* where the arena that those settings name is now, or "" */

    FileList added[THING_KINDS];
    bool has_made_folder[THING_KINDS];
    bool has_changed[OWN_FILES];
    bool is_cup_left_out;      /* it is unfinished, but so is another here */
    int people_left_out;       /* for want of room */
    int already_here, renamed; /* things */
    int settings_kept;         /* that are set otherwise here */
    int unread;                /* files and lines that mean nothing to the game */
} Restore;

/* Reads and checks the whole backup, and writes nothing. `home.settings` is borrowed. */
bool restore_open(Restore *restore, Home home, const char *path, Error *error);
bool restore_open_bytes(Restore *restore, Home home, Unpacker file, Error *error);

/* Writes the arenas and matches that are not here yet, each under a free name. */
bool restore_add_things(Restore *restore, Error *error);

/* Raises the records, adds the people and the cup, and saves those settings that have not been set
   here. */
bool restore_merge(Restore *restore, Error *error);

/* Removes the files in `added`, which still lists them. */
void restore_undo(const Restore *restore);

/* What was done, in a few sentences. */
void restore_describe(const Restore *restore, Error *text);

void restore_close(Restore *restore);

#endif

/* Takes out all that a player has, as one zip file: the settings, the records, the people, the cup,
   and the things, which are arenas and matches. restore.h puts it back, and docs/backups.md has the
   format. */
#ifndef PONG_RECORD_BACKUP_BACKUP_H
#define PONG_RECORD_BACKUP_BACKUP_H

#include "record/backup/zip.h"

enum { BACKUP_VERSION = 1 };

#define BACKUP_LABEL "pong-backup.txt" /* has the version */

/* The files of which the game keeps one each. */
typedef enum { OWN_SETTINGS, OWN_RECORDS, OWN_PEOPLE, OWN_CUP, OWN_FILES } OwnFile;

/* Their names in a backup, and then NULL. */
extern const char *const OWN_FILE_NAMES[OWN_FILES + 1];

typedef enum { THING_ARENA, THING_MATCH, THING_KINDS } ThingKind;

typedef struct {
    const char *folder; /* beside the settings, and in a backup */
    const char *extension;
} ThingNames;

extern const ThingNames THING_NAMES[THING_KINDS];

/* Where a player's files are. */
typedef struct {
    const char *settings; /* the file, which may be missing; the rest are beside it */
    /* Optional: false for a match's file that a browser has failed to store. */
    bool (*is_stored)(const char *path);
} Home;

typedef struct {
    int things[THING_KINDS];
    bool has[OWN_FILES];
} Contents;

/* Appends a list such as "3 arenas, 1 match, settings and records", or "nothing". */
void contents_describe(Contents contents, Error *text);

/* Sets `file`, which the caller frees either way. Fails if any file cannot be read, rather than
   leave it out. */
bool backup_make(Home home, Packer *file, Contents *contents, Error *error);

/* Is this file meant as a backup, by its name or its first bytes? It never blocks. */
bool backup_is_one(const char *path);

/* The rest is shared with restore.c. */

typedef struct {
    char *path;        /* owned */
    uint32_t name_key; /* a hash of its name in lower case */
    size_t size;       /* this and the rest are for restore.c */
    uint32_t checksum;
    bool is_paired; /* with an entry of the backup that has the same bytes */
} ListedFile;

/* All zeros is empty. */
typedef struct {
    ListedFile *all;
    int count;
} FileList;

bool file_list_add(FileList *list, const char *path, Error *error);
void file_list_free(FileList *list);

/* Is a file of this name listed, in any letter case? */
bool file_list_has_name(const FileList *list, const char *path);

/* False if there is no place for that file. */
bool home_file(Home home, OwnFile file, char path[PATH_SIZE]);

/* The absolute path of the folder for a kind of thing. */
bool home_folder(Home home, ThingKind kind, char path[PATH_SIZE], Error *error);

/* Lists the plain files of that kind there. `with_outside` adds the arenas that the settings name
   in other folders. */
bool home_list(Home home, ThingKind kind, bool with_outside, FileList *list, Error *error);

/* A thing's file name without its extension, changed as little as lets every system hold it. */
enum { STEM_SIZE = 208 };
void thing_safe_stem(const char *name, ThingKind kind, char stem[STEM_SIZE]);

/* Reads a file whole into `file`, which must be empty. One over ZIP_SIZE_LIMIT is refused unread.
   The error does not name the file. */
bool backup_read_file(const char *path, Packer *file, Error *error);

#endif

/* The people whom the game remembers, with their colours and each pair's tally, in a file beside
   the settings. docs/games-night.md has the format.

   A game saves its changes, and not its whole list, so two games that share the file lose nothing
   of each other's. */
#ifndef PONG_CONFIG_PEOPLE_H
#define PONG_CONFIG_PEOPLE_H

#include "config/names.h"
#include "config/reader.h"
#include "game/court.h"

enum { PEOPLE_LIMIT = 64, WINS_LIMIT = 999999 };

/* All zeros is nobody. */
typedef struct {
    int count;
    Person all[PEOPLE_LIMIT];             /* in the order in which they came */
    int wins[PEOPLE_LIMIT][PEOPLE_LIMIT]; /* by winner, then loser */
    int players[PLAYER_LIMIT];            /* who plays as p1 and so on: an index plus 1, or 0 */
} People;

/* By Kit, as the file has them. It ends in NULL. */
extern const char *const KIT_WORDS[KIT_COUNT + 1];

/* The index of the person with this name, or -1. */
int people_find(const People *people, const char *name);

/* A change that names somebody new adds them, in the colour that the fewest have, unless it would
   rename or delete them. */
typedef struct {
    enum {
        PEOPLE_ADD,
        PEOPLE_RECOLOR,    /* `value` is the Kit */
        PEOPLE_RENAME,     /* to `other` */
        PEOPLE_DELETE,     /* with their tallies */
        PEOPLE_SET_PLAYER, /* they play as `value` and as no other; "" is for nobody */
        PEOPLE_WIN         /* `value` more wins against `other`; it may be negative */
    } type;
    char name[PERSON_NAME_SIZE], other[PERSON_NAME_SIZE];
    int value;
} PeopleChange;

/* False if it cannot be made: the list is full, the name is taken, or the person has gone. */
bool people_apply(People *people, const PeopleChange *change);

/* Adds those of `other` who are not here, and raises each tally to the higher of the two. False if
   nothing changed. `left_out` counts on for each person for whom there is no room. */
bool people_merge(People *people, const People *other, int *left_out);

/* Finds the file for a settings file, as records_path does. */
bool people_path(const char *settings, char path[PATH_SIZE]);

/* Sets `people` from a file's text, and warns of each bad line. False if it is from a later
   version. */
bool people_parse(Reader *reader, People *people, WarningSink warnings, Error *error);

/* The file's text, for the caller to free. NULL if memory runs out. */
char *people_format(const People *people);

/* Sets `people` from the file, which may be missing, and warns of bad lines. Fails, with nobody in
   `people`, if it cannot be read or is from a later version. */
bool people_load(const char *path, People *people, WarningSink warnings, Error *error);

/* Changes `people`, and returns false if there is then nothing to write. */
typedef bool PeopleEdit(void *context, People *people);

/* Loads the file into `people`, calls `edit`, and writes the result, all under a lock. A damaged
   file is set aside, with a warning. A failure leaves the file as it was. */
bool people_update(const char *path, People *people, PeopleEdit *edit, void *context,
                   WarningSink warnings, Error *error);

#endif

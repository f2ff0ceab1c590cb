/* The people whom the game remembers, and who of them plays next. Each change takes effect, and is
   saved, at once. Whatever goes wrong gives a notice, and the game goes on.

   Names are cleaned here, so they may come from anywhere. */
#ifndef PONG_APP_COMMON_ROSTER_H
#define PONG_APP_COMMON_ROSTER_H

#include "app/common/screen.h"
#include "config/people.h"

typedef struct Roster {
    Notice *notice;       /* borrowed */
    char path[PATH_SIZE]; /* empty if there is nowhere to keep the people */
    People people;
    /* The names of p1 and so on, or "". A flag's is not saved, and is not in `people` until it has
       a tally. */
    char players[PLAYER_LIMIT][PERSON_NAME_SIZE];
    bool is_flagged[PLAYER_LIMIT];     /* a flag gave the name, so a computer has it too */
    bool is_newly_taken[PLAYER_LIMIT]; /* so a menu should make its player a person */
    PeopleChange *unsaved;             /* owned: the changes that the file has yet to take */
    int unsaved_count;
    bool has_warned; /* the user has been told that they cannot be saved */
} Roster;

/* Loads the people that go with the settings file. `roster` must be all zeros. */
void roster_init(Roster *roster, const Options *options, Notice *notice);
void roster_deinit(Roster *roster);

/* Saves anything unsaved, and takes in what another game or a backup has added. */
void roster_refresh(Roster *roster);

/* The person of this name. If they are not remembered, they have no colour. */
Person roster_person(const Roster *roster, const char *name);

/* Like name_equal, but two people whom the list keeps apart are two, whatever their names. */
bool roster_is_one_person(const Roster *roster, const char *a, const char *b);

/* Who would play as `player`, if that were this kind of player. Names are for people. */
Person roster_player(const Roster *roster, int player, PlayerKind who);

/* Those who would play, if these kinds of player did. */
void roster_line_up(const Roster *roster, const PlayerKind *who, int count,
                    Person people[PLAYER_LIMIT]);

/* Remembers a person, if they are new. False if the name is empty or the list is full. */
bool roster_add(Roster *roster, const char *name);

/* Makes a person `player` and no other, and remembers both. "" leaves the player nameless. */
void roster_set_player(Roster *roster, int player, const char *name);

/* False if somebody else has the new name. */
bool roster_rename(Roster *roster, const char *name, const char *new_name);
void roster_recolor(Roster *roster, const char *name, Kit kit);
void roster_delete(Roster *roster, const char *name);

/* A `count` of -1 takes a result back. */
void roster_count_win(Roster *roster, const char *winner, const char *loser, int count);
int roster_wins(const Roster *roster, const char *winner, const char *loser);

/* Opens a list of the people, where a new one can also be added. `done` gets the name that is
   chosen, and is not called for Back. `heading` must outlive the screen. */
static inline Action people_pick(const char *heading, void (*done)(void *owner, const char *name),
                                 void *owner) {
    return (Action){ACTION_OPEN, SCREEN_PICK_PERSON,
                    .prompt = {.heading = heading, .done = done, .owner = owner}};
}

#endif

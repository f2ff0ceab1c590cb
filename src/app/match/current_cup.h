/* The cup that is being played, or was played last. It knows nothing of screens. Each change is
   saved at once, and keeps the pairs' tallies in step. Whatever goes wrong gives a notice, and the
   cup goes on. */
#ifndef PONG_APP_MATCH_CURRENT_CUP_H
#define PONG_APP_MATCH_CURRENT_CUP_H

#include "app/common/roster.h"
#include "config/cup_file.h"

typedef struct CurrentCup {
    UserOptions *options; /* borrowed, as is the roster */
    Roster *roster;
    char path[PATH_SIZE]; /* empty if there is nowhere to keep it */
    uint32_t stamp;       /* of the file, as this game last saw it */
    bool is_unsaved;
    bool is_open;    /* the players have started it or gone on with it, in this run */
    bool is_playing; /* the next match is the current one */
    int started;     /* cups in this run; each gets another draw */

    /* The cup that is being entered, which replaces the other only when it starts. */
    CupFormat new_format;
    Entrants new_entrants;

    SavedCup saved;
} CurrentCup;

/* Loads the cup that goes with the settings file, and enters those whom --cup names. `current` must
   be all zeros. */
void current_cup_init(CurrentCup *current, UserOptions *options, Roster *roster);

/* Tries once more to save anything unsaved. */
void current_cup_flush(CurrentCup *current);

/* Saves anything unsaved, or else takes what another game or a backup has put in the file. Call it
   only while the cup is neither shown nor played. */
void current_cup_refresh(CurrentCup *current);

/* Saves the cup, with the arena and rules that are chosen now. */
void current_cup_save(CurrentCup *current);

/* Draws the new cup, which must have CUP_LEAST entrants, in place of any other. Empties the list.
 */
void current_cup_start(CurrentCup *current);

/* Makes the cup's arena and rules the chosen ones, for this run. */
void current_cup_go_on(CurrentCup *current);

/* As cup_add, cup_add_entrant and cup_change_step. Whoever has left joins again by their name. */
bool current_cup_add(CurrentCup *current, CupStep step);
bool current_cup_join(CurrentCup *current, const char *name);
bool current_cup_change_step(CurrentCup *current, int index, const CupStep *other);

/* Gives a person in the cup their new name, unless another entrant has it. It refreshes first. */
void current_cup_rename(CurrentCup *current, const char *name, const char *new_name);

/* Adds the result of the match that is being played, which is over. */
void current_cup_finish_match(CurrentCup *current, const Match *match);

/* As cup_next_setup, with each person's colour. */
MatchSetup current_cup_next_setup(const CurrentCup *current, MatchSetup usual);

/* A player with their colour, which a computer has not. */
Person current_cup_person(const CurrentCup *current, int player);

/* A round's name, such as "Semi-final"; or that of the next match's, for round 0. */
const char *current_cup_round_name(const CurrentCup *current, int round);

typedef enum {
    TURN_NONE, /* they are not a person in a cup that is open */
    TURN_WAITING,
    TURN_AFTER_NEXT,
    TURN_NEXT,
    TURN_PLAYING,
    TURN_OUT,
    TURN_CHAMPION
} CupTurn;

/* Where the person of this name stands. `side` gets their side if they are next or playing, and
   otherwise NOBODY. */
CupTurn current_cup_turn(const CurrentCup *current, const char *name, int *side);

#endif

/* Where the workshop's arena comes from, and where it goes: its file, a link or a match.

   Whatever would drop unsaved work is an errand, which waits for SCREEN_WORKSHOP_QUESTION. So does
   a save that cannot go ahead. So requests, answers and keeping_play may navigate. */
#ifndef PONG_APP_WORKSHOP_KEEPING_H
#define PONG_APP_WORKSHOP_KEEPING_H

#include "app/match/current.h"
#include "app/screens/navigation.h"
#include "app/user_options.h"
#include "app/workshop/autosave.h"
#include "app/workshop/editor.h"
#include "app/workshop/lab.h"
#include "config/arena/saving.h"

typedef enum {
    ERRAND_NONE,
    ERRAND_LEAVE,
    ERRAND_QUIT,
    ERRAND_START_EMPTY,
    ERRAND_NEXT_LESSON,
    ERRAND_OPEN /* `source` */
} Errand;

typedef enum { QUESTION_UNSAVED, QUESTION_CHANGED, QUESTION_FAILED, QUESTION_RECOVER } WorkQuestion;

typedef enum { SAVE_AS_USUAL, SAVE_REGARDLESS, SAVE_A_COPY } SaveWay;

/* It borrows all that it points to. */
typedef struct {
    Navigation *navigation;
    UserOptions *options;
    CurrentMatch *current;
    Editor *editor;
    Lab *lab;
    bool *quit;

    ArenaHome home;
    Errand errand;          /* that is waiting */
    char source[PATH_SIZE]; /* a built-in arena's name, a path, or "" to open nothing */
    Error trouble;          /* why the last save failed */

    Autosave autosave;
    long autosaved_revision;            /* of the draft */
    double since_autosave;              /* seconds */
    bool autosave_has_failed;           /* and the user has been told */
    bool has_offered_drafts;            /* since the workshop was entered */
    FoundDraft offered;                 /* by QUESTION_RECOVER, */
    char offered_name[ARENA_TEXT_SIZE]; /* and its arena's name */
} Keeping;

/* Unless a draft is open, opens the title's arena if that is a file, or else the first lesson. */
void keeping_begin(Keeping *keeping);
void keeping_deinit(Keeping *keeping);

bool keeping_has_unsaved(const Keeping *keeping);

/* Each does it now, or asks first. */
void keeping_request(Keeping *keeping, Errand errand);
void keeping_request_open(Keeping *keeping, const char *source);

/* The answers: the first two go on with the errand, if there is one. */
void keeping_save(Keeping *keeping, SaveWay way);
void keeping_discard(Keeping *keeping);
void keeping_cancel(Keeping *keeping);

/* Call it in every frame, on any screen. It keeps a copy of unsaved work on disk, at most a moment
   behind. With HUGE_VAL for `seconds` it does not wait. */
void keeping_autosave(Keeping *keeping, double seconds);

/* Has another run left unsaved work? */
bool keeping_has_drafts(const Keeping *keeping);

/* Asks about each of those drafts in turn, once for each visit to the workshop. */
void keeping_offer_drafts(Keeping *keeping);

typedef enum { OFFER_CONTINUE, OFFER_DISCARD, OFFER_LATER } OfferAnswer;
void keeping_answer_offer(Keeping *keeping, OfferAnswer answer);

/* For a program that is ended with no chance to ask: saves a copy, and says so on standard
   error. */
void keeping_rescue(Keeping *keeping);

void keeping_download(const Keeping *keeping);
void keeping_copy_link(const Keeping *keeping);

/* False if the draft without its red lines would be another game. It says so, or what is left
   out. */
bool keeping_can_play(const Keeping *keeping);

/* Plays the draft, until flow_part comes back to it. */
void keeping_play(Keeping *keeping);

#endif

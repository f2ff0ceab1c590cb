/* Where the workshop's arena comes from, and where it goes: its file, a link or a match.

   Whatever would drop unsaved work is an errand, which waits for SCREEN_WORKSHOP_QUESTION. So does
   a save that cannot go ahead. So requests, answers and keeping_play may navigate. */
#ifndef PONG_APP_WORKSHOP_KEEPING_H
#define PONG_APP_WORKSHOP_KEEPING_H

#include "app/match/current.h"
#include "app/screens/navigation.h"
#include "app/user_options.h"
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

typedef enum { QUESTION_UNSAVED, QUESTION_CHANGED, QUESTION_FAILED } WorkQuestion;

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

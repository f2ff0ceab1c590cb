/* Where the workshop's arena comes from, and where it goes: its file, a link or a match.

   Whatever would drop unsaved work is an errand, which waits for SCREEN_WORKSHOP_QUESTION. So does
   a save that cannot go ahead. Requests and answers return what the navigator is to do next. */
#ifndef PONG_APP_WORKSHOP_DOCUMENT_H
#define PONG_APP_WORKSHOP_DOCUMENT_H

#include "app/common/screen.h"
#include "app/common/user_options.h"
#include "app/match/current.h"
#include "app/workshop/autosave.h"
#include "app/workshop/editor.h"
#include "app/workshop/test_ball.h"
#include "config/arena/saving.h"

typedef enum {
    PENDING_NONE,
    PENDING_LEAVE,
    PENDING_QUIT,
    PENDING_START_EMPTY,
    PENDING_NEXT_EXAMPLE,
    PENDING_OPEN /* `source` */
} PendingAction;

typedef enum { QUESTION_UNSAVED, QUESTION_CHANGED, QUESTION_FAILED, QUESTION_RECOVER } WorkQuestion;

typedef enum { SAVE_AS_USUAL, SAVE_OVERWRITE, SAVE_A_COPY } SaveMode;

/* It borrows all that it points to. */
typedef struct {
    UserOptions *options;
    Editor *editor;
    TestBall *test_ball;

    ArenaFile file;
    PendingAction pending;  /* that is waiting */
    char source[PATH_SIZE]; /* a built-in arena's name, a path, or "" to open nothing */
    Error save_error;       /* why the last save failed */

    Autosave autosave;
    long autosaved_revision;            /* of the draft */
    double since_autosave;              /* seconds */
    bool autosave_has_failed;           /* and the user has been told */
    bool has_offered_autosaves;         /* since the workshop was entered */
    AutosaveFile offered;               /* by QUESTION_RECOVER, */
    char offered_name[ARENA_TEXT_SIZE]; /* and its arena's name */
} WorkshopDocument;

/* Unless a draft is open, opens the title's arena if that is a file, or else the first lesson. */
void document_begin(WorkshopDocument *document);
void document_deinit(WorkshopDocument *document);

bool document_has_unsaved(const WorkshopDocument *document);

/* Each does it now, or asks first. */
Action document_request(WorkshopDocument *document, PendingAction pending);
Action document_request_open(WorkshopDocument *document, const char *source);

/* The answers: the first two go on with the errand, if there is one. */
Action document_save(WorkshopDocument *document, SaveMode mode);
Action document_discard(WorkshopDocument *document);
void document_cancel(WorkshopDocument *document);

/* Call it in every frame, on any screen. It keeps a copy of unsaved work on disk, at most a moment
   behind. With HUGE_VAL for `seconds` it does not wait. */
void document_autosave(WorkshopDocument *document, double seconds);

/* Has another run left unsaved work? */
bool document_has_autosaves(const WorkshopDocument *document);

/* Asks about each of those drafts in turn, once for each visit to the workshop. */
Action document_offer_autosaves(WorkshopDocument *document);

typedef enum { OFFER_CONTINUE, OFFER_DISCARD, OFFER_LATER } OfferAnswer;
Action document_answer_offer(WorkshopDocument *document, OfferAnswer answer);

/* For a program that is ended with no chance to ask: saves a copy, and says so on standard
   error. */
void document_rescue(WorkshopDocument *document);

void document_download(const WorkshopDocument *document);
void document_copy_link(const WorkshopDocument *document);

/* False if the draft without its red lines would be another game. It says so, or what is left
   out. */
bool document_can_play(const WorkshopDocument *document);

/* Asks to play in the draft. */
Action document_play(const WorkshopDocument *document);

#endif

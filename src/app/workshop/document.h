/* Opens, saves, autosaves, shares and plays the workshop's arena, and never drops unsaved work
   without asking.

   A request that would drop unsaved work is stored as `pending`, and the user is asked on
   SCREEN_WORKSHOP_QUESTION. The same screen appears when a save fails. Requests and answers return
   what the navigator must do next. */
#ifndef PONG_APP_WORKSHOP_DOCUMENT_H
#define PONG_APP_WORKSHOP_DOCUMENT_H

#include "app/common/screen.h"
#include "app/workshop/autosave.h"
#include "app/workshop/camera.h"
#include "app/workshop/editor.h"
#include "app/workshop/test_ball.h"
#include "config/arena/saving.h"

typedef enum {
    PENDING_NONE,
    PENDING_LEAVE,
    PENDING_QUIT,
    PENDING_START_EMPTY,
    PENDING_NEXT_EXAMPLE,
    PENDING_OPEN /* opens `source` */
} PendingAction;

typedef enum { QUESTION_UNSAVED, QUESTION_CHANGED, QUESTION_FAILED, QUESTION_RECOVER } WorkQuestion;

typedef enum { SAVE_AS_USUAL, SAVE_OVERWRITE, SAVE_A_COPY } SaveMode;

/* Set the four pointers, which it borrows, and call autosave_init. Leave the rest zero. */
typedef struct {
    UserOptions *options;
    Editor *editor;
    TestBall *test_ball;
    Camera *camera;

    ArenaFile file;         /* all zeros if the arena has no file yet */
    PendingAction pending;  /* waits for the user's answer */
    char source[PATH_SIZE]; /* a built-in arena's name, a path, or "" to open nothing */
    char suggested_name[ARENA_TEXT_SIZE]; /* the name that a first save or a copy suggests */
    Error save_error;                     /* why the last save failed */
    TestScene *dropped_case;              /* owned; from the last test file that was dropped */

    Autosave autosave;
    long autosaved_revision;            /* the draft's revision at the last autosave */
    double since_autosave;              /* seconds */
    bool autosave_has_failed;           /* the user is told only once */
    bool has_offered_autosaves;         /* during this visit to the workshop */
    AutosaveFile offered;               /* the file that QUESTION_RECOVER asks about */
    char offered_name[ARENA_TEXT_SIZE]; /* the name of the arena in that file */
} WorkshopDocument;

/* Opens the arena that the title shows, unless there is unsaved work. NULL opens the one that the
   options name, and only if nothing is open yet. */
void document_begin(WorkshopDocument *document, const char *shown);
void document_deinit(WorkshopDocument *document);

/* Opens a case of a test file, which it borrows, as an arena with no file. After a failure, the
 * current work is untouched. */
bool document_open_case(WorkshopDocument *document, const TestScene *test_case);

/* Call it when the arena in `before` has been given a name, and is now in the file `to`. If it is
   being edited, or another run left work on it, that takes both and keeps its unsaved changes. */
void document_follow_rename(WorkshopDocument *document, const ArenaFile *before, const char *to,
                            const char *name);

bool document_has_unsaved(const WorkshopDocument *document);

/* These two act at once if all work is saved. Otherwise they ask the user first. */
Action document_request(WorkshopDocument *document, PendingAction pending);
Action document_request_open(WorkshopDocument *document, const char *source);

/* The user's answers. Saving and discarding then carry out the pending action, if any. A save
   that makes a new file first asks for a name. */
Action document_save(WorkshopDocument *document, SaveMode mode);
Action document_discard(WorkshopDocument *document);
void document_cancel(WorkshopDocument *document);

/* Keeps a copy of unsaved work on disk, at most a quarter of a second old. Call it in every frame,
   on any screen, with the frame's duration. Pass HUGE_VAL to write at once. */
void document_autosave(WorkshopDocument *document, double seconds);

/* Call it when the program must end and cannot ask the user. It saves unsaved work as a new arena,
   and prints the path on standard error. */
void document_rescue(WorkshopDocument *document);

/* Has another run of the game left unsaved work on disk? */
bool document_has_autosaves(const WorkshopDocument *document);

/* Offers each autosave file that other runs left, in turn. It does so once per visit to the
   workshop, and after that returns ACTION_NONE. */
Action document_offer_autosaves(WorkshopDocument *document);

typedef enum { OFFER_CONTINUE, OFFER_DISCARD, OFFER_LATER } OfferAnswer;
Action document_answer_offer(WorkshopDocument *document, OfferAnswer answer);

void document_copy_link(const WorkshopDocument *document);

/* Returns false if leaving out the invalid lines would change the arena's mode. A notice says so,
   or says that invalid pieces will be left out. */
bool document_can_play(const WorkshopDocument *document);

/* Asks the navigator to start a match in the draft. */
Action document_play(const WorkshopDocument *document);

#endif

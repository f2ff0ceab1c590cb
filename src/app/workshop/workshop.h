/* The workshop, where users build an arena and watch a test ball collide with it. The rest of the
   app uses only the functions here. The App owns the Workshop, so the arena is still there when the
   user comes back from another screen. */
#ifndef PONG_APP_WORKSHOP_WORKSHOP_H
#define PONG_APP_WORKSHOP_WORKSHOP_H

#include "app/workshop/edit_controls.h"
#include "app/workshop/toolbar.h"

/* Its members point to each other, so it must not be moved. Only this folder may use them. */
typedef struct Workshop {
    Editor editor;             /* the arena, its undo history and the selection */
    WorkshopDocument document; /* opens and saves the arena */
    TestBall test_ball;
    Camera camera;
    EditControls edit; /* the screen's controls that change the arena */
    Toolbar toolbar;   /* the screen's other controls */
    /* What the first finger of a pinch may have changed, as it was before. */
    struct {
        int selected;
        bool has_tool;
        TestLaunch launch;
    } before_touch;
} Workshop;

/* `workshop` must be all zeros, and `context` must outlive it. */
void workshop_init(Workshop *workshop, const Context *context);
void workshop_deinit(Workshop *workshop);

/* These two return what the navigator must do next. If there is unsaved work, that is to ask the
   user about it first. */
Action workshop_open(Workshop *workshop, const char *name_or_path);
Action workshop_request_quit(Workshop *workshop);

/* Opens a case of a test file, as an arena with no file. Call it before any other is opened. It
 * borrows the case. */
void workshop_open_case(Workshop *workshop, const TestScene *test_case);

/* Call it when the arena in `before` has been given a name, and is now in the file `to`. If it is
   being edited, or another run left work on it, that takes both and keeps its unsaved changes. */
void workshop_follow_rename(Workshop *workshop, const ArenaFile *before, const char *to,
                            const char *name);

/* The arena being edited, without its invalid lines. Every edit changes it in place. */
const Arena *workshop_arena(const Workshop *workshop);

bool workshop_has_unsaved(const Workshop *workshop);

/* Has another run of the game left unsaved work on disk? */
bool workshop_can_recover(const Workshop *workshop);

/* Keeps a copy of unsaved work on disk, at most a quarter of a second old. Call it in every frame,
   on any screen, with the frame's duration. Pass HUGE_VAL to write at once. */
void workshop_autosave(Workshop *workshop, double seconds);

/* Call it when the program must end and cannot ask the user. It saves unsaved work as a new arena,
   and prints the path on standard error. */
void workshop_rescue(Workshop *workshop);

#endif

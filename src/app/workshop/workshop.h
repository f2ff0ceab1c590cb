/* The workshop, where users build an arena and watch a test ball collide with it. The rest of the
   app uses only the functions here, and those of its document. The App owns the Workshop, so the
   arena is still there when the user comes back from another screen. */
#ifndef PONG_APP_WORKSHOP_WORKSHOP_H
#define PONG_APP_WORKSHOP_WORKSHOP_H

#include "app/workshop/edit_controls.h"
#include "app/workshop/toolbar.h"

/* Its members point to each other, so it must not be moved. Only this folder may use them, but for
 * `document`. */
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

/* The arena being edited, without its invalid lines. Every edit changes it in place. */
const Arena *workshop_arena(const Workshop *workshop);

bool workshop_has_unsaved(const Workshop *workshop);

#endif

/* The controls of the workshop's screen that do not edit the arena, with their keyboard shortcuts:
   the test ball's bar, which also holds Lessons and "Fair?", and the buttons from File to Play. */
#ifndef PONG_APP_WORKSHOP_TOOLBAR_H
#define PONG_APP_WORKSHOP_TOOLBAR_H

#include "app/workshop/document.h"
#include "app/workshop/layout.h"
#include "record/series.h"

/* Set the first two pointers, which it borrows. */
typedef struct {
    WorkshopDocument *document;
    TestBall *test_ball;
    const Series *fair_result; /* the totals of the last fairness test, or NULL */
    long fair_revision;        /* the revision of the draft that was tested */
    bool is_sliding;           /* a pointer is dragging the speed slider */
    bool uses_pointer;         /* the last command came from a mouse or a finger */
    char fair_label[NUMBER_SIZE];
} Toolbar;

/* The totals of the fairness test, or NULL if the draft has changed since. */
const Series *toolbar_fair_result(const Toolbar *bar);

/* Adds the test ball's bar to the menu. */
void toolbar_list(Toolbar *bar, Menu *menu, const WorkshopLayout *layout);

/* Adds those of Back, File, Save, Copy link and Play that the layout has room for. */
void toolbar_list_file_buttons(Toolbar *bar, Menu *menu, const WorkshopLayout *layout);

/* Returns ACTION_NONE unless the command is for the test ball, the slider or a shortcut. */
Action toolbar_command(Toolbar *bar, Command command, const Canvas *canvas,
                       const WorkshopLayout *layout);

/* Draws the test ball's diagram. The canvas must have the court's view. Returns a line of text for
   the status area. */
Phrase toolbar_draw_test_ball(Toolbar *bar, Canvas *canvas);

/* Call it after the menu is drawn. */
void toolbar_draw_slider(const Toolbar *bar, Canvas *canvas, const WorkshopLayout *layout);

#endif

/* The workshop's buttons and keys for watching the ball, trying the arena and keeping it. */
#ifndef PONG_APP_WORKSHOP_TOOLBAR_H
#define PONG_APP_WORKSHOP_TOOLBAR_H

#include "app/workshop/document.h"
#include "app/workshop/layout.h"

/* It points into itself, so it must not be moved. */
typedef struct {
    TestBall test_ball;
    WorkshopDocument document;
    const Series *fair_result; /* the sums of the last "Fair?", or NULL */
    long fair_revision;        /* of the draft that it played */
    bool is_sliding;           /* a pointer has the speed */
    bool uses_pointer;         /* by the device that gave the last command */
    char fair_label[NUMBER_SIZE];
} Toolbar;

/* The sums of "Fair?" for the draft as it now is, or NULL. */
const Series *toolbar_fair_result(const Toolbar *bar);

/* These add their items to the workshop's menu: the bar itself; and File, Save, Play and the
   like. */
void toolbar_list(Toolbar *bar, Menu *menu, const WorkshopLayout *layout);
void toolbar_list_file_buttons(Toolbar *bar, Menu *menu, const WorkshopLayout *layout);

/* ACTION_NONE unless the command is for the ball, the speed or one of these buttons' keys. */
Action toolbar_command(Toolbar *bar, Command command, const Canvas *canvas,
                       const WorkshopLayout *layout);

/* Draws the experiment through the court's view. Returns its line for the status, which may be in
 * `out`. */
const char *toolbar_draw_test_ball(Toolbar *bar, Canvas *canvas, char out[DIAGRAM_TEXT_SIZE]);

/* Call it after the menu is drawn. */
void toolbar_draw_slider(const Toolbar *bar, Canvas *canvas, const WorkshopLayout *layout);

#endif

/* The workshop's buttons and keys for watching the ball, trying the arena and keeping it. */
#ifndef PONG_APP_WORKSHOP_BAR_H
#define PONG_APP_WORKSHOP_BAR_H

#include "app/workshop/layout.h"
#include "app/workshop/document.h"

/* It points into itself, so it must not be moved. */
typedef struct {
    Lab lab;
    WorkshopDocument document;
    const Series *fair_result; /* the sums of the last "Fair?", or NULL */
    long fair_revision;        /* of the draft that it played */
    bool is_sliding;           /* a pointer has the speed */
    bool is_pointed_at;        /* by the device that gave the last command */
    char split[NUMBER_SIZE];
} WorkshopBar;

/* The sums of "Fair?" for the draft as it now is, or NULL. */
const Series *bar_fair_result(const WorkshopBar *bar);

/* These add their items to the workshop's menu: the bar itself; and File, Save, Play and the
   like. */
void bar_list(WorkshopBar *bar, Menu *menu, const WorkshopLayout *layout);
void bar_list_file_buttons(WorkshopBar *bar, Menu *menu, const WorkshopLayout *layout);

/* ACTION_NONE unless the command is for the ball, the speed or one of these buttons' keys. */
Action bar_command(WorkshopBar *bar, Command command, const Canvas *canvas,
                   const WorkshopLayout *layout);

/* Draws the experiment through the court's view. Returns its line for the status, which may be in
 * `out`. */
const char *bar_draw_court(WorkshopBar *bar, Canvas *canvas, char out[DIAGRAM_TEXT_SIZE]);

/* Call it after the menu is drawn. */
void bar_draw_slider(const WorkshopBar *bar, Canvas *canvas, const WorkshopLayout *layout);

#endif

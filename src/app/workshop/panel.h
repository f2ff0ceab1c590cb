/* The workshop's buttons for building. */
#ifndef PONG_APP_WORKSHOP_PANEL_H
#define PONG_APP_WORKSHOP_PANEL_H

#include "app/common/screen.h"
#include "app/workshop/edit_controls.h"

/* The tools, undo and redo, the grid and the mirror, where they have places of their own. */
void edit_controls_list_tools(EditControls *bench, Menu *menu, const WorkshopLayout *layout);

/* The properties of the selected shape, or else of the arena. List them last: they come and go. */
void edit_controls_list_panel(EditControls *bench, Menu *menu, const WorkshopLayout *layout);

#endif

/* What keys, a controller, the mouse and fingers do to the arena in the workshop. */
#ifndef PONG_APP_SCREENS_WORKSHOP_INPUT_H
#define PONG_APP_SCREENS_WORKSHOP_INPUT_H

#include "app/input/command.h"
#include "app/screens/workshop/bench.h"

/* Call it first for every command. It goes on with a drag, and returns true if the command was part
   of one; any other command ends the drag. */
bool workshop_follow_drag(Workbench *bench, Command command);

/* True if it has dealt with the command. */
bool workshop_edit(Workbench *bench, Command command);

#endif

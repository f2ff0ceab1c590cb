/* How keys and pointers work a Column. Lay it out again after each command. */
#ifndef PONG_APP_COMMON_COLUMN_INPUT_H
#define PONG_APP_COMMON_COLUMN_INPUT_H

#include "app/common/column.h"

#define COLUMN_NOTCH 90.0 /* window units that a notch of the wheel scrolls by */

/* Scrolls by the wheel or a drag. True if nothing else may see the command. */
bool column_follow_pointer(const Column *column, Command command);

/* The command as the screen's own layout should see it: a pointer is over the picture or the pane,
   or else out of the window. */
Command column_command_for_screen(const Column *column, Command command);

/* As menu_command. Up and Down scroll through what lies between two items before they move on. */
Action column_command(const Column *column, Sound *sound, Command command);

bool column_is_gliding(const ColumnScroll *scroll);

/* Lets a flung column glide. True if it has moved. */
bool column_glide(ColumnScroll *scroll, double seconds);

#endif

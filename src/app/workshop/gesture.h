/* A mouse or a finger on the court. Places are in court units, and `unit` is a window unit in
   those. A whole drag is one step to undo. */
#ifndef PONG_APP_WORKSHOP_GESTURE_H
#define PONG_APP_WORKSHOP_GESTURE_H

#include "app/workshop/editor.h"

/* Places the tool's shape, or takes hold of a handle or a shape within `reach`, or else lets go of
   the selection. */
void gesture_begin(Editor *editor, Vec2 at, double unit, double reach);

/* A mouse may move a thousand times a second, so this only takes note. */
void gesture_move(Editor *editor, Vec2 to, double unit);

/* Brings the draft up to the pointer. Call it once a frame. True if there was a move to show. */
bool gesture_catch_up(Editor *editor);

/* Each does nothing if there is no gesture. */
void gesture_finish(Editor *editor);
void gesture_cancel(Editor *editor);

#endif

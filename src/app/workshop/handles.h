/* The places by which a selected shape is pulled, and what pulling does. In court units. */
#ifndef PONG_APP_WORKSHOP_HANDLES_H
#define PONG_APP_WORKSHOP_HANDLES_H

#include "app/workshop/arena_preview.h"
#include "config/arena/source.h"

/* `unit` is a window unit in court units: handles keep their distance on any screen. */
void handles_list(const ArenaShape *shape, double unit, Handles *handles);

/* The place of one in the list, or -1. */
int handles_find(const Handles *handles, Handle handle);

/* Pulls a handle `by` some way from its `at`, to a multiple of `step`. HANDLE_BODY moves the whole
   shape. Returns the handle that is then held, as one between two points becomes a point. */
Handle handle_drag(ArenaShape *shape, Handle handle, Vec2 by, double step);

/* Takes a point out of a chain. False if it is not one that can go. */
bool handle_remove(ArenaShape *shape, Handle handle);

/* In degrees: the least turn that a key gives this shape. */
double handle_rotation_step(const ArenaShape *shape);

#endif

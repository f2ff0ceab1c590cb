/* The handles by which a selected shape is resized, rotated and reshaped, and what dragging each
   does. Positions are in court units. `unit` is the length of one window unit in court units, which
   keeps handles the same distance apart on any screen. */
#ifndef PONG_APP_WORKSHOP_HANDLES_H
#define PONG_APP_WORKSHOP_HANDLES_H

#include "config/arena/source.h"

typedef enum {
    HANDLE_BODY, /* the shape itself */
    HANDLE_CORNER,
    HANDLE_ROTATE,
    HANDLE_POINT,
    HANDLE_NEW_POINT, /* midway between two points of a wall or the ground */
    HANDLE_SLIDE,
    HANDLE_PUSH
} HandleKind;

typedef struct {
    HandleKind kind;
    int index; /* which corner or point */
    Vec2 at;
    Vec2 root; /* where the handle's line or arrow starts, if it has one */
} Handle;

typedef struct {
    int count;
    Handle all[2 * GROUND_POINT_LIMIT + 4];
} Handles;

/* The rectangle round a selected shape, on whose corners its resizing handles lie. */
Box handles_frame(Box box, double unit);

void handles_list(const ArenaShape *shape, double unit, Handles *handles);

/* Returns the index of the handle with the same kind and index, or -1. */
int handles_find(const Handles *handles, Handle handle);

/* Drags a handle by the offset `by`, snapping the result to a multiple of `step`. HANDLE_BODY moves
   the whole shape. Returns the handle now held: a HANDLE_NEW_POINT becomes a HANDLE_POINT. */
Handle handle_drag(ArenaShape *shape, Handle handle, Vec2 by, double step);

/* Removes the handle's point from a wall or the ground. Returns false if the handle is not a point,
   or the shape needs that point. */
bool handle_remove(ArenaShape *shape, Handle handle);

/* The degrees by which one key press rotates this shape. */
double handle_rotation_step(const ArenaShape *shape);

#endif

/* Creates, measures, transforms and mirrors the shapes of an arena's source, in court units and
   degrees. A chain is the list of points of a wall or of the ground. */
#ifndef PONG_APP_WORKSHOP_GEOMETRY_H
#define PONG_APP_WORKSHOP_GEOMETRY_H

#include "config/arena/source.h"

/* Rounds away floating-point noise, so that it is not written to the file. */
double geometry_round(double value);

/* The nearest multiple of `step`. */
double geometry_snap(double value, double step);
Vec2 geometry_snap_point(Vec2 point, double step);

Vec2 geometry_within_court(Vec2 point);

/* Makes a shape of the default size. */
void geometry_default_shape(ArenaShape *shape, ShapeKind kind, Vec2 at);
/* Makes the shape that a drag from `from` to `to` draws. */
void geometry_shape_between(ArenaShape *shape, ShapeKind kind, Vec2 from, Vec2 to);

/* The shape's outline, or for a chain its axis-aligned bounding box. */
Box geometry_box(const ArenaShape *shape);

/* The smallest square-cornered box that holds `box`, grown by `margin` on each side. */
Box geometry_frame(Box box, double margin);

/* The distance from a point to the shape's outline or chain. It is negative inside. */
double geometry_distance(const ArenaShape *shape, Vec2 point);

/* Moves a shape, but keeps its centre on the court. The ground moves only vertically. */
void geometry_move(ArenaShape *shape, Vec2 by);

/* Rotates a shape about its centre. Bricks rotate only by quarter turns. For a circle, the
   direction of its slide rotates. */
void geometry_rotate(ArenaShape *shape, double degrees);

/* Scales a chain about its centre. */
void geometry_scale(ArenaShape *shape, double factor);

/* Sets the size of a box, bricks or a zone, and reduces the corner radius if it no longer fits. */
void geometry_resize(ArenaShape *shape, Vec2 size);

/* Mirrors: the two symmetries that make an arena fair. A shape's twin is the shape that matches its
   mirror image. Files do not record twins, so they are found by comparing shapes. */

typedef enum { MIRROR_OFF, MIRROR_FLIP, MIRROR_TURN, MIRROR_COUNT } Mirror;

/* Replaces a shape with its image: flipped left to right, or turned half a turn about the centre of
   the court. */
void mirror_shape(ArenaShape *shape, Mirror mirror);

/* Would the two shapes behave the same in play? */
bool mirror_is_alike(const ArenaShape *a, const ArenaShape *b);

/* Returns the line of the twin of the shape on `line`, or 0 if it has none. A shape that is its own
   image is its own twin. */
int mirror_twin(const ArenaSource *source, int line, Mirror mirror);

/* An arena has only one ground, so it has no twin. This mirrors its half on `side` to the other
   half. */
void mirror_ground(Ground *ground, int side);

#endif

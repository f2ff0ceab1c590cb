/* The geometry of a shape that is being edited, in court units and degrees. */
#ifndef PONG_APP_WORKSHOP_GEOMETRY_H
#define PONG_APP_WORKSHOP_GEOMETRY_H

#include "config/arena/source.h"

/* Drops the digits that are only the noise of arithmetic, so that they are not written. */
double geometry_round(double value);

/* The nearest multiple of `step`. */
double geometry_snap(double value, double step);
Vec2 geometry_snap_point(Vec2 point, double step);

Vec2 geometry_within_court(Vec2 point);

/* A shape of the usual size; and one that is drawn out from one point to another. */
void geometry_default_shape(ArenaShape *shape, ShapeKind kind, Vec2 at);
void geometry_shape_between(ArenaShape *shape, ShapeKind kind, Vec2 from, Vec2 to);

/* Its outline, or for a chain of points the upright box round them. */
Box geometry_box(const ArenaShape *shape);

/* From its outline or its chain; negative inside. */
double geometry_distance(const ArenaShape *shape, Vec2 point);

/* Its middle is not taken out of the court, and the ground only rises and falls. */
void geometry_move(ArenaShape *shape, Vec2 by);

/* About its middle. Bricks turn by quarters, and of a circle only its slide turns. */
void geometry_rotate(ArenaShape *shape, double degrees);

/* Stretches a chain about its middle. */
void geometry_scale(ArenaShape *shape, double factor);

/* Sets the size of a box, bricks or a zone, and rounds the corners no more than then fits. */
void geometry_resize(ArenaShape *shape, Vec2 size);

/* The two symmetries that make an arena fair. A file does not say which shapes are twins: a shape's
   twin is whichever other lies where its image would. */

typedef enum { MIRROR_OFF, MIRROR_FLIP, MIRROR_TURN, MIRROR_COUNT } Mirror;

/* Makes a shape its image: left for right, or after a half turn. */
void mirror_shape(ArenaShape *shape, Mirror mirror);

/* Would the two play the same? */
bool mirror_is_alike(const ArenaShape *a, const ArenaShape *b);

/* The line of the twin of the shape on `line`: that line itself if it is its own, or 0. */
int mirror_twin(const ArenaSource *source, int line, Mirror mirror);

/* There is only one ground, so one `side` of it is copied to the other. */
void mirror_ground(Ground *ground, int side);

#endif

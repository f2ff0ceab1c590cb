/* The geometry of a shape that is being edited, in court units and degrees. */
#ifndef PONG_APP_WORKSHOP_GEOMETRY_H
#define PONG_APP_WORKSHOP_GEOMETRY_H

#include "config/arena/shape.h"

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
void geometry_turn(ArenaShape *shape, double degrees);

/* Stretches a chain about its middle. */
void geometry_scale(ArenaShape *shape, double factor);

/* Sets the size of a box, bricks or a zone, and rounds the corners no more than then fits. */
void geometry_resize(ArenaShape *shape, Vec2 size);

#endif

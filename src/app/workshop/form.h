/* The geometry of a shape that is being edited, in court units and degrees. */
#ifndef PONG_APP_WORKSHOP_FORM_H
#define PONG_APP_WORKSHOP_FORM_H

#include "config/arena/shape.h"

/* Drops the digits that are only the noise of arithmetic, so that they are not written. */
double form_tidy(double value);

/* The nearest multiple of `step`. */
double form_snap(double value, double step);
Vec2 form_snap_point(Vec2 point, double step);

Vec2 form_within_court(Vec2 point);

/* A shape of the usual size; and one that is drawn out from one point to another. */
void form_new(ArenaShape *shape, ShapeKind kind, Vec2 at);
void form_draw_out(ArenaShape *shape, ShapeKind kind, Vec2 from, Vec2 to);

/* Its outline, or for a chain of points the upright box round them. */
Box form_box(const ArenaShape *shape);

/* From its outline or its chain; negative inside. */
double form_distance(const ArenaShape *shape, Vec2 point);

/* Its middle is not taken out of the court, and the ground only rises and falls. */
void form_move(ArenaShape *shape, Vec2 by);

/* About its middle. Bricks turn by quarters, and of a circle only its slide turns. */
void form_turn(ArenaShape *shape, double degrees);

/* Stretches a chain about its middle. */
void form_scale(ArenaShape *shape, double factor);

/* Sets the size of a box, bricks or a zone, and rounds the corners no more than then fits. */
void form_resize(ArenaShape *shape, Vec2 size);

#endif

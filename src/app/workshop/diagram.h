/* An experiment as a diagram on a court, and in words. */
#ifndef PONG_APP_WORKSHOP_DIAGRAM_H
#define PONG_APP_WORKSHOP_DIAGRAM_H

#include "app/workshop/annotations.h"
#include "app/workshop/experiment.h"
#include "view/draw/canvas.h"

/* One bounce, as the sweep saw it: the grown solid, its face or corner, the normal, p and q. */

/* The two balls' paths. Both functions draw through the court's view. */

/* A box's way through another, and the axis that parts them. Both draw through the court's view. */

enum { DIAGRAM_TEXT_SIZE = 160 };

typedef enum { PART_NONE, PART_BALL, PART_HEADING } LaunchPart;

/* Draws through the canvas's view, which is the court's. `caption` may be NULL. True if there was
 * room for it. */
bool diagram_draw(Canvas *canvas, const Experiment *experiment, const Arena *arena,
                  const char *caption, LaunchPart held);

/* The same faintly, with no words and no bounce taken apart: for while the arena is what
   matters. */
void diagram_draw_faint(Canvas *canvas, const Experiment *experiment);

/* Where the knob that turns the heading is, on a court that has `unit` units to a window unit. */
Vec2 diagram_aim_handle(const TestLaunch *launch, double unit);

/* The figures of the step that is looked at. Returns `out`. */
const char *diagram_describe_step(const Experiment *experiment, char out[DIAGRAM_TEXT_SIZE]);

#endif

/* An experiment as a diagram on a court, and in words. */
#ifndef PONG_VIEW_WORKSHOP_LAB_DIAGRAM_H
#define PONG_VIEW_WORKSHOP_LAB_DIAGRAM_H

#include "game/lab/experiment.h"
#include "view/draw/canvas.h"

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
Vec2 diagram_knob(const LabLaunch *launch, double unit);

/* The figures of the step that is looked at. Returns `out`. */
const char *diagram_describe_step(const Experiment *experiment, char out[DIAGRAM_TEXT_SIZE]);

#endif

/* Draws an Experiment on the court, and describes it in words. For the ball, it shows the exact and
   naive paths and one bounce in detail. For the box, it shows each tick's position and the
   separating axis. The canvas must have the court's view. */
#ifndef PONG_APP_WORKSHOP_DIAGRAM_H
#define PONG_APP_WORKSHOP_DIAGRAM_H

#include "app/workshop/experiment.h"
#include "view/draw/canvas.h"

/* The parts of a launch that the user can take hold of. */
typedef enum { PART_NONE, PART_BALL, PART_HEADING } LaunchPart;

/* Draws the whole diagram, highlighting the `held` part. `caption` may be NULL. Returns true if it
   drew the caption. */
bool diagram_draw(Canvas *canvas, const Experiment *experiment, const Arena *arena,
                  const char *caption, LaunchPart held);

/* Draws only the paths, faintly and without labels, for when the user is editing the arena. */
void diagram_draw_faint(Canvas *canvas, const Experiment *experiment);

/* The position of the handle that aims the launch. `unit` is one window unit in court units. */
Vec2 diagram_aim_handle(const TestLaunch *launch, double unit);

/* Describes the selected bounce or tick in one line. */
Phrase diagram_describe_step(const Experiment *experiment);

#endif

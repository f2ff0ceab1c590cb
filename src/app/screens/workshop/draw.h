/* Draws the arena that is being built. */
#ifndef PONG_APP_SCREENS_WORKSHOP_DRAW_H
#define PONG_APP_SCREENS_WORKSHOP_DRAW_H

#include "app/screens/workshop/bench.h"

/* The court, with the shapes that break a rule in red. It leaves the canvas looking at that. */
void workshop_draw_court(const Workbench *bench, const WorkshopLayout *layout);

/* The selected shape's frame and handles, over all else on the court. */
void workshop_draw_selection(const Workbench *bench);

/* Is there something to say besides a hint: a fault, a message, a tool or a selected line? */
bool workshop_has_status(const Workbench *bench);

/* In window units. */
void workshop_draw_status(const Workbench *bench, Rect place);

#endif

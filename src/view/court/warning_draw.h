/* Draws the warning of a shot, for court.c. It looks the same for a smash and for any other ball
   that waits. The game needs it, so reduced motion keeps it. The shot's beam is in trail.h. */
#ifndef PONG_VIEW_COURT_WARNING_DRAW_H
#define PONG_VIEW_COURT_WARNING_DRAW_H

#include "view/court/scene.h"

/* Draws the path that each held ball will take, and a ring that closes on where it will arrive. */
void warning_draw_lines(Canvas *canvas, const Scene *scene);

/* Draws a ring round each held ball, which shows how long it will stay. */
void warning_draw_rings(Canvas *canvas, const Scene *scene);

#endif

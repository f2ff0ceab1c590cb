/* What a paddle does in Smash: its swing, its wait after a miss, and its hold on a ball. */
#ifndef PONG_VIEW_COURT_SMASH_DRAW_H
#define PONG_VIEW_COURT_SMASH_DRAW_H

#include "view/court/mode_look.h"
#include "view/court/scene.h"

/* How hot a rally of Smash has grown, shown on the floor: the last smash's speed in large figures,
   the count of smashes, and walls that glow. */

void smash_draw_floor(Canvas *canvas, const Scene *scene);

/* What a defender reads in Smash: the line that a held ball will take, and a ring that closes on
   the place where it will arrive. These are drawn with reduced motion too, as the game needs
   them. */

void smash_draw_aim(Canvas *canvas, const Scene *scene);

/* Changes a paddle that is about to be drawn: white while it holds, and dull while it waits. */
void smash_style_paddle(const Canvas *canvas, const Scene *scene, PlayerDrawing *paddle);

/* What goes over the paddles. */
void smash_draw_paddles(Canvas *canvas, const Scene *scene);

#endif

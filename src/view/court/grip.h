/* What a paddle does in Smash: its swing, its wait after a miss, and its hold on a ball. */
#ifndef PONG_VIEW_COURT_GRIP_H
#define PONG_VIEW_COURT_GRIP_H

#include "view/court/modes/look.h"
#include "view/court/scene.h"

/* Changes a paddle that is about to be drawn: white while it holds, and dull while it waits. */
void smash_style_paddle(const Canvas *canvas, const Scene *scene, PlayerDrawing *paddle);

/* What goes over the paddles. */
void smash_draw_paddles(Canvas *canvas, const Scene *scene);

#endif

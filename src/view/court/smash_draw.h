/* Draws what is particular to the Smash rules, for court.c. See also warning_draw.h. */
#ifndef PONG_VIEW_COURT_SMASH_DRAW_H
#define PONG_VIEW_COURT_SMASH_DRAW_H

#include "view/court/mode_look.h"
#include "view/court/scene.h"

/* Draws, on the floor, the last smash's speed, the number of smashes, the glow along the walls, and
   ripples round a held ball. */
void smash_draw_floor(Canvas *canvas, const Scene *scene);

/* Adjusts a paddle that is about to be drawn: it lunges in a swing, is white while it holds a ball,
   and is faint until it can swing again. */
void smash_style_paddle(const Canvas *canvas, const Scene *scene, PlayerDrawing *paddle);

/* Draws the swings and the cooldown bars, over the paddles. */
void smash_draw_paddles(Canvas *canvas, const Scene *scene);

#endif

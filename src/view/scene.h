/* Draws the court and everything that is played with. */
#ifndef PONG_VIEW_SCENE_H
#define PONG_VIEW_SCENE_H

#include "view/stage.h"

/* What lies under the score, and then what moves over it. */
void scene_draw_court(Canvas *canvas, const Stage *stage);
void scene_draw_play(Canvas *canvas, const Stage *stage);

#endif

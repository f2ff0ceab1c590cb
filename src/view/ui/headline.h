/* Large text: the score, the countdown and the game's name. */
#ifndef PONG_VIEW_UI_HEADLINE_H
#define PONG_VIEW_UI_HEADLINE_H

#include "view/draw/text.h"

/* The arcade theme builds these from blocks, and has only digits and the letters of PONG. */
void headline_draw_text(Canvas *canvas, const char *text, Vec2 at, TextStyle style);
void headline_draw_number(Canvas *canvas, int number, Vec2 at, TextStyle style);

#endif

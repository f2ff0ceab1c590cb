/* Large figures: the score, the countdown and the game's name. */
#ifndef PONG_VIEW_UI_HEADLINE_H
#define PONG_VIEW_UI_HEADLINE_H

#include "view/draw/text.h"

/* Digits, or the letters of PONG. The arcade theme builds them from blocks. */
void headline_draw(Canvas *canvas, const char *text, Vec2 at, TextStyle style, double spacing);

void headline_number(Canvas *canvas, int number, Vec2 at, TextStyle style);

#endif

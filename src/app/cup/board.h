/* Draws where a cup stands, as large as its place allows: a knockout's bracket, or the line for
   winner stays on. The canvas must be in window units. */
#ifndef PONG_APP_CUP_BOARD_H
#define PONG_APP_CUP_BOARD_H

#include "app/match/current_cup.h"
#include "view/ui/rect.h"

/* A narrow place shows two rounds on a page, and page 0 starts with the first. */
int board_page_count(const Cup *cup, Rect place);

void board_draw(Canvas *canvas, const CurrentCup *current, Rect place, int page);

#endif

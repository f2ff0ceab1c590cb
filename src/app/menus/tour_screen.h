/* Where the parts of the Tour's screen go, in a window of any shape. */
#ifndef PONG_APP_MENUS_TOUR_SCREEN_H
#define PONG_APP_MENUS_TOUR_SCREEN_H

#include "game/tour.h"
#include "view/draw/canvas.h"
#include "view/ui/rect.h"

typedef struct {
    Rect back, heading, beaten, records;
    Rect picture; /* empty if there is no room for it */
    Rect about;
    Rect stages[STAGE_COUNT];
    bool roomy; /* enough for larger words */
} TourLayout;

#endif

/* Where the parts of the screen that plays a recording go. In window units. */
#ifndef PONG_APP_SCREENS_RECORDINGS_WATCH_LAYOUT_H
#define PONG_APP_SCREENS_RECORDINGS_WATCH_LAYOUT_H

#include "view/draw/canvas.h"
#include "view/ui/rect.h"

enum { TRANSPORT_BUTTONS = 5 };

typedef struct {
    Rect match;     /* all that is left above the controls */
    Rect timeline;  /* a pointer may be anywhere in it, though the bar takes only its lower half */
    Rect legend;    /* its upper half */
    Rect transport; /* a row of TRANSPORT_BUTTONS */
    Rect back, clock, speed;
    Rect replay; /* empty where there is no room for it */
} WatchLayout;

WatchLayout watch_layout(const Canvas *canvas);

#endif

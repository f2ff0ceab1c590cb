/* A message that shows over any screen for a few seconds. */
#ifndef PONG_APP_COMMON_NOTICE_H
#define PONG_APP_COMMON_NOTICE_H

#include "view/draw/canvas.h"

enum { NOTICE_SIZE = 512 };

/* Set `canvas`, which it borrows, and leave the rest zero. */
typedef struct {
    Canvas *canvas;
    char text[NOTICE_SIZE];
    double seconds_left;
    Bounds place; /* in window units */
    bool is_new;  /* since notice_advance */
} Notice;

/* Copies `text`, in place of any earlier message. */
void notice_show(Notice *notice, const char *text);

void notice_hide(Notice *notice);

/* True if it has appeared, changed or gone. */
bool notice_advance(Notice *notice, double seconds);

/* Call these two before and after the rest of a frame. The first finds it a place, at the top or
   the bottom of `room`, and keeps other text out of there. A screen may call it again, for a room
   of its own. */
void notice_reserve(Notice *notice, Bounds room, bool at_bottom);
void notice_draw(const Notice *notice);

#endif

/* A message that shows over any screen for a few seconds. */
#ifndef PONG_APP_COMMON_NOTICE_H
#define PONG_APP_COMMON_NOTICE_H

#include "base/error.h"
#include "view/draw/canvas.h"

enum { NOTICE_SIZE = 512 };

/* Set `canvas`, which it borrows, and leave the rest zero. */
typedef struct {
    Canvas *canvas;
    char text[NOTICE_SIZE];
    double seconds_left;
    Bounds place; /* in window units */
    bool is_new;  /* shown or hidden since the last notice_advance */
} Notice;

/* Copies `text`, in place of any earlier message. */
void notice_show(Notice *notice, const char *text);

/* Shows what tr_format would return. */
PRINTF_LIKE(2) void notice_format(Notice *notice, const char *format, ...);

/* These two show an error in the player's language, and suit a WarningSink whose context is a
 * Notice. The second also prints the warning. */
void notice_warn(void *notice, const Error *warning);
void notice_warn_and_print(void *notice, const Error *warning);

/* If a browser's storage says why a save failed, puts that in place of the save's own error and
   returns true. */
bool explain_failed_save(Error *error);

void notice_hide(Notice *notice);

/* Lets time pass. True if the notice has appeared, changed or gone. */
bool notice_advance(Notice *notice, double seconds);

/* Call notice_reserve before drawing a frame, and notice_draw after. notice_reserve places the
   notice at the top or the bottom of `room`, and keeps other text out of that place. A screen may
   call it again with another `room`. */
void notice_reserve(Notice *notice, Bounds room, bool at_bottom);
void notice_draw(const Notice *notice);

#endif

/* Draws a Screen as a Column. It runs the screen's drawing hooks once unseen, for its texts, and
   again for its picture or its pane. */
#ifndef PONG_APP_COMMON_COLUMN_SCREEN_H
#define PONG_APP_COMMON_COLUMN_SCREEN_H

#include "app/common/column.h"

/* It is large, and must not be moved. */
typedef struct {
    const Screen *screen;
    Menu listed; /* by the screen */
    Transcript transcript;
    Column column;
} ColumnScreen;

/* Set `screen` and `listed` first. If the canvas has a transcript, the texts go into that. */
void column_screen_lay_out(ColumnScreen *self);

/* Both draw the last layout. */
void column_screen_draw(const ColumnScreen *self, bool with_focus);
void column_screen_draw_demo(const ColumnScreen *self);

#endif

/* A picture that never moves and fills the canvas's view, such as an arena's floor. It is painted
   once, over several frames if need be, and after that costs one opaque copy. */
#ifndef PONG_VIEW_DRAW_STILL_H
#define PONG_VIEW_DRAW_STILL_H

#include "view/draw/canvas.h"

/* What a still is painted on. It is never turned, whatever the view is. */
typedef struct {
    SDL_Surface *surface; /* only the rows of its clip rectangle are painted */
    const Theme *theme;
    double scale; /* pixels per unit */
} Sheet;

typedef struct {
    uint64_t key; /* tells apart all that would be painted differently, but for theme and size */
    void (*paint)(const Sheet *sheet, const void *subject);
    const void *subject;
} Painter;

/* Paints as much as the canvas's budget allows, and draws what there is so far. */
void still_draw(Canvas *canvas, Painter painter);

/* Did the last frame show one that was only partly painted? */
bool still_is_unfinished(const Canvas *canvas);

#endif

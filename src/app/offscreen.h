/* A canvas that draws in memory, and needs no display. */
#ifndef PONG_APP_OFFSCREEN_H
#define PONG_APP_OFFSCREEN_H

#include "view/draw/canvas.h"

typedef struct {
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    Canvas canvas;
} Offscreen;

/* `size` is a width and a height. Always call offscreen_close after, which also ends SDL. */
bool offscreen_open(Offscreen *offscreen, const double size[2], Error *error);
void offscreen_close(Offscreen *offscreen);

#endif

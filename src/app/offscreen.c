#include "app/offscreen.h"

bool offscreen_open(Offscreen *offscreen, const double size[2], Error *error) {
    offscreen->surface = raster_surface((int)size[0], (int)size[1]);
    offscreen->renderer =
        offscreen->surface ? SDL_CreateSoftwareRenderer(offscreen->surface) : NULL;
    offscreen->canvas.renderer = NULL;
    return offscreen->renderer
               ? canvas_init(&offscreen->canvas, NULL, offscreen->renderer, error)
               : error_set(error, "pong: cannot draw at that size: %s", SDL_GetError());
}

void offscreen_close(Offscreen *offscreen) {
    canvas_deinit(&offscreen->canvas);
    if (offscreen->renderer)
        SDL_DestroyRenderer(offscreen->renderer);
    SDL_FreeSurface(offscreen->surface);
    SDL_Quit();
}

/* SDL's start-up, the window and its renderer. */
#ifndef PONG_APP_WINDOW_H
#define PONG_APP_WINDOW_H

#include "config/options.h"

#include <SDL.h>

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer;
} Window;

/* Call window_close whether or not it succeeds. */
bool window_open(Window *window, const Options *options, Error *error);
void window_close(Window *window);

void window_set_fullscreen(const Window *window, bool fullscreen);

/* Frames per second of the display that the window is on. */
double window_refresh_rate(const Window *window);

#endif

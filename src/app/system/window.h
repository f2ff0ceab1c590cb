/* SDL's start-up, the window and its renderer. */
#ifndef PONG_APP_SYSTEM_WINDOW_H
#define PONG_APP_SYSTEM_WINDOW_H

#include "config/options.h"

#include <SDL.h>

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    bool resized;    /* since window_follow_fullscreen last checked */
    double settling; /* seconds left in which a resize may come from our own request */
} Window;

/* Call window_close whether or not it succeeds. */
bool window_open(Window *window, const Options *options, Error *error);
void window_close(Window *window);

/* Create or destroy only the window and its renderer, and leave SDL running. */
bool window_create(Window *window, const Options *options, Error *error);
void window_destroy(Window *window);

void window_set_fullscreen(Window *window, bool fullscreen);

void window_bring_forward(const Window *window);

/* Call it once per frame. If the desktop has taken the window into full screen or out of it, this
   corrects `fullscreen` and returns true. */
bool window_follow_fullscreen(Window *window, double seconds, bool *fullscreen);

/* Frames per second of the display that the window is on. */
double window_refresh_rate(const Window *window);

#endif

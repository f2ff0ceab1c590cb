/* Headless runs that write what a window would have shown, for --screenshot and --video. They draw
   in memory, and need no display. */
#ifndef PONG_APP_RECORDINGS_OFFSCREEN_H
#define PONG_APP_RECORDINGS_OFFSCREEN_H

#include "config/invocation.h"
#include "record/recording/recording.h"
#include "run/harness.h"
#include "view/draw/canvas.h"

#include <SDL.h>

/* A canvas that draws in memory. */
typedef struct {
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    Canvas canvas;
} Offscreen;

/* `size` is the width and the height, in pixels. Call offscreen_close even after a failure. */
bool offscreen_open(Offscreen *offscreen, const double size[2], Error *error);
void offscreen_close(Offscreen *offscreen);

/* Plays a match, and writes every frame to the --video, or else its last frame as the --screenshot.
 * The match is left in `session`, which may then be read but not stepped. */
bool offscreen_play(const Invocation *invocation, Harness *harness, Session *session, Error *error);

/* Writes the part of a recording that --from and --seconds choose to the --video. Without --video,
   it saves the last frame of that part as the --screenshot. */
bool video_of_recording(const Options *options, const Recording *recording, Error *error);

#endif

/* Headless runs that write what a window would have shown. They need no display. */
#ifndef PONG_APP_RECORDINGS_OFFSCREEN_H
#define PONG_APP_RECORDINGS_OFFSCREEN_H

#include "config/invocation.h"
#include "config/safe_write.h"
#include "record/recording/recording.h"
#include "run/harness.h"
#include "view/draw/canvas.h"

#include <SDL.h>

/* A canvas that draws in memory, and needs no display. */

typedef struct {
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    Canvas canvas;
} Offscreen;

/* `size` is a width and a height. Always call offscreen_close after, which also ends SDL. */
bool offscreen_open(Offscreen *offscreen, const double size[2], Error *error);

/* Frames as YUV4MPEG2, which every encoder reads: a line of text, and then the pixels of each. */

enum { VIDEO_RATE = 60 }; /* frames a second */

typedef struct {
    OutputFile output;
    unsigned char *frame;
    size_t frame_size;
    bool failed;
    Error error; /* why */
} VideoFile;

/* A headless run that saves its last frame. It draws in memory, and needs no display. */

/* `session` gets the match, which may then be read but not stepped. */
bool screenshot_run(const Invocation *invocation, Harness *harness, Session *session, Error *error);

/* Plays a match into the --video. `session` gets it, and may then be read but not stepped. */
bool video_of_match(const Invocation *invocation, Harness *harness, Session *session, Error *error);

/* Writes the part that --from and --seconds choose as the --video, or else its last moment as the
   --screenshot. */
bool video_of_recording(const Options *options, const Recording *recording, Error *error);

#endif

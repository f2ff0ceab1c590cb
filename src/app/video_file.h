/* Frames as YUV4MPEG2, which every encoder reads: a line of text, and then the pixels of each. */
#ifndef PONG_APP_VIDEO_FILE_H
#define PONG_APP_VIDEO_FILE_H

#include "config/output_file.h"

#include <SDL.h>

enum { VIDEO_RATE = 60 }; /* frames a second */

typedef struct {
    OutputFile output;
    unsigned char *frame;
    size_t frame_size;
    bool failed;
    Error error; /* why */
} VideoFile;

/* Each of these does nothing after a failure, which video_file_close then reports. The file is
   not touched before the first frame. */
void video_file_open(VideoFile *video, const char *path, int width, int height);
void video_file_add(VideoFile *video, const SDL_Surface *surface); /* of that size */
bool video_file_close(VideoFile *video, Error *error);

#endif

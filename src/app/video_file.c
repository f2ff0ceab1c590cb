#include "app/video_file.h"

#include <errno.h>
#include <string.h>

static void fail(VideoFile *video, const char *cause) {
    if (!video->failed)
        error_set(&video->error, "pong: cannot write the video to %s: %s",
                  video->output.file == stdout ? "standard output" : video->output.path, cause);
    video->failed = true;
}

void video_file_open(VideoFile *video, const char *path, int width, int height) {
    /* Brightness for each pixel, and two colour differences for each square of four. */
    const size_t squares = (size_t)((width + 1) / 2) * (size_t)((height + 1) / 2);
    video->failed = false;
    video->frame_size = (size_t)width * (size_t)height + 2 * squares;
    video->frame = SDL_malloc(video->frame_size);
    if (!output_file_open(&video->output, path))
        fail(video, output_file_cause(errno));
    else if (!video->frame)
        fail(video, "out of memory");
    /* The format cannot name its colours, and its readers take them for these at any size. */
    SDL_SetYUVConversionMode(SDL_YUV_CONVERSION_BT601);
}

static bool write_frame(VideoFile *video, int width, int height) {
    const bool is_first = !video->output.has_begun;
    FILE *file = output_file_begin(&video->output);
    if (!file ||
        (is_first && fprintf(file, "YUV4MPEG2 W%d H%d F%d:1 Ip A1:1 C420jpeg XCOLORRANGE=LIMITED\n",
                             width, height, VIDEO_RATE) < 0))
        return false;
    return fputs("FRAME\n", file) >= 0 &&
           fwrite(video->frame, 1, video->frame_size, file) == video->frame_size;
}

void video_file_add(VideoFile *video, const SDL_Surface *surface) {
    if (video->failed)
        return;
    if (SDL_ConvertPixels(surface->w, surface->h, surface->format->format, surface->pixels,
                          surface->pitch, SDL_PIXELFORMAT_IYUV, video->frame, surface->w) != 0)
        fail(video, SDL_GetError());
    else if (!write_frame(video, surface->w, surface->h))
        fail(video, output_file_cause(errno));
}

bool video_file_close(VideoFile *video, Error *error) {
    if (!output_file_close(&video->output))
        fail(video, strerror(errno));
    SDL_free(video->frame);
    if (video->failed)
        *error = video->error;
    return !video->failed;
}

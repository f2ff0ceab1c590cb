/* The screen that plays a recording, with a timeline and the controls of a video player. It opens
   on top of the current screen, so a match that it interrupts is still there afterwards. Give it a
   recording before opening it. */
#ifndef PONG_APP_RECORDINGS_WATCH_SCREEN_H
#define PONG_APP_RECORDINGS_WATCH_SCREEN_H

#include "app/common/screen.h"
#include "app/recordings/viewer.h"

typedef struct {
    Context *context;
    Recording recording; /* owned */
    Recording
        incoming; /* a recording being opened, kept apart so that a failure disturbs nothing */
    Viewer viewer;
    bool paused;
    bool dragging;    /* a pointer is holding the timeline */
    double seek_time; /* where the next update must seek to; negative for no seek */
} WatchScreen;

/* Sets what the screen plays. It takes ownership of `recording` and zeroes the caller's copy.
   `path` is where the recording came from, for messages. */
void watch_recording(WatchScreen *screen, Recording *recording, const char *path);

/* These two set it to play a file, or the current match from the point that has `later_points`
   points after it. On failure they show a notice and return false. */
bool watch_file(WatchScreen *screen, const char *path);
bool watch_point(WatchScreen *screen, int later_points);

bool watch_is_playing(const WatchScreen *screen);

#endif

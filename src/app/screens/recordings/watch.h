/* Plays a recording, with a timeline and the controls of a video player. It opens over whatever is
   on the screen, so a match that it interrupts is still there afterwards. */
#ifndef PONG_APP_SCREENS_RECORDINGS_WATCH_H
#define PONG_APP_SCREENS_RECORDINGS_WATCH_H

#include "app/match/current.h"
#include "app/match/viewer.h"
#include "app/screens/screen.h"

typedef struct {
    Navigation *navigation;
    CurrentMatch *current;
    Notice *notice;
    Recording recording; /* owned until watch_free */
    Recording opening;   /* the next, so that one which fails to open disturbs nothing */
    Viewer viewer;
    bool paused;
    bool dragging; /* a pointer holds the timeline, */
    double wanted; /* and has asked for this time since the last frame; or it is less than 0 */
} WatchScreen;

extern const Screen WATCH_SCREEN;

/* Opens the screen, or changes what it plays. It takes over a recording that was read from `path`,
   and leaves it all zeros. */
void watch_recording(WatchScreen *screen, Recording *recording, const char *path);

/* The same for a file, and for the current match from the point that had so many more after it. If
   they cannot be played, there is only a notice, and the first returns false. */
bool watch_file(WatchScreen *screen, const char *path);
void watch_point(WatchScreen *screen, int later_points);

bool watch_is_playing(const WatchScreen *screen);

void watch_free(WatchScreen *screen);

#endif

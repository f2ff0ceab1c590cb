/* Plays a recording, with a timeline and the controls of a video player. It opens over whatever is
   on the screen, so a match that it interrupts is still there afterwards. */
#ifndef PONG_APP_RECORDINGS_WATCH_SCREEN_H
#define PONG_APP_RECORDINGS_WATCH_SCREEN_H

#include "app/common/screen.h"
#include "app/input/controls.h"
#include "app/match/current.h"
#include "app/recordings/viewer.h"
#include "view/draw/canvas.h"
#include "view/ui/rect.h"

/* Where the parts of the screen that plays a recording go. In window units. */

enum { TRANSPORT_BUTTONS = 5 };

typedef struct {
    Rect match;     /* all that is left above the controls */
    Rect timeline;  /* a pointer may be anywhere in it, though the bar takes only its lower half */
    Rect legend;    /* its upper half */
    Rect transport; /* a row of TRANSPORT_BUTTONS */
    Rect back, clock, speed;
    Rect replay; /* empty where there is no room for it */
} WatchLayout;

/* All that is seen of a recording as it plays, but for the buttons. */

typedef struct {
    Context *context;
    Recording recording; /* owned */
    Recording incoming;  /* the next, so that one which fails to open disturbs nothing */
    Viewer viewer;
    bool paused;
    bool dragging;    /* a pointer holds the timeline, */
    double seek_time; /* and has asked for this time since the last frame; or it is less than 0 */
} WatchScreen;

/* Sets what the screen plays. It takes over a recording that was read from `path`,
   and leaves it all zeros. */
void watch_recording(WatchScreen *screen, Recording *recording, const char *path);

/* The same for a file, and for the current match from the point that had so many more after it. If
   they cannot be played, there is only a notice, and they return false. */
bool watch_file(WatchScreen *screen, const char *path);
bool watch_point(WatchScreen *screen, int later_points);

bool watch_is_playing(const WatchScreen *screen);

#endif

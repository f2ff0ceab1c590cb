/* Where to begin watching each point of a recording. Times are the match's. */
#ifndef PONG_APP_RECORDINGS_VIEWER_H
#define PONG_APP_RECORDINGS_VIEWER_H

#include "record/recording/playhead.h"
#include "record/recording/recording.h"
#include "view/audio/match_sounds.h"
#include "view/court/scene.h"

/* A recording that is seen and heard, at any rate and from any moment. Instant replay, the screen
   that plays saved matches, and --video all show its `scene`.

       viewer_start(&viewer, &recording, sound);
       viewer_seek(&viewer, 12.5);
       while (!viewer_is_at_end(&viewer))
           viewer_advance(&viewer, 1.0 / 60);

   Times are the match's, and `seconds` are the watcher's. A viewer is large, and needs no freeing.
   It borrows the recording, and the Sound, which may be NULL for silence. */

typedef struct {
    Playhead head;
    double remainder; /* the match's seconds into the coming tick */
    Scene scene;      /* its `since_end` counts on after the recording has ended */
    MatchSounds sounds;
} Viewer;

/* At the recording's beginning, at true speed. */
void viewer_start(Viewer *viewer, const Recording *recording, Sound *sound);

double viewer_time(const Viewer *viewer);
double viewer_first_time(const Viewer *viewer);
double viewer_last_time(const Viewer *viewer);
bool viewer_is_at_end(const Viewer *viewer);

/* Each of these is silent, and leaves the trails and effects that playing up to there would have.
   A time beyond either end goes to that end; a step, on or back, ends on a whole tick. */
void viewer_seek(Viewer *viewer, double time);
void viewer_step(Viewer *viewer, int ticks);
void viewer_set_rate(Viewer *viewer, double rate);

/* A seek to a clean court, with nothing left over from before. */
void viewer_cut_to(Viewer *viewer, double time);

void viewer_advance(Viewer *viewer, double seconds);

/* A moment before the point's serve. */
double chapter_start(const Recording *recording, int point);

/* The start of the next point after `time`, or else the end; and of the last one before it, or else
   the beginning. */
double chapter_after(const Recording *recording, double time);
double chapter_before(const Recording *recording, double time);

/* The point that is being played at `time`, or has just been scored. With none it is 0. */
int chapter_at(const Recording *recording, double time);

#endif

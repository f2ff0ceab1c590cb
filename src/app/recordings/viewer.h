/* Plays a recording's picture and sound, at any rate and from any moment. Instant replay, the
   screen that plays saved matches, and --video all draw its `scene`.

       viewer_start(&viewer, &recording, sound);
       viewer_seek(&viewer, 12.5);
       while (!viewer_is_at_end(&viewer))
           viewer_advance(&viewer, 1.0 / 60);

   A `time` is on the match's clock, and `seconds` are real time. A Viewer is large, and needs no
   freeing. It borrows the recording and the Sound, which may be NULL for silence. */
#ifndef PONG_APP_RECORDINGS_VIEWER_H
#define PONG_APP_RECORDINGS_VIEWER_H

#include "record/recording/playhead.h"
#include "record/recording/recording.h"
#include "view/audio/match_sounds.h"
#include "view/court/scene.h"

typedef struct {
    Playhead head;
    double remainder; /* match time since the last whole tick */
    Scene scene;      /* its `since_end` keeps counting after the recording ends */
    MatchSounds sounds;
} Viewer;

/* Starts at the beginning of the recording, at true speed. */
void viewer_start(Viewer *viewer, const Recording *recording, Sound *sound);

double viewer_time(const Viewer *viewer);
double viewer_first_time(const Viewer *viewer);
double viewer_last_time(const Viewer *viewer);
bool viewer_is_at_end(const Viewer *viewer);

/* These three make no sound, and leave the trails and effects that playing up to the new moment
   would have left. Times are clamped to the recording. A step always ends on a whole tick. */
void viewer_seek(Viewer *viewer, double time);
void viewer_step(Viewer *viewer, int ticks);
void viewer_set_rate(Viewer *viewer, double rate);

/* Seeks, but leaves no trails or effects on the court. */
void viewer_cut_to(Viewer *viewer, double time);

void viewer_advance(Viewer *viewer, double seconds);

/* Each point is a chapter, which starts just before the point's serve. */
double chapter_start(const Recording *recording, int point);

/* The start of the next chapter after `time`, or HUGE_VAL if there is none. */
double chapter_after(const Recording *recording, double time);
/* The start of the last chapter before `time`, or 0 if there is none. */
double chapter_before(const Recording *recording, double time);

/* The index of the point being played or just scored at `time`, or 0 if there are no points. */
int chapter_at(const Recording *recording, double time);

#endif

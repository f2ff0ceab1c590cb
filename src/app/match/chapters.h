/* Where to begin watching each point of a recording. Times are the match's. */
#ifndef PONG_APP_MATCH_CHAPTERS_H
#define PONG_APP_MATCH_CHAPTERS_H

#include "record/recording/recording.h"

/* A moment before the point's serve. */
double chapters_start(const Recording *recording, int point);

/* The start of the next point after `time`, or else the end; and of the last one before it, or else
   the beginning. */
double chapters_after(const Recording *recording, double time);
double chapters_before(const Recording *recording, double time);

/* The point that is being played at `time`, or has just been scored. With none it is 0. */
int chapters_at(const Recording *recording, double time);

#endif

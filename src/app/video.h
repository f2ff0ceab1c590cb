/* Headless runs that write what a window would have shown. They need no display. */
#ifndef PONG_APP_VIDEO_H
#define PONG_APP_VIDEO_H

#include "config/invocation.h"
#include "run/harness.h"
#include "record/recording/recording.h"

/* Plays a match into the --video. `session` gets it, and may then be read but not stepped. */
bool video_of_match(const Invocation *invocation, Harness *harness, Session *session, Error *error);

/* Writes the part that --from and --seconds choose as the --video, or else its last moment as the
   --screenshot. */
bool video_of_recording(const Options *options, const Recording *recording, Error *error);

#endif

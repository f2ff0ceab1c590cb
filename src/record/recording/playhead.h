/* A place in a recording. It gives observers what a Session gives them, without playing a match:

       playhead_seek(&head, &recording, tick);
       while (playhead_step(&head, &observer))
           draw(&head.picture);

   Every value that it gives is safe to draw, whatever the file holds. Of the events, there is no
   EVENT_INPUT, EVENT_CONTACT or EVENT_STALL, `match` is NULL, a hit has no `body`, and the world
   has only the players. Of a ball that bounces too often in a tick to follow, the middle legs are
   left out.

   It is large, borrows its recording, and needs no freeing. A copy goes on from the same place. */
#ifndef PONG_RECORD_RECORDING_PLAYHEAD_H
#define PONG_RECORD_RECORDING_PLAYHEAD_H

#include "record/recording/codec.h"
#include "record/recording/recording.h"

/* Makes the events of a tick, and its picture part of the way through, from what was stored. */

typedef struct {
    const Picture *before;
    const int *serials;     /* of its balls */
    const Decoder *decoder; /* which has just read the tick */
    const FrameSample *after;
} StoredTick;

typedef struct {
    const Recording *recording;
    Picture picture; /* the present: `picture.tick` ticks have been played */

    int64_t part_end; /* a tick */
    int serials[BALL_LIMIT];
    Decoder decoder;  /* it is one tick ahead, for previews, */
    FrameSample next; /* and this is what it shows */
} Playhead;

/* Goes to the moment when `tick` ticks had been played, or as near as the recording has. */
void playhead_seek(Playhead *head, const Recording *recording, int64_t tick);

bool playhead_is_at_end(const Playhead *head);

/* Plays one tick. `observer` may be NULL. False, with nothing played, at the end. */
bool playhead_step(Playhead *head, const Observer *observer);

/* Like session_preview: shows `observer`, which may be NULL, the first `seconds` of the coming
   tick, and gives the picture of that moment. The playhead stays where it is. */
void playhead_preview(const Playhead *head, double seconds, const Observer *observer,
                      Picture *picture);

#endif

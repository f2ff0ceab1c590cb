/* Plays a recording. It gives observers the events that a Session would, without simulating:

       playhead_seek(&head, &recording, tick);
       while (playhead_step(&head, &observer))
           draw(&head.picture);

   Every value is safe to draw, whatever the file holds. The events differ from a Session's: there
   is no EVENT_INPUT, EVENT_CONTACT or EVENT_STALL, `match` is NULL, a hit has no `body`, and the
   world has only the players. If a ball bounces very often in one tick, its middle legs are
   missing.

   A Playhead is large, borrows its recording, and needs no freeing. It may be copied. */
#ifndef PONG_RECORD_RECORDING_PLAYHEAD_H
#define PONG_RECORD_RECORDING_PLAYHEAD_H

#include "record/recording/codec.h"
#include "record/recording/recording.h"

typedef struct {
    const Recording *recording;
    Picture picture; /* the current picture, after `picture.tick` ticks */

    int64_t part_end; /* the tick at which the current part ends */
    int serials[BALL_LIMIT];
    Decoder decoder;  /* one tick ahead of `picture`, for previews */
    FrameSample next; /* the decoder's sample */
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

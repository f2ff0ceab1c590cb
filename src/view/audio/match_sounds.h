/* Gives each event of a match its sound. */
#ifndef PONG_VIEW_AUDIO_MATCH_SOUNDS_H
#define PONG_VIEW_AUDIO_MATCH_SOUNDS_H

#include "game/event.h"
#include "view/audio/sound.h"

typedef struct {
    Sound *sound; /* borrowed; NULL for silence */
    double heard; /* the match's time up to which bounces and goals have sounded */
} MatchSounds;

/* For whole ticks. */
Observer match_sounds_observer(MatchSounds *sounds);

/* For previews of the coming tick. A bounce or a goal sounds in the frame that first shows it, and
   not again; everything else waits for the whole tick. */
Observer match_sounds_preview_observer(MatchSounds *sounds);

#endif

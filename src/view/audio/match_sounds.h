/* Plays a sound for each event of a match. */
#ifndef PONG_VIEW_AUDIO_MATCH_SOUNDS_H
#define PONG_VIEW_AUDIO_MATCH_SOUNDS_H

#include "game/event.h"
#include "view/audio/sound.h"

typedef struct {
    Sound *sound; /* borrowed; NULL for silence */
    double heard; /* bounces and goals up to this match time have been played */
} MatchSounds;

/* The observer for whole ticks. */
Observer match_sounds_observer(MatchSounds *sounds);

/* The observer for previews of the coming tick. A bounce or a goal is played once, in the first
   frame that shows it. Every other sound waits for the whole tick. */
Observer match_sounds_preview_observer(MatchSounds *sounds);

#endif

/* Plays the synthesiser on SDL's audio device. Without one, the game is simply silent.

   Start with a Sound of all zeros. It must not move until sound_close, because the audio thread
   points into it. Call these functions from one thread only. */
#ifndef PONG_VIEW_AUDIO_SOUND_H
#define PONG_VIEW_AUDIO_SOUND_H

#include "view/audio/synth.h"

#include <SDL.h>

typedef struct {
    double volume; /* 0 to 1 */
    bool mute;
    bool arcade; /* square tones */
} SoundSettings;

typedef struct {
    SoundSettings settings;   /* the owner may change them at any time */
    bool tried;               /* to open a device, since there was last a reason to */
    double retry_gap;         /* seconds between tries since a device was lost, or 0 */
    double waited;            /* seconds since the last try, or the loss */
    SDL_AudioDeviceID device; /* 0 if there is none */
    Synth synth;              /* shared with the audio thread */
    uint32_t requested;       /* a bit for each sound asked for since sound_next_frame */
} Sound;

/* Call it once per frame. The device opens the first time that sound is not muted. */
void sound_next_frame(Sound *sound, double seconds);

/* For an audio device that comes or goes. Sound moves to whichever is there. */
void sound_event(Sound *sound, const SDL_AudioDeviceEvent *event);

void sound_close(Sound *sound);

/* `x` is where on the court it happened. */
void sound_play(Sound *sound, SoundId id, double x, int64_t rally);

#endif

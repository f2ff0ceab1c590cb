/* Plays the synthesiser on SDL's audio device. With no device, the game is silent.

   Start with a Sound of all zeros. It must not move in memory until sound_close, because the audio
   thread points into it. Call these functions from one thread only. */
#ifndef PONG_VIEW_AUDIO_SOUND_H
#define PONG_VIEW_AUDIO_SOUND_H

#include "view/audio/synth.h"

#include <SDL.h>

typedef struct {
    double volume; /* 0 to 1 */
    bool mute;
    bool arcade; /* square waves */
} SoundSettings;

typedef struct {
    SoundSettings settings; /* the owner may change them at any time */
    bool tried;       /* opening has been tried since the start, or since a device was added */
    double retry_gap; /* seconds between tries since a device was lost, or 0 */
    double waited;    /* seconds since the last try, or since the device was lost */
    SDL_AudioDeviceID device; /* 0 if there is none */
    Synth synth;              /* shared with the audio thread */
    uint32_t requested;       /* a bit for each sound asked for since sound_next_frame */
} Sound;

/* Call it once per frame. The device opens the first time that sound is not muted. */
void sound_next_frame(Sound *sound, double seconds);

/* Handles an audio device being added or removed, so that sound moves to one that works. */
void sound_event(Sound *sound, const SDL_AudioDeviceEvent *event);

void sound_close(Sound *sound);

/* Plays a sound, at most once per frame. `x` is its position on the court, for panning. For
   `rally`, see SoundRequest. */
void sound_play(Sound *sound, SoundId id, double x, int64_t rally);

#endif

/* The synthesiser: computes the samples of the game's sounds. It uses no audio device. Start with a
   Synth of all zeros. A frame here is one pair of left and right samples. */
#ifndef PONG_VIEW_AUDIO_SYNTH_H
#define PONG_VIEW_AUDIO_SYNTH_H

#include "physics/vec2.h"

#include <stdbool.h>
#include <stdint.h>

enum { SYNTH_RATE = 48000, VOICE_LIMIT = 32 };

typedef enum {
    SOUND_PADDLE,
    SOUND_WALL,
    SOUND_GOAL,
    SOUND_PICKUP,
    SOUND_FIRE,
    SOUND_STUN,
    SOUND_COUNTDOWN,
    SOUND_SERVE,
    SOUND_WIN,
    SOUND_MENU,
    SOUND_SWING,
    SOUND_CATCH,
    SOUND_LOCK,
    SOUND_SMASH,
    SOUND_BREAK,
    SOUND_KINDS
} SoundId;

typedef struct {
    SoundId id;
    double pan; /* 0 is left, 1 right */
    /* The rally's returns, which raise the pitch of a bounce; for Smash's sounds, its smashes. */
    int64_t rally;
    double volume; /* 0 to 1 */
    bool arcade;
} SoundRequest;

typedef struct {
    int64_t start, length; /* in frames; a length of 0 is a free voice */
    double hertz, slide;   /* the pitch ends at hertz × slide */
    Vec2 phase;            /* a unit vector, which turns once in each cycle */
    Vec2 step, bend;       /* how far `phase` turns in the next frame, and how far `step` does */
    double left, right;    /* gains */
    bool arcade;
    uint32_t noise;  /* the state of the noise generator, or 0 for a tone */
    double level[2]; /* the outputs of the noise's two low-pass filters, which cut off at `hertz` */
} Voice;

typedef struct {
    int64_t frame;                    /* the next to be rendered */
    int64_t quiet_until[SOUND_KINDS]; /* the frame from which each sound may repeat */
    Voice voices[VOICE_LIMIT];
} Synth;

/* Starts a sound, unless the same one began only a moment ago. */
void synth_play(Synth *synth, SoundRequest request);

/* Writes `frames` pairs of left and right samples. */
void synth_render(Synth *synth, int16_t *samples, int frames);

#endif

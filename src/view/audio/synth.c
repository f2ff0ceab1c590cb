#include "view/audio/synth.h"

#include "view/smash_intensity.h"

enum { NOTE_LIMIT = 4, OCTAVE_RALLY = 24 };

/* Every note fades in and out over this many frames at least, so that none starts with a click. */
static const double RAMP = 0.003 * SYNTH_RATE;

/* A sound repeats at most every REPEAT_SECONDS, and is softer if it comes within CROWDED_SECONDS of
   that limit. Thousands of bounces a second then make a quiet patter. */
static const double REPEAT_SECONDS = 0.09;
static const double CROWDED_SECONDS = 0.04;
static const double CROWDED_GAIN = 0.35;

static const double SMASH_OCTAVES = 2;

/* An extra voice that starts with the sound. All zeros means none. */
typedef struct {
    double hertz, slide, seconds, gain;
} Layer;

typedef struct {
    double hertz[NOTE_LIMIT]; /* the notes, played in turn; 0 ends the list */
    double gap, seconds;      /* the time from one note to the next, and each note's length */
    double slide, gain;
    bool rises;   /* the pitch rises as the rally goes on */
    double delay; /* seconds before its first note */
    /* Each smash raises the pitch, and makes the thump and the hiss louder and longer. */
    bool follows_smashes;
    Layer thump; /* a low tone under the notes */
    Layer hiss;  /* noise */
} SoundPatch;

static const SoundPatch PATCHES[SOUND_KINDS] = {
    [SOUND_PADDLE] = {{392}, 0, 0.14, 0.97, 0.55, .rises = true},
    [SOUND_WALL] = {{220}, 0, 0.09, 0.92, 0.40, .rises = true},
    [SOUND_GOAL] = {{330, 247, 165},
                    0.07,
                    0.34,
                    0.96,
                    0.3,
                    .thump = {110, 0.3, 0.6, 0.4},
                    .hiss = {1300, 0.15, 0.9, 0.2}},
    [SOUND_PICKUP] = {{659, 880, 1319}, 0.05, 0.16, 1, .gain = 0.25},
    [SOUND_FIRE] = {{1200}, 0, 0.14, 0.35, .gain = 0.22},
    [SOUND_STUN] = {{140, 132}, 0.02, 0.30, 0.7, .gain = 0.35},
    [SOUND_COUNTDOWN] = {{523}, 0, 0.09, 1, .gain = 0.22},
    [SOUND_SERVE] = {{784}, 0, 0.16, 1, .gain = 0.25},
    [SOUND_WIN] = {{523, 659, 784, 1047}, 0.13, 0.60, 1, 0.28, .delay = 0.3}, /* after SOUND_GOAL */
    [SOUND_MENU] = {{660}, 0, 0.05, 1, .gain = 0.14},
    [SOUND_BREAK] = {{1047, 1397, 880}, 0.03, 0.1, 0.9, 0.14, .hiss = {1300, 0.3, 0.2, 0.16}},
    [SOUND_SWING] = {.hiss = {350, 4, 0.16, 0.25}},
    [SOUND_CATCH] = {{196, 294},
                     0,
                     0.34,
                     1.25,
                     0.14,
                     .follows_smashes = true,
                     .thump = {130, 0.25, 0.22, 0.5},
                     .hiss = {1200, 0.2, 0.06, 0.2}},
    [SOUND_LOCK] = {{440, 587}, 0.045, 0.09, 1, 0.26, .follows_smashes = true},
    [SOUND_SMASH] = {{330, 495},
                     0,
                     0.3,
                     0.45,
                     0.2,
                     .follows_smashes = true,
                     .thump = {120, 0.25, 0.35, 0.36},
                     .hiss = {1500, 0.1, 0.4, 0.22}},
};

/* The arcade machine had only these three sounds. The others come from PATCHES. */
static const SoundPatch ARCADE_PATCHES[SOUND_KINDS] = {
    [SOUND_PADDLE] = {{490}, 0, 0.05, 1, .gain = 0.35},
    [SOUND_WALL] = {{246}, 0, 0.04, 1, .gain = 0.35},
    [SOUND_GOAL] = {{246}, 0, 0.24, 1, .gain = 0.35},
};

static int64_t frames_in(double seconds) {
    return (int64_t)(seconds * SYNTH_RATE);
}

/* The pitch at which a voice starts, in radians per frame. */
static double first_step(const Voice *voice) {
    return voice->hertz * (2 * PI / SYNTH_RATE);
}

/* If no voice is free, the note is dropped: cutting another note short would click. */
static void start_voice(Synth *synth, Voice voice) {
    if (voice.length == 0)
        return;
    voice.phase = vec2(1, 0);
    voice.step = trig_direction(first_step(&voice));
    voice.bend = trig_direction(first_step(&voice) * (voice.slide - 1) / (double)voice.length);
    for (int i = 0; i < VOICE_LIMIT; i++) {
        if (synth->voices[i].length == 0) {
            synth->voices[i] = voice;
            return;
        }
    }
}

static double pitch_of(const SoundPatch *patch, int64_t rally) {
    if (patch->follows_smashes)
        return pow(2, SMASH_OCTAVES * smash_intensity(rally));
    return patch->rises ? pow(2, real_min((double)rally, OCTAVE_RALLY) / OCTAVE_RALLY) : 1;
}

/* `gains.x` is for the left channel and `gains.y` for the right. */
static Voice layer_voice(const Synth *synth, Layer layer, Vec2 gains, double boost) {
    return (Voice){.start = synth->frame,
                   .length = frames_in(layer.seconds * boost),
                   .hertz = layer.hertz,
                   .slide = layer.slide,
                   .left = gains.x * layer.gain * boost,
                   .right = gains.y * layer.gain * boost};
}

static void start_layers(Synth *synth, const SoundPatch *patch, int64_t rally, Vec2 gains) {
    const double boost = patch->follows_smashes ? 1 + smash_intensity(rally) : 1;
    Voice hiss = layer_voice(synth, patch->hiss, gains, boost);
    hiss.noise = (uint32_t)synth->frame | 1;
    start_voice(synth, hiss);
    start_voice(synth, layer_voice(synth, patch->thump, gains, boost));
}

void synth_play(Synth *synth, SoundRequest request) {
    int64_t *quiet_until = &synth->quiet_until[request.id];
    if (synth->frame < *quiet_until)
        return;
    const bool crowded =
        *quiet_until > 0 && synth->frame < *quiet_until + frames_in(CROWDED_SECONDS);
    *quiet_until = synth->frame + frames_in(REPEAT_SECONDS);

    const SoundPatch *arcade = &ARCADE_PATCHES[request.id];
    const SoundPatch *patch =
        request.arcade && arcade->hertz[0] > 0 ? arcade : &PATCHES[request.id];
    const double pitch = pitch_of(patch, request.rally);
    const double volume = request.volume * (crowded ? CROWDED_GAIN : 1);
    const double gain = patch->gain * volume;
    const Vec2 pan = trig_direction((0.12 + 0.76 * real_clamp(request.pan, 0, 1)) * PI / 2);
    for (int i = 0; i < NOTE_LIMIT && patch->hertz[i] > 0; i++)
        start_voice(synth, (Voice){.start = synth->frame + frames_in(patch->delay + i * patch->gap),
                                   .length = frames_in(patch->seconds),
                                   .hertz = patch->hertz[i] * pitch,
                                   .slide = patch->slide,
                                   .left = gain * pan.x,
                                   .right = gain * pan.y,
                                   .arcade = request.arcade});
    start_layers(synth, patch, request.rally, vec2_scale(pan, volume));
}

/* Low-passed noise, scaled to be about as loud as a tone at any cutoff. `step` is the cutoff in
   radians per frame. */
static double next_noise(Voice *voice, double step) {
    voice->noise ^= voice->noise << 13;
    voice->noise ^= voice->noise >> 17;
    voice->noise ^= voice->noise << 5;
    voice->level[0] += step * (2.0 * voice->noise / UINT32_MAX - 1 - voice->level[0]);
    voice->level[1] += step * (voice->level[0] - voice->level[1]);
    return 2 * voice->level[1] / sqrt(step);
}

static double next_sample(Voice *voice, int64_t age) {
    const double done = (double)age / (double)voice->length;
    const double ramp =
        real_min(1, real_min((double)age, (double)(voice->length - age)) * (1 / RAMP));
    const double left = 1 - done;
    if (voice->noise)
        return ramp * left * left *
               next_noise(voice, first_step(voice) * (1 + (voice->slide - 1) * done));
    const Vec2 phase = voice->phase; /* turning a vector is much quicker than finding a sine */
    voice->phase = vec2_rotate(phase, voice->step);
    voice->step = vec2_rotate(voice->step, voice->bend);
    if (voice->arcade) /* a square wave with softened edges */
        return ramp * 0.6 * real_clamp(4 * phase.y, -1, 1);
    return ramp * left * left * phase.y *
           (0.8 + 0.5 * left * phase.x); /* the overtone fades first */
}

/* Compresses any sum of voices smoothly into 16 bits. */
static int16_t soft_clip(double sample) {
    return (int16_t)(32000 * sample / sqrt(1 + sample * sample));
}

void synth_render(Synth *synth, int16_t *samples, int frames) {
    const int64_t end = synth->frame + frames;
    int busy = 0; /* voices from this index on are free and are skipped */
    for (int i = 0; i < VOICE_LIMIT; i++)
        busy = synth->voices[i].length > 0 ? i + 1 : busy;
    for (; synth->frame < end; synth->frame++) {
        Vec2 sum = {0, 0};
        for (Voice *voice = synth->voices; voice < synth->voices + busy; voice++) {
            const int64_t age = synth->frame - voice->start;
            if (age >= voice->length)
                voice->length = 0;
            else if (age >= 0)
                sum = vec2_step(sum, vec2(voice->left, voice->right), next_sample(voice, age));
        }
        *samples++ = (int16_t)(busy ? soft_clip(sum.x) : 0);
        *samples++ = (int16_t)(busy ? soft_clip(sum.y) : 0);
    }
}

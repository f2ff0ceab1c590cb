#include "view/sound.h"

enum { BUFFER_FRAMES = 1024, CHANNELS = 2 };

static void SDLCALL fill(void *context, Uint8 *stream, int size) {
    synth_render(context, (int16_t *)(void *)stream, size / (CHANNELS * (int)sizeof(int16_t)));
}

void sound_next_frame(Sound *sound) {
    sound->struck = 0;
    if (sound->tried || sound->options->mute)
        return;
    const SDL_AudioSpec spec = {.freq = SYNTH_RATE,
                                .format = AUDIO_S16SYS,
                                .channels = CHANNELS,
                                .samples = BUFFER_FRAMES,
                                .callback = fill,
                                .userdata = &sound->synth};
    sound->tried = true;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        sound->device = SDL_OpenAudioDevice(NULL, 0, &spec, NULL, 0);
    if (sound->device)
        SDL_PauseAudioDevice(sound->device, 0);
}

void sound_close(Sound *sound) {
    if (sound->device)
        SDL_CloseAudioDevice(sound->device);
    sound->device = 0;
}

void sound_play(Sound *sound, SoundId id, double x, int64_t rally) {
    const Options *options = sound->options;
    if (!sound->device || options->mute || (sound->struck >> id & 1))
        return;
    sound->struck |= 1U << id;
    const double loudness = options->volume / 100; /* squared below, as the ear hears it */
    SDL_LockAudioDevice(sound->device);
    synth_strike(&sound->synth, (Strike){id, x / COURT_WIDTH, rally, loudness * loudness * 1.5,
                                         options->theme == THEME_1972});
    SDL_UnlockAudioDevice(sound->device);
}

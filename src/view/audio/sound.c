#include "view/audio/sound.h"

#include "game/court.h"

enum { BUFFER_FRAMES = 1024, CHANNELS = 2 };

/* SDL sends no event when a sound server restarts. So after losing the device we try to reopen it,
   at doubling intervals. */
static const double FIRST_RETRY = 0.5; /* seconds */
static const double LONGEST_RETRY = 16;

static void SDLCALL audio_callback(void *context, Uint8 *stream, int size) {
    synth_render(context, (int16_t *)(void *)stream, size / (CHANNELS * (int)sizeof(int16_t)));
}

static void open_device(Sound *sound) {
    const SDL_AudioSpec spec = {.freq = SYNTH_RATE,
                                .format = AUDIO_S16SYS,
                                .channels = CHANNELS,
                                .samples = BUFFER_FRAMES,
                                .callback = audio_callback,
                                .userdata = &sound->synth};
    if (SDL_WasInit(SDL_INIT_AUDIO) || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        sound->device = SDL_OpenAudioDevice(NULL, 0, &spec, NULL, 0);
    if (sound->device)
        SDL_PauseAudioDevice(sound->device, 0);
}

void sound_next_frame(Sound *sound, double seconds) {
    sound->requested = 0;
    sound->waited += seconds;
    const bool due = !sound->tried || (sound->retry_gap > 0 && sound->waited >= sound->retry_gap);
    if (sound->device || sound->settings.mute || !due)
        return;
    sound->tried = true;
    sound->waited = 0;
    sound->retry_gap = real_min(2 * sound->retry_gap, LONGEST_RETRY);
    open_device(sound);
}

void sound_event(Sound *sound, const SDL_AudioDeviceEvent *event) {
    if (event->iscapture)
        return;
    if (event->type == SDL_AUDIODEVICEADDED && !sound->device) {
        sound->tried = false;
    } else if (event->type == SDL_AUDIODEVICEREMOVED && event->which == sound->device) {
        sound_close(sound);
        sound->retry_gap = FIRST_RETRY;
        sound->waited = 0;
    }
}

void sound_close(Sound *sound) {
    if (sound->device)
        SDL_CloseAudioDevice(sound->device);
    sound->device = 0;
}

void sound_play(Sound *sound, SoundId id, double x, int64_t rally) {
    if (!sound->device || sound->settings.mute || (sound->requested >> id & 1))
        return;
    sound->requested |= 1U << id;
    /* squared below, because hearing is not linear */
    const double loudness = sound->settings.volume;
    SDL_LockAudioDevice(sound->device);
    synth_play(&sound->synth, (SoundRequest){id, x / COURT_WIDTH, rally, loudness * loudness * 1.5,
                                             sound->settings.arcade});
    SDL_UnlockAudioDevice(sound->device);
}

/* Sound on its way out through SDL. tests/view checks the waveforms themselves. */
#include "rig.h"

const char RIG_NAME[] = "audio";

static const double PATIENCE = 60; /* seconds; only a broken device takes this long */

typedef struct {
    double left, right; /* the peak of each channel */
} Peaks;

static int64_t frames_rendered(const App *app) {
    SDL_LockAudioDevice(app->sound.device);
    const int64_t frames = app->sound.synth.frame;
    SDL_UnlockAudioDevice(app->sound.device);
    return frames;
}

/* Captures one hit on the left paddle with SDL's disk driver. */
static Peaks capture(const char *flags) {
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", rig_file("raw"), 1);
    const App *app = rig_open(flags);
    assert_int_not_equal(app->sound.device, 0);
    rig_run(0.2);
    const int64_t enough = frames_rendered(app) + SYNTH_RATE / 4;
    const double deadline = os_steady_clock() + PATIENCE;
    while (frames_rendered(app) < enough) {
        assert_true(os_steady_clock() < deadline);
        SDL_Delay(10);
    }
    rig_close();

    Peaks peaks = {0, 0};
    int16_t frame[2];
    FILE *file = fopen(rig_file("raw"), "rb");
    assert_non_null(file);
    while (fread(frame, sizeof frame, 1, file) == 1)
        peaks = (Peaks){fmax(peaks.left, frame[0]), fmax(peaks.right, frame[1])};
    assert_int_equal(fclose(file), 0);
    return peaks;
}

static void a_hit_reaches_the_device_on_its_own_side_at_the_chosen_volume(void **state) {
    (void)state;
    const Peaks loud = capture("--play --ball 120,450,-1,0");
    assert_true(loud.left > 5000 && loud.left > 3 * loud.right && loud.right > 0);
    assert_between(capture("--play --ball 120,450,-1,0 --volume 30").left, 500, loud.left / 3);
    assert_near(capture("--play --ball 120,450,-1,0 --volume 0").left, 0, 0);
}

static void mute_silences_it_and_can_be_undone(void **state) {
    (void)state;
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    const App *app = rig_open("--play --mute --ball 120,450,-1,0");
    rig_run(0.2);
    assert_int_equal(app->sound.device, 0);
    rig_tap(SDL_SCANCODE_M);
    assert_int_not_equal(app->sound.device, 0);
    rig_tap(SDL_SCANCODE_M);
    rig_run(2);
    assert_int_equal(rig_match()->stats.paddle_hits, 2);
    assert_int_equal(app->sound.synth.quiet_until[SOUND_PADDLE], 0);
}

static void no_device_means_silence_and_no_error(void **state) {
    (void)state;
    SDL_setenv("SDL_AUDIODRIVER", "no-such-driver", 1);
    const App *app = rig_open("--play --ball 120,450,-1,0");
    rig_run(0.2);
    assert_int_equal(app->sound.device, 0);
    assert_int_equal(rig_match()->stats.paddle_hits, 1);
    assert_string_equal(app->notice.text, "");
}

static void announce(SDL_EventType type, Uint32 which) {
    SDL_Event event = {.adevice = {.type = type, .which = which}};
    assert_int_equal(SDL_PushEvent(&event), 1);
    rig_run(FRAME);
}

/* The disk driver has a device only while its file can be opened. */
static void set_device_present(bool present) {
    SDL_setenv("SDL_DISKAUDIOFILE", present ? rig_file("raw") : "no-such-folder/sound.raw", 1);
}

static void sound_returns_with_a_device_whether_or_not_it_is_announced(void **state) {
    (void)state;
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    set_device_present(true);
    const App *app = rig_open("--play -s 1");
    for (int announced = 0; announced <= 1; announced++) {
        set_device_present(false);
        announce(SDL_AUDIODEVICEREMOVED, app->sound.device);
        rig_run(1);
        assert_int_equal(app->sound.device, 0);
        set_device_present(true);
        if (announced)
            announce(SDL_AUDIODEVICEADDED, 0);
        else
            rig_run(1);
        assert_int_equal(SDL_GetAudioDeviceStatus(app->sound.device), SDL_AUDIO_PLAYING);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_hit_reaches_the_device_on_its_own_side_at_the_chosen_volume),
        rig_test(mute_silences_it_and_can_be_undone),
        rig_test(no_device_means_silence_and_no_error),
        rig_test(sound_returns_with_a_device_whether_or_not_it_is_announced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The waveforms. */
#include "support/test.h"
#include "view/audio/synth.h"

#include <math.h>
#include <stdlib.h>

enum { FRAMES = 2 * SYNTH_RATE, BUFFER = 1000 };

static int16_t samples[FRAMES][2];

typedef struct {
    double peak, level; /* of the left channel; level is the root mean square */
    double right_peak;
    double jump;    /* the largest step from one sample to the next */
    double seconds; /* until the last sound */
    double hertz;
} Wave;

static Wave measure(void) {
    Wave wave = {0};
    int rises = 0;
    int first = 0;
    int last = 0;
    bool below = false;
    for (int i = 0; i < FRAMES; i++) {
        const int now = samples[i][0];
        const int before = i > 0 ? samples[i - 1][0] : 0;
        wave.peak = fmax(wave.peak, abs(now));
        wave.right_peak = fmax(wave.right_peak, abs(samples[i][1]));
        wave.level += (double)now * now / FRAMES;
        wave.jump = fmax(wave.jump, abs(now - before));
        wave.seconds = now != 0 ? (double)i / SYNTH_RATE : wave.seconds;
        if (below && now > 0) {
            first = rises++ == 0 ? i : first;
            last = i;
        }
        below = now < 0 || (below && now == 0);
    }
    wave.level = sqrt(wave.level);
    wave.hertz = last > first ? (rises - 1.0) * SYNTH_RATE / (last - first) : 0;
    return wave;
}

static Wave hear(SoundRequest request) {
    Synth synth = {0};
    synth_play(&synth, request);
    synth_render(&synth, samples[0], FRAMES);
    return measure();
}

static void every_sound_is_audible_short_and_free_of_clicks(void **state) {
    (void)state;
    for (int arcade = 0; arcade <= 1; arcade++) {
        for (int id = 0; id < SOUND_KINDS; id++) {
            const Wave wave = hear((SoundRequest){(SoundId)id, 0.5, 0, 1, arcade});
            assert_between(wave.peak, 1500, 20000);
            assert_between(wave.seconds, 0.03, 1.5);
            /* A click is a step as large as the sound itself. */
            assert_between(wave.jump / wave.peak, 0, arcade ? 0.7 : 0.25);
            for (int i = 0; i < 4; i++) { /* it fades in and out */
                assert_between(abs(samples[i][0]), 0, wave.peak / 25);
                assert_between(abs(samples[lround(wave.seconds * SYNTH_RATE) - i][0]), 0,
                               wave.peak / 25);
            }
        }
    }
}

static void the_arcade_theme_has_the_machines_three_tones(void **state) {
    (void)state;
    assert_near(hear((SoundRequest){SOUND_PADDLE, 0.5, 9, 1, true}).hertz, 490, 2);
    assert_near(hear((SoundRequest){SOUND_WALL, 0.5, 9, 1, true}).hertz, 246, 2);
    const Wave point = hear((SoundRequest){SOUND_GOAL, 0.5, 9, 1, true});
    assert_near(point.hertz, 246, 1);
    assert_near(point.seconds, 0.24, 0.001);
}

static void the_pitch_rises_with_the_rally_by_at_most_an_octave(void **state) {
    (void)state;
    const double first = hear((SoundRequest){SOUND_PADDLE, 0.5, 0, 1, false}).hertz;
    assert_near(hear((SoundRequest){SOUND_PADDLE, 0.5, 12, 1, false}).hertz / first, sqrt(2), 0.03);
    assert_near(hear((SoundRequest){SOUND_PADDLE, 0.5, 1000000, 1, false}).hertz / first, 2, 0.03);
}

static void each_smash_sounds_higher_and_louder_than_the_last(void **state) {
    (void)state;
    for (int smashes = 1; smashes < 20; smashes++) {
        const Wave lock = hear((SoundRequest){SOUND_LOCK, 0.5, smashes, 1, false});
        const Wave smash = hear((SoundRequest){SOUND_SMASH, 0.5, smashes, 1, false});
        assert_true(hear((SoundRequest){SOUND_LOCK, 0.5, smashes + 1, 1, false}).hertz >
                    lock.hertz);
        assert_true(hear((SoundRequest){SOUND_SMASH, 0.5, smashes + 1, 1, false}).level >
                    smash.level);
    }
}

static void sounds_come_from_where_they_happen(void **state) {
    (void)state;
    const Wave left = hear((SoundRequest){SOUND_WALL, 0, 0, 1, false});
    const Wave middle = hear((SoundRequest){SOUND_WALL, 0.5, 0, 1, false});
    const Wave right = hear((SoundRequest){SOUND_WALL, 1, 0, 1, false});
    assert_true(left.peak > 3 * left.right_peak);
    assert_near(middle.peak, middle.right_peak, 1);
    assert_true(right.right_peak > 3 * right.peak);
}

static void thousands_of_bounces_a_second_are_no_louder_than_one(void **state) {
    (void)state;
    const Wave one = hear((SoundRequest){SOUND_PADDLE, 0.5, 100, 1, false});
    Synth synth = {0};
    for (int frame = 0; frame < FRAMES; frame += BUFFER) {
        for (int i = 0; i < 100; i++)
            synth_play(&synth,
                       (SoundRequest){i % 2 ? SOUND_PADDLE : SOUND_WALL, 0.5, 100, 1, false});
        synth_render(&synth, samples[frame], BUFFER);
    }
    for (int i = 0; i < SYNTH_RATE / 5; i++) /* the first pair comes at full strength */
        samples[i][0] = 0;
    const Wave many = measure();
    assert_between(many.peak, 1000, one.peak);
    assert_between(many.level, 100, one.peak / 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sound_is_audible_short_and_free_of_clicks),
        cmocka_unit_test(the_arcade_theme_has_the_machines_three_tones),
        cmocka_unit_test(the_pitch_rises_with_the_rally_by_at_most_an_octave),
        cmocka_unit_test(each_smash_sounds_higher_and_louder_than_the_last),
        cmocka_unit_test(sounds_come_from_where_they_happen),
        cmocka_unit_test(thousands_of_bounces_a_second_are_no_louder_than_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The screen stays within WCAG 2.3.1, by a meter that is first tried on clips whose answers are
   known. --all adds the slow cases. tests/flashes/sweep.py has many more, of play at true speed. */
#include "rig.h"

#include "support/flash_meter.h"
#include "support/game.h"

#include <string.h>

const char RIG_NAME[] = "flashes";

enum { CLIP_WIDTH = 36, CLIP_HEIGHT = 18, WIDTH = 320, HEIGHT = 180 };

#define STROBE "box at 450 450 size 600 120 spin 720\n"
#define CELL "ball radius 40\nwall 535 300 1065 300 1065 600 535 600 535 300\n"
#define SMASH "--rules smash --p1 hard --p2 hard"

/* Three seconds in which a patch goes from one colour to the other and back, every `period` frames.
   A ninth is 12 by 6 pixels. */
typedef struct {
    uint32_t from, to;
    int period;
    SDL_Rect patch;
    bool fades; /* between greys, a little in each frame */
} Clip;

static uint32_t color_at(const Clip *clip, int frame) {
    const int phase = frame % clip->period;
    if (!clip->fades)
        return 2 * phase < clip->period ? clip->from : clip->to;
    const uint32_t step = (uint32_t)SDL_min(phase, clip->period - phase);
    return clip->from + (clip->to - clip->from) / (uint32_t)(clip->period / 2) * step;
}

static FlashShares measure_clip(Clip clip) {
    FlashMeter *meter = flash_meter_open(CLIP_WIDTH, CLIP_HEIGHT);
    for (int frame = 0; frame < 3 * FLASH_METER_RATE; frame++) {
        uint32_t pixels[CLIP_HEIGHT * CLIP_WIDTH];
        for (int i = 0; i < CLIP_HEIGHT * CLIP_WIDTH; i++) {
            const SDL_Point at = {i % CLIP_WIDTH, i / CLIP_WIDTH};
            pixels[i] = SDL_PointInRect(&at, &clip.patch) ? color_at(&clip, frame) : 0;
        }
        flash_meter_add(meter, pixels);
    }
    return flash_meter_close(meter);
}

static void the_meter_gives_the_known_answers(void **state) {
    const SDL_Rect all = {0, 0, CLIP_WIDTH, CLIP_HEIGHT};
    const struct {
        Clip clip;
        FlashShares shares;
    } cases[] = {
        {{0, 0xFFFFFF, 20, all, false}, {0, 0}},            /* three a second */
        {{0, 0xFFFFFF, 18, all, false}, {1, 0}},            /* just over */
        {{0, 0xFFFFFF, 2, {9, 4, 6, 3}, false}, {0.25, 0}}, /* across four fixed ninths */
        {{0, 0xFFFFFF, 2, {0, 17, 36, 1}, false}, {1 / 6.0, 0}},
        {{0, 0x585858, 2, all, false}, {0, 0}},         /* a luminance of 0.098 */
        {{0, 0x5A5A5A, 2, all, false}, {1, 0}},         /* of 0.102 */
        {{0xE8E8E8, 0xFFFFFF, 2, all, false}, {0, 0}},  /* the darker is 0.807 */
        {{0xE6E6E6, 0xFFFFFF, 2, all, false}, {1, 0}},  /* it is 0.791 */
        {{0, 0x606060, 16, all, true}, {1, 0}},         /* no one step is a tenth */
        {{0xFF0000, 0x7F7F7F, 10, all, false}, {0, 1}}, /* the same luminance */
        {{0xFF0000, 0x7F7F7F, 20, all, false}, {0, 0}},
        {{0xFF8080, 0xA5A5A5, 10, all, false}, {0, 0}}, /* a red that is not saturated */
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const FlashShares shares = measure_clip(cases[i].clip);
        if (shares.general != cases[i].shares.general || shares.red != cases[i].shares.red)
            fail_msg("clip %d gives %g and %g", (int)i, shares.general, shares.red);
    }
}

/* Plays on, and holds what the window shows to the standard. */
static void assert_calm(const char *what, double seconds) {
    static uint32_t pixels[WIDTH * HEIGHT];
    FlashMeter *meter = flash_meter_open(WIDTH, HEIGHT);
    for (int frame = 0; frame < seconds * FLASH_METER_RATE; frame++) {
        frame_advance(rig_app(), FRAME);
        app_draw(rig_app());
        assert_int_equal(SDL_RenderReadPixels(rig_app()->window.renderer, NULL,
                                              SDL_PIXELFORMAT_ARGB8888, pixels, 4 * WIDTH),
                         0);
        flash_meter_add(meter, pixels);
    }
    const FlashShares shares = flash_meter_close(meter);
    print_message("general %.2f, red %.2f: %s\n", shares.general, shares.red, what);
    assert_between(shares.general, 0, FLASH_METER_LIMIT);
    assert_between(shares.red, 0, FLASH_METER_LIMIT);
}

static App *open_in(const char *arena, const char *flags) {
    char line[400];
    rig_write("arena", arena);
    (void)snprintf(line, sizeof line, "--arena %s %s", rig_file("arena"), flags);
    return rig_open(line);
}

static void fast_shapes_do_not_flash_in_play(void **state) {
    (void)state;
    open_in(STROBE, "--play --reduced-motion");
    assert_calm("a spinner", 1.2);
    open_in("box at 600 450 size 900 600\nbox at 300 450 size 200 500 slide 600 0 every 0.3 "
            "bounce 0.5\nserve at 1400 100\n",
            "--play --theme 1972");
    assert_calm("a slider over white", 1.2);
    open_in(CELL, "--play --ball 600,450,3,1 -s 2e4");
    assert_calm("a large ball in a cell", 1.2);
    rig_open("--play --arena beach --p1 patrol --p2 patrol --paddle-size 256 --paddle-speed 6000");
    assert_calm("runners", 1.5);
}

static void nor_on_the_title_or_from_the_workshop(void **state) {
    Error error;
    (void)state;
    open_in("box at 500 450 size 800 120 spin 720\nserve at 1400 100\n", "");
    assert_calm("the title", 1.2);
    rig_press("Workshop", 0);
    assert_true(editor_open(&rig_app()->workshop.editor, STROBE, strlen(STROBE), &error));
    assert_calm("the workshop", 1.2);
    rig_press("Play", 0);
    rig_wait_for_gate();
    assert_calm("its match", 1.2);
}

/* Plays the open match out, and watches it from its start at four times its speed. */
static void watch_hurriedly(void) {
    rig_finish();
    rig_choose("Points");
    rig_tap(SDL_SCANCODE_HOME);
    rig_tap(SDL_SCANCODE_UP);
    rig_tap(SDL_SCANCODE_UP);
    assert_near(rig_watch()->viewer.scene.rate, 4, 0);
}

static void nor_in_a_recording_at_speed(void **state) {
    (void)state;
    const App *app = open_in("box at 450 450 size 600 120 spin 170\n",
                             "--play --p1 easy --p2 easy --points 3 --replays=off");
    assert_true(idset_is_empty(&app->current.playback.scene.flicker.dim_movers));
    watch_hurriedly();
    assert_calm("a slow spinner, four times as fast", 1.2);
}

static void nor_in_any_kind_of_match_at_speed(void **state) {
    static const char *const matches[] = {
        "--arena furnace " SMASH, "--arena rampart --theme 1972 " SMASH,
        "--arena beach --p1 hard --p2 hard", "--arena sluice --p1 hard --p2 hard",
        "--arena party --p1 hard --p2 hard"};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(matches); i++) {
        char flags[200];
        (void)snprintf(flags, sizeof flags, "--play --points 3 --replays=off %s", matches[i]);
        rig_open(flags);
        watch_hurriedly();
        assert_calm(matches[i], 8);
    }
}

static void nor_under_the_debug_overlay(void **state) {
    (void)state;
    char arms[1024] = "serve at 1400 100\n";
    for (int i = 0; i < SPINNER_LIMIT; i++)
        (void)snprintf(arms + strlen(arms), sizeof arms - strlen(arms),
                       "box at 600 450 size 800 12 angle %d spin 500\n", 11 * i);
    open_in(arms, "--play --debug");
    assert_calm("spinners", 2);
    for (int i = 0; i < 2; i++) {
        open_in(CELL, i == 0 ? "--play --debug --ball 600,450,3,1 -s 2.9e4"
                             : "--play --debug --ball 600,450,3,1 -s 1e6");
        assert_calm("a ball in a cell", 2);
    }
}

static void a_dim_spinner_and_the_area_that_it_sweeps_can_be_seen(void **state) {
    (void)state;
    const App *app = open_in("box at 450 450 size 600 120 spin 400\n", "--play");
    rig_run(FRAME);
    assert_false(idset_is_empty(&app->current.playback.scene.flicker.dim_movers));
    const double blade = rig_brightness((Bounds){{550, 450}, {600, 480}});
    const double area = rig_brightness((Bounds){{430, 200}, {470, 250}});
    const double floor = rig_brightness((Bounds){{430, 60}, {470, 110}});
    assert_true(blade > area + 30);
    assert_true(area > floor + 15);
}

static bool has_dim_movers(const char *text) {
    static Arena arena;
    Error error;
    assert_true(game_parse_arena(text, &arena, &error));
    const Flicker flicker = flicker_of_arena(&arena, 1);
    return !idset_is_empty(&flicker.dim_movers);
}

static void movers_that_do_not_flash_stay_bright(void **state) {
    (void)state;
    for (int i = 0; i < 2; i++) {
        const App *app = rig_open(i == 0 ? "--play --arena windmill" : "--play --arena sluice");
        assert_true(idset_is_empty(&app->current.playback.scene.flicker.dim_movers));
    }
    assert_false(has_dim_movers("box at 400 450 size 100 16 spin 720\n"));
    assert_false(has_dim_movers("box at 400 450 size 600 16 spin 300\n"));
    assert_false(has_dim_movers("box at 400 450 size 500 60 spin 60\n"
                                "box at 400 450 size 500 60 spin 60 angle 90\n"));
    assert_false(has_dim_movers("box at 400 200 size 200 200 slide 0 500 every 4 bounce 1.5\n"));
    assert_true(has_dim_movers("box at 400 450 size 500 60 spin 60\n"
                               "box at 400 450 size 500 60 spin 60 angle 30\n"));
}

int main(int argc, char **argv) {
    const struct CMUnitTest quick[] = {
        cmocka_unit_test(the_meter_gives_the_known_answers),
        rig_test(fast_shapes_do_not_flash_in_play),
        rig_test(nor_on_the_title_or_from_the_workshop),
        rig_test(nor_in_a_recording_at_speed),
        rig_test(a_dim_spinner_and_the_area_that_it_sweeps_can_be_seen),
        rig_test(movers_that_do_not_flash_stay_bright),
    };
    const struct CMUnitTest slow[] = {rig_test(nor_in_any_kind_of_match_at_speed),
                                      rig_test(nor_under_the_debug_overlay)};
    const bool all = argc > 1 && strcmp(argv[1], "--all") == 0;
    return cmocka_run_group_tests(quick, NULL, NULL) +
           (all ? cmocka_run_group_tests(slow, NULL, NULL) : 0);
}

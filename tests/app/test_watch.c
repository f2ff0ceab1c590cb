/* Playing a recording: what is seen and heard, and the controls of every device. */
#include "rig.h"

#include "view/ui/hud.h"

const char RIG_NAME[] = "watch";

#define SHORT_MATCH "--play --p1 easy --p2 easy --points 3 -s 2400 --window 568x320"

enum { WIDTH = 320, HEIGHT = 180 };

typedef struct {
    uint8_t levels[WIDTH * HEIGHT * 3];
} Pixels;

static Recording recording;
static Viewer viewer;

static int close_all(void **state) {
    recording_close(&recording);
    return rig_teardown(state);
}

static void open_tape(App *app, Sound *sound) {
    Error error;
    recording_close(&recording);
    assert_true(tape_open(&app->current.tape, 0, &recording, &error));
    viewer_start(&viewer, &recording, sound);
}

static void shoot(App *app, const Scene *scene, Pixels *shot) {
    canvas_begin(&app->canvas, &DEFAULT_THEME, false);
    hud_draw_match(&app->canvas, scene, NULL);
    assert_int_equal(SDL_RenderReadPixels(app->canvas.renderer, NULL, SDL_PIXELFORMAT_RGB24,
                                          shot->levels, WIDTH * 3),
                     0);
}

/* The number of colour values that clearly differ. */
static int difference(App *app, const Pixels *live) {
    static Pixels shot;
    int count = 0;
    shoot(app, &viewer.scene, &shot);
    for (size_t i = 0; i < sizeof shot.levels; i++)
        count += SDL_abs(shot.levels[i] - live->levels[i]) > 24;
    return count;
}

static void after_a_seek_the_court_looks_as_it_did_in_play(void **state) {
    static const char *const runs[] = {"--play --p1 hard --p2 hard --rules smash",
                                       "--play --p1 easy --p2 hard --arena rampart -s 1500",
                                       "--play --p1 hard --p2 easy --arena hills"};
    static Pixels live[8];
    static const double gap = 1.37;
    (void)state;
    for (size_t run = 0; run < COUNT_OF(runs); run++) {
        App *app = rig_open(runs[run]);
        for (size_t i = 0; i < COUNT_OF(live); i++) {
            for (int frame = 0; frame < 40; frame++)
                current_advance(&app->current, gap / 40, &(FrameBudget){0});
            shoot(app, &app->current.playback.scene, &live[i]);
        }
        current_step(&app->current);
        open_tape(app, NULL);
        int sought = 0;
        int bare = 0;
        for (size_t i = COUNT_OF(live); i > 0; i--) {
            viewer_seek(&viewer, (double)i * gap);
            sought += difference(app, &live[i - 1]);
            const Picture picture = viewer.scene.picture;
            scene_init(&viewer.scene, &recording.arena);
            viewer.scene.picture = picture;
            bare += difference(app, &live[i - 1]);
        }
        assert_between(sought, 0, bare / 10.0);
    }
}

static void count_sounds(App *app, int counts[32]) {
    for (int id = 0; id < 32; id++)
        counts[id] += (int)(app->sound.requested >> id & 1);
    sound_next_frame(&app->sound, FRAME);
}

static void it_sounds_as_it_did_in_play_and_a_seek_is_silent(void **state) {
    int live[32] = {0};
    int again[32] = {0};
    (void)state;
    App *app = rig_open("--play --p1 hard --p2 easy --rules smash --arena party --points 2");
    while (!current_is_over(&app->current)) {
        current_advance(&app->current, FRAME, &(FrameBudget){0});
        count_sounds(app, live);
    }
    open_tape(app, &app->sound);
    while (!viewer_is_at_end(&viewer)) {
        viewer_advance(&viewer, FRAME);
        count_sounds(app, again);
    }
    assert_true(live[SOUND_SMASH] > 0 && live[SOUND_GOAL] >= 2);
    assert_memory_equal(live, again, sizeof live);
    viewer_seek(&viewer, recording.points[0].time + TICK / 2);
    viewer_step(&viewer, -1);
    viewer_set_rate(&viewer, 2);
    assert_int_equal(app->sound.requested, 0);
}

static const WatchScreen *watched(void) {
    assert_int_equal(rig_screen(), SCREEN_WATCH);
    return rig_watch();
}

static double now(void) {
    return viewer_time(&watched()->viewer);
}

/* Playback must be in the countdown to this point's serve, with the score before the point. */
static void assert_before_point(int point) {
    const Picture *picture = &watched()->viewer.scene.picture;
    assert_int_equal(picture->players[0].score + picture->players[1].score, point);
    assert_int_equal(picture->phase, PHASE_COUNTDOWN);
    assert_int_equal(watched()->viewer.scene.effects.burst_count, 0);
    assert_between(watched()->recording.points[point].serve_time - now(), 0.3, 0.51);
}

static int finish_match(void) {
    const App *app = rig_open(SHORT_MATCH);
    rig_finish();
    rig_wait_for_gate();
    return app->current.progress.card.count;
}

static void keys_choose_a_point_and_work_every_control(void **state) {
    (void)state;
    const int points = finish_match();
    rig_tap(SDL_SCANCODE_UP);
    rig_tap(SDL_SCANCODE_LEFT);
    assert_true(rig_shows("Watch the point for"));
    rig_tap(SDL_SCANCODE_RETURN);
    assert_before_point(points - 2);
    assert_true(rig_shows("Space pause Left  Right point Up  Down speed"));
    rig_tap(SDL_SCANCODE_RIGHT);
    assert_before_point(points - 1);
    rig_tap(SDL_SCANCODE_LEFT);
    assert_before_point(points - 2);

    rig_tap(SDL_SCANCODE_SPACE);
    rig_tap(SDL_SCANCODE_RIGHT);
    const double paused = now();
    rig_run(0.1);
    rig_tap(SDL_SCANCODE_PERIOD);
    assert_near(now(), paused + FRAME, 1e-9);
    rig_tap(SDL_SCANCODE_LEFT);
    rig_tap(SDL_SCANCODE_COMMA);
    assert_near(now(), paused - FRAME, 1e-9);
    assert_false(frame_advance(rig_app(), FRAME)); /* nothing is redrawn */
    rig_tap(SDL_SCANCODE_PAGEDOWN);
    assert_before_point(points - 1);
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_int_equal(rig_screen(), SCREEN_RESULT);
}

static double pace(void) {
    const double before = now();
    frame_advance(rig_app(), 0.1);
    return (now() - before) / 0.1;
}

static void speeds_go_from_a_sixteenth_to_four_and_the_end_starts_it_again(void **state) {
    (void)state;
    finish_match();
    rig_choose("Points");
    rig_tap(SDL_SCANCODE_HOME);
    for (int i = 0; i < 6; i++)
        rig_tap(SDL_SCANCODE_DOWN);
    rig_tap(SDL_SCANCODE_PERIOD);
    const double stepped = now();
    rig_tap(SDL_SCANCODE_PERIOD);
    assert_near(now(), stepped + TICK, 1e-9);
    rig_tap(SDL_SCANCODE_P);
    for (int power = -4; power <= 3; power++) {
        assert_near(pace(), fmin(pow(2, power), 4), 1e-9);
        rig_tap(SDL_SCANCODE_UP);
    }
    rig_tap(SDL_SCANCODE_END);
    assert_near(now(), rig_match()->time, 1e-6);
    assert_true(rig_shows(rig_match()->winner == 0 ? "Left wins" : "Right wins"));
    for (int i = 0; i < 4; i++)
        frame_advance(rig_app(), 0.4);
    assert_false(frame_advance(rig_app(), FRAME));
    rig_tap(SDL_SCANCODE_SPACE);
    assert_near(now(), 4 * FRAME, 1e-9);
}

static void any_point_can_be_replayed_as_slowly_as_its_ball_needs(void **state) {
    (void)state;
    rig_open("--play --points 2 --replays=off --ball 800,450,1,3 --paddle-size 20 -s 1e9 "
             "--window 640x360");
    const Scene *scene = &rig_replay()->viewer.scene;
    rig_finish();
    rig_choose("Points");
    rig_tap(SDL_SCANCODE_HOME);
    rig_tap(SDL_SCANCODE_R);
    rig_run(0.5);
    assert_near(vec2_length(vec2_sub(scene->picture.balls[0].position, vec2(800, 450))), 400, 15);
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_press("Replay", 0);
    assert_int_equal(rig_screen(), SCREEN_REPLAY);
    rig_wait_out_replay(SCREEN_WATCH);
}

static void press(const VirtualPad *pad, SDL_GameControllerButton button) {
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad->joystick, button, (Uint8)down);
        rig_run(FRAME);
    }
}

static void so_does_a_controller(void **state) {
    static VirtualPad pad;
    (void)state;
    const int points = finish_match();
    rig_plug(&pad, 1);
    press(&pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    press(&pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT); /* round from the last to the first */
    press(&pad, SDL_CONTROLLER_BUTTON_A);
    assert_before_point(0);
    press(&pad, SDL_CONTROLLER_BUTTON_START);
    for (int point = 1; point < points; point++) {
        press(&pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
        assert_before_point(point);
    }
    press(&pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    const double paused = now();
    press(&pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_near(now(), paused + FRAME, 1e-9);
    press(&pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    press(&pad, SDL_CONTROLLER_BUTTON_A);
    assert_near(pace(), 0.5, 1e-9);
    press(&pad, SDL_CONTROLLER_BUTTON_B);
    assert_int_equal(rig_screen(), SCREEN_RESULT);
    rig_unplug(&pad);
}

static Vec2 along(const char *label, double share) {
    const Rect place = rig_widget(label)->place;
    return vec2(place.min.x + share * rect_width(place), rect_center(place).y);
}

static void touch_timeline(SDL_EventType type, double share) {
    const Viewport court = rig_layout().court;
    rig_finger(type, 1,
               viewport_from_pixel(&court, viewport_to_pixel(&rig_app()->canvas.window_view,
                                                             along("Timeline", share))));
    rig_run(FRAME);
}

static void so_do_a_mouse_and_a_finger(void **state) {
    (void)state;
    for (int by_touch = 0; by_touch < 2; by_touch++) {
        const int points = finish_match();
        const double length = rig_match()->time;
        rig_use_touch(by_touch);
        rig_point(
            vec2_add(along("Points", 0.5), vec2(34 * (1.5 - points / 2.0), 0))); /* the second */
        assert_before_point(1);
        rig_press("Pause", 0);
        rig_press("Previous point", 0);
        assert_before_point(1);
        rig_press("Next point", 0);
        assert_before_point(2);
        rig_point(along("Timeline", 0.5));
        assert_near(now(), length / 2, length / 100);
        rig_press("Step on", 0);
        const double paused = now();
        rig_press("Step back", 0);
        assert_near(now(), paused - FRAME, 1e-9);
        rig_press("Speed", 1);
        rig_press("Play", 0);
        assert_near(pace(), 2, 1e-9);
    }
    const double length = rig_match()->time;
    touch_timeline(SDL_FINGERDOWN, 0.8);
    touch_timeline(SDL_FINGERMOTION, 0.25);
    assert_near(now(), length / 4, length / 100);
    assert_near(pace(), 0, 0); /* while it is held */
    touch_timeline(SDL_FINGERUP, -1);
    assert_near(now(), 0, 0);
    assert_near(pace(), 2, 1e-9);
    rig_press("Back", 0);
    assert_int_equal(rig_screen(), SCREEN_RESULT);
}

static void a_tap_on_the_picture_works_while_a_later_finger_is_down(void **state) {
    (void)state;
    const Vec2 picture = {COURT_WIDTH / 2, 100};
    finish_match();
    rig_use_touch(true);
    rig_point(along("Points", 0.5));
    rig_wait_for_gate();
    const double length = rig_match()->time;
    for (int tap = 0; tap < 2; tap++) {
        const bool was_paused = watched()->paused;
        rig_finger(SDL_FINGERDOWN, 2, picture);
        touch_timeline(SDL_FINGERDOWN, 0.5);
        rig_finger(SDL_FINGERUP, 2, picture);
        rig_run(FRAME);
        assert_int_equal(watched()->paused, !was_paused);
        assert_near(pace(), 0, 0); /* the later finger still holds the timeline */
        touch_timeline(SDL_FINGERMOTION, 0.25);
        touch_timeline(SDL_FINGERUP, 0.25);
        assert_near(now(), length / 4, length / 100);
        assert_near(pace(), was_paused ? 1 : 0, 1e-9);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(after_a_seek_the_court_looks_as_it_did_in_play, close_all),
        cmocka_unit_test_teardown(it_sounds_as_it_did_in_play_and_a_seek_is_silent, close_all),
        rig_test(keys_choose_a_point_and_work_every_control),
        rig_test(speeds_go_from_a_sixteenth_to_four_and_the_end_starts_it_again),
        rig_test(any_point_can_be_replayed_as_slowly_as_its_ball_needs),
        rig_test(so_does_a_controller),
        rig_test(so_do_a_mouse_and_a_finger),
        rig_test(a_tap_on_the_picture_works_while_a_later_finger_is_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

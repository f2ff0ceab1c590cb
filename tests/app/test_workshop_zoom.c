/* Zooming and panning in the workshop, with each device. */
#include "rig.h"

#include <string.h>

const char RIG_NAME[] = "workshop_zoom";

static const char SPECKS[] = "box at 400 300 size 10 10\nbox at 425 300 size 10 10\n";

static Workshop *workshop(void) {
    return &rig_app()->workshop;
}

static const char *text(void) {
    return workshop()->editor.draft.source.text;
}

/* In a window whose units are pixels. */
static void open_phone(const char *source) {
    Error error;
    rig_open("--window 320x568 --edit");
    rig_use_touch(true);
    assert_true(editor_open(&workshop()->editor, source, strlen(source), &error));
    rig_wait_for_gate();
}

static Viewport view(void) {
    return camera_view(&workshop()->camera, &rig_app()->canvas);
}

static Vec2 pixel_of(double x, double y) {
    const Viewport now = view();
    return viewport_to_pixel(&now, vec2(x, y));
}

static void finger(SDL_EventType type, SDL_FingerID id, Vec2 at) {
    SDL_PushEvent(&(SDL_Event){.tfinger = {type, .touchId = 1, .fingerId = id,
                                           .x = (float)(at.x / 320), .y = (float)(at.y / 568)}});
    rig_run(FRAME);
}

/* The first finger lands at `at`, and slips before the second lands beside it. The second then goes
   `times` as far from the first, and both move by `by`. */
static void pinch(Vec2 at, double times, Vec2 by) {
    const Vec2 slipped = {at.x + 8, at.y};
    const Vec2 end = vec2_add(slipped, by);
    finger(SDL_FINGERDOWN, 1, at);
    finger(SDL_FINGERMOTION, 1, slipped);
    finger(SDL_FINGERDOWN, 2, vec2(slipped.x + 20, at.y));
    finger(SDL_FINGERMOTION, 2, vec2(end.x + 20 * times, end.y));
    finger(SDL_FINGERMOTION, 1, end);
    finger(SDL_FINGERUP, 1, end);
    finger(SDL_FINGERMOTION, 2, vec2(end.x + 5, end.y));
    finger(SDL_FINGERUP, 2, vec2(end.x + 5, end.y));
}

static void after_a_pinch_a_finger_picks_and_moves_a_speck(void **state) {
    (void)state;
    open_phone(SPECKS);
    const double whole = view().scale;
    const Vec2 speck = pixel_of(425, 300);
    pinch(vec2(speck.x - 18, speck.y), 8, vec2(0, 30));
    assert_near(view().scale / whole, 8, 1e-3);
    assert_near(pixel_of(425, 300).x, speck.x + 70, 0.1); /* still midway between the fingers */
    assert_near(pixel_of(425, 300).y, speck.y + 30, 0.1);
    assert_string_equal(text(), SPECKS);
    assert_int_equal(workshop()->editor.selected, 0);
    rig_point(pixel_of(400, 300));
    assert_int_equal(workshop()->editor.selected, 1);
    finger(SDL_FINGERDOWN, 1, pixel_of(400, 300));
    finger(SDL_FINGERMOTION, 1, pixel_of(400, 325));
    finger(SDL_FINGERUP, 1, pixel_of(400, 325));
    assert_string_equal(text(), "box at 400 325 size 10 10\nbox at 425 300 size 10 10\n");
    rig_press("Fit", 0);
    assert_near(view().scale, whole, 0);
    assert_int_equal(workshop()->editor.selected, 1);
}

static void a_pinch_makes_no_piece_and_leaves_the_ball(void **state) {
    (void)state;
    open_phone("");
    const TestLaunch launch = workshop()->test_ball.experiment.launch;
    pinch(pixel_of(launch.position.x, launch.position.y), 2, vec2(9, 9));
    assert_true(test_launch_equals(&launch, &workshop()->test_ball.experiment.launch));
    rig_press("Box", 0);
    pinch(vec2(60, 100), 2, vec2(0, 0));
    assert_string_equal(text(), "");
    assert_true(workshop()->editor.has_tool && workshop()->editor.draft.snapshot_count == 1);
}

static void a_pinch_takes_back_only_the_drag_that_it_interrupts(void **state) {
    (void)state;
    open_phone("");
    TestBall *ball = &workshop()->test_ball;
    finger(SDL_FINGERDOWN, 1, pixel_of(100, 100));
    test_ball_set_speed_fraction(ball, 1);
    const TestLaunch launch = ball->experiment.launch;
    navigator_command(&rig_app()->navigator,
                      (Command){COMMAND_PRESS, DEVICE_MOUSE,
                                .at = pixel_of(launch.position.x, launch.position.y)});
    assert_int_not_equal(ball->dragged, PART_NONE);
    finger(SDL_FINGERDOWN, 2, pixel_of(300, 100));
    assert_true(test_launch_equals(&launch, &ball->experiment.launch));
}

static void the_wheel_keys_and_a_controller_zoom_and_pan(void **state) {
    VirtualPad pad = {0};
    (void)state;
    open_phone("box at 400 300 size 10 10\nbox at 1400 800 size 10 10\n");
    const double whole = view().scale;
    const Rect court = workshop_layout(&rig_app()->canvas).court;
    const Vec2 at = pixel_of(400, 300);
    const Command wheel = {COMMAND_WHEEL, DEVICE_MOUSE, .at = at, .notches = 8};
    navigator_command(&rig_app()->navigator, wheel);
    assert_near(view().scale / whole, 4, 1e-9);
    assert_near(pixel_of(400, 300).x, at.x, 1e-6);
    assert_false(rect_contains(court, pixel_of(1400, 800)));
    rig_tap(SDL_SCANCODE_TAB);
    rig_tap(SDL_SCANCODE_TAB);
    rig_tap(SDL_SCANCODE_EQUALS);
    assert_true(view().scale / whole > 5 && rect_contains(court, pixel_of(1400, 800)));
    rig_tap(SDL_SCANCODE_0);
    assert_near(view().scale, whole, 0);
    rig_plug(&pad, 1);
    SDL_JoystickSetVirtualAxis(pad.joystick, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_MIN_SINT16);
    SDL_JoystickSetVirtualAxis(pad.joystick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_MAX_SINT16);
    for (int i = 0; i < 6; i++)
        frame_advance(rig_app(), 0.4);
    assert_near(view().scale, 3, 1e-9); /* and no closer */
    SDL_JoystickSetVirtualAxis(pad.joystick, SDL_CONTROLLER_AXIS_RIGHTX, SDL_MAX_SINT16);
    for (int i = 0; i < 6; i++)
        frame_advance(rig_app(), 0.4);
    assert_near(pixel_of(COURT_WIDTH, 0).x, court.max.x - 56, 1); /* and no further */
    rig_unplug(&pad);
}

static void read_frame(Uint32 pixels[568][320]) {
    app_draw(rig_app());
    assert_int_equal(SDL_RenderReadPixels(rig_app()->canvas.renderer, NULL,
                                          SDL_PIXELFORMAT_ARGB8888, pixels, sizeof *pixels),
                     0);
}

static void a_close_up_is_sharp_and_keeps_to_the_court(void **state) {
    static Uint32 frames[2][568][320];
    (void)state;
    open_phone("box at 400 300 size 600 400\nwall 0 800 1600 850\n");
    workshop()->test_ball.is_hidden = true;
    workshop()->editor.ignores_grid = true;
    workshop()->camera = (Camera){0.1, {0, 0}, .spread = 0};
    read_frame(frames[0]);
    workshop()->camera = (Camera){9, {-100, -160}, .spread = 0};
    read_frame(frames[1]);
    const SDL_Rect area = view().area;
    for (int i = 0; i < 320 * 568; i++) {
        if (!SDL_PointInRect(&(SDL_Point){i % 320, i / 320}, &area))
            assert_int_equal(frames[0][i / 320][i % 320], frames[1][i / 320][i % 320]);
    }
    const Vec2 edge = pixel_of(700, 290);
    const Uint32 *at = &frames[1][(int)edge.y][(int)edge.x];
    assert_int_equal(at[-2], at[-8]);
    assert_true((at[-2] & 0xFF) > (at[2] & 0xFF) + 60);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(after_a_pinch_a_finger_picks_and_moves_a_speck),
        rig_test(a_pinch_makes_no_piece_and_leaves_the_ball),
        rig_test(a_pinch_takes_back_only_the_drag_that_it_interrupts),
        rig_test(the_wheel_keys_and_a_controller_zoom_and_pan),
        rig_test(a_close_up_is_sharp_and_keeps_to_the_court),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

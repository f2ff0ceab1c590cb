/* How Smash is drawn, checked by reading the pixels back. */
#include "rig.h"

#include "view/court/court.h"

const char RIG_NAME[] = "smash_look";

static const Bounds WHOLE_COURT = {{0, 0}, {COURT_WIDTH, COURT_HEIGHT}};
static const Bounds LEFT_PADDLE = {{55, 385}, {65, 410}};

static App *app;

static Bounds around(Vec2 at, double reach) {
    return (Bounds){{at.x - reach, at.y - reach}, {at.x + reach, at.y + reach}};
}

static const Picture *picture(void) {
    return &app->current.playback.scene.picture;
}

static void open_smash(const char *flags, const char *more) {
    char line[256];
    (void)snprintf(line, sizeof line, "--play --rules smash %s %s", flags, more);
    app = rig_open(line);
}

static void run_until(HoldStage stage) {
    for (int frame = 0; frame < 200 && picture()->balls[0].hold != stage; frame++)
        rig_run(FRAME);
    assert_int_equal(picture()->balls[0].hold, stage);
}

/* The left player catches a level ball, which will leave along y = 390. */
static void catch_ball(const char *flags) {
    open_smash("--ball 100,390,-1,0", flags);
    rig_tap(SDL_SCANCODE_SPACE);
    run_until(HOLD_AIMING);
}

/* The share of a stretch of that line which is lit. */
static double lit_share(void) {
    enum { PROBES = 11 };
    int lit = 0;
    for (int i = 0; i < PROBES; i++)
        lit += rig_brightness(around(vec2(400 + 2 * i, 390), 1)) > 110;
    return (double)lit / PROBES;
}

static void the_aim_is_dotted_until_it_locks_and_marks_where_it_arrives(void **state) {
    const Bounds mark = around(vec2(1520, 340), 2);
    (void)state;
    catch_ball("--reduced-motion -s 5000 --window 1600x900");
    assert_between(lit_share(), 0.1, 0.5);
    const double aiming = rig_brightness(mark);
    assert_true(aiming > rig_brightness(around(vec2(1500, 340), 2)) + 40);
    run_until(HOLD_LOCKED);
    assert_near(lit_share(), 1, 0);
    assert_true(rig_brightness(mark) > aiming + 30);
}

/* The slow ball has long left the line behind by then, and the fast one has not yet moved. */
static void a_swing_as_the_mark_lights_up_catches_the_ball(void **state) {
    static const char *const speeds[] = {"-s 800 --window 800x450", "-s 5e3 --window 800x450"};
    const Bounds inside_mark = around(vec2(1510, 400), 3);
    (void)state;
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        catch_ball(speeds[i]);
        run_until(HOLD_LOCKED);
        for (int frame = 0; frame < 90 && rig_brightness(inside_mark) < 90; frame++)
            rig_run(FRAME);
        rig_tap(SDL_SCANCODE_RSHIFT);
        rig_run(0.2);
        assert_int_equal(picture()->balls[0].hitter, 1);
        assert_int_equal(picture()->balls[0].hold, HOLD_AIMING);
    }
}

static void a_swing_shows_and_a_miss_dulls_the_paddle_until_it_can_swing_again(void **state) {
    const Bounds in_front = {{85, 420}, {125, 480}};
    (void)state;
    open_smash("--ball 800,100,1,0 -s 1", "--reduced-motion --window 640x360");
    const double bare = rig_brightness(in_front);
    const double ready = rig_brightness(LEFT_PADDLE);
    rig_tap(SDL_SCANCODE_SPACE);
    assert_true(rig_brightness(in_front) > bare + 30);
    rig_run(0.2);
    assert_near(rig_brightness(in_front), bare, 2);
    assert_true(rig_brightness(LEFT_PADDLE) < ready / 2);
    rig_run(0.35);
    assert_near(rig_brightness(LEFT_PADDLE), ready, 0);
}

/* Both players swing in time, for as long as it is called. */
static void play_frame(void) {
    static const SDL_Scancode keys[SIDES] = {SDL_SCANCODE_SPACE, SDL_SCANCODE_RSHIFT};
    const Scene *scene = &app->current.playback.scene;
    const double due = scene->targets[0].time - picture()->time;
    if (due > 0.04 && due < 0.08)
        rig_tap(keys[1 - picture()->balls[0].hitter]);
    else
        rig_run(FRAME);
}

static void rally_to(int64_t smashes) {
    for (int frame = 0; frame < 3000 && picture()->smashes < smashes; frame++)
        play_frame();
    assert_int_equal(picture()->smashes, smashes);
}

static void a_beam_lingers_at_any_speed_and_widens_with_each_smash(void **state) {
    const Bounds across_path = {{900, 210}, {1000, 310}};
    double last = 0;
    (void)state;
    open_smash("--ball 100,260,-1,0 -s 5e4 --paddle-size 900", "--window 800x450");
    const double bare = rig_brightness(across_path);
    rig_tap(SDL_SCANCODE_SPACE);
    for (int smashes = 1; smashes <= 15; smashes += 2) {
        rally_to(smashes);
        rig_run(0.1);
        const double light = rig_brightness(across_path);
        assert_true(light > real_max(bare + 5, smashes <= 9 ? last : 0));
        last = light;
    }
    assert_near(picture()->smash_speed, BALL_SPEED_LIMIT, 0);
}

/* The most times in one second that an area starts to get brighter by more than `step` a frame. */
static int most_flashes(Bounds area, double step, int frames) {
    int starts[64];
    int count = 0;
    int most = 0;
    bool rising = false;
    double last = rig_brightness(area);
    for (int frame = 0, first = 0; frame < frames && count < (int)COUNT_OF(starts); frame++) {
        play_frame();
        const double now = rig_brightness(area);
        if (now > last + step && !rising)
            starts[count++] = frame;
        while (first < count && starts[first] <= frame - 60)
            first++;
        most = SDL_max(most, count - first);
        rising = now > last + step;
        last = now;
    }
    return most;
}

static void open_rally(const char *flags, int64_t smashes) {
    open_smash("--ball 100,390,-1,0 -s 5e4", flags);
    rig_tap(SDL_SCANCODE_SPACE);
    rally_to(smashes);
}

static void the_hottest_rally_flashes_at_most_three_times_a_second(void **state) {
    (void)state;
    open_rally("", 15);
    assert_between(most_flashes(WHOLE_COURT, 2, 180), 1, 3);
    assert_between(most_flashes((Bounds){{400, 300}, {1200, 600}}, 5, 180), 1, 3);
    assert_between(most_flashes((Bounds){{0, 250}, {300, 550}}, 10, 180), 1, 3);
    assert_int_equal(most_flashes(WHOLE_COURT, 255 / 10.0, 180), 0);
    assert_true(picture()->smashes > 30);
}

static void reduced_motion_leaves_a_rally_without_flash_or_shake(void **state) {
    (void)state;
    open_rally("--reduced-motion", 15);
    const Scene *scene = &app->current.playback.scene;
    assert_int_equal(most_flashes(WHOLE_COURT, 2, 120), 0);
    assert_int_equal(most_flashes(LEFT_PADDLE, 60, 120), 0);
    rally_to(picture()->smashes + 1);
    assert_near(vec2_length(effects_shake(&scene->effects, &app->canvas, scene_now(scene))), 0, 0);
    assert_near(effects_recoil(&scene->effects, &app->canvas, 0, scene_now(scene)), 0, 0);
}

static void the_1972_theme_has_no_colour_in_a_rally(void **state) {
    static Uint8 pixels[180 * 320][3];
    (void)state;
    open_rally("--theme 1972", 3);
    for (int frame = 0; frame < 70; frame++) {
        play_frame();
        app_draw(app);
        SDL_RenderReadPixels(app->window.renderer, NULL, SDL_PIXELFORMAT_RGB24, pixels, 3 * 320);
        size_t coloured = 0;
        size_t black = 0;
        for (size_t i = 0; i < COUNT_OF(pixels); i++) {
            coloured += pixels[i][0] != pixels[i][1] || pixels[i][0] != pixels[i][2];
            black += pixels[i][0] == 0;
        }
        assert_int_equal(coloured, 0);
        assert_between((double)black / (180 * 320), 0.8, 0.99);
    }
}

static void the_locked_line_is_in_its_place_on_a_small_turned_court(void **state) {
    (void)state;
    catch_ball("-s 5000 --window 800x450");
    run_until(HOLD_LOCKED);
    Canvas *canvas = &app->canvas;
    canvas_begin(canvas, canvas->theme, false);
    canvas_set_view(canvas, canvas_court_view(canvas, (Bounds){{100, 100}, {300, 400}}, true));
    court_draw_play(canvas, &app->current.playback.scene);
    for (int y = 290; y <= 490; y += 100) {
        Uint8 pixel[3];
        const Vec2 at = canvas_to_pixel(canvas, vec2(600, y));
        SDL_RenderReadPixels(app->window.renderer, &(SDL_Rect){(int)at.x, (int)at.y, 1, 1},
                             SDL_PIXELFORMAT_RGB24, pixel, 3);
        assert_int_equal(pixel[0] > 150, y == 390);
    }
}

static void the_rumble_grows_with_the_smashes(void **state) {
    static VirtualPad pad;
    (void)state;
    open_rally("", 1);
    rig_plug(&pad, 1);
    for (int smashes = 3; smashes <= 9; smashes += 2) {
        const int last = pad.strength;
        rally_to(smashes);
        rig_run(FRAME);
        assert_true(pad.strength > last);
    }
    rig_unplug(&pad);
}

static void a_goal_sends_a_wave_over_the_court_in_every_mode(void **state) {
    static const char *const runs[] = {"--play --ball 1590,200,1,0",
                                       "--play --arena hills --ball 1500,600,0,1"};
    const Bounds far_from_it = {{1150, 350}, {1400, 650}};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        app = rig_open(runs[i]);
        for (int frame = 0; frame < 60 && picture()->players[0].score == 0; frame++)
            rig_run(FRAME);
        rig_run(0.3);
        const double during = rig_brightness(far_from_it);
        rig_run(0.7);
        assert_true(during > rig_brightness(far_from_it) + 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(the_aim_is_dotted_until_it_locks_and_marks_where_it_arrives),
        rig_test(a_swing_as_the_mark_lights_up_catches_the_ball),
        rig_test(a_swing_shows_and_a_miss_dulls_the_paddle_until_it_can_swing_again),
        rig_test(a_beam_lingers_at_any_speed_and_widens_with_each_smash),
        rig_test(the_hottest_rally_flashes_at_most_three_times_a_second),
        rig_test(reduced_motion_leaves_a_rally_without_flash_or_shake),
        rig_test(the_1972_theme_has_no_colour_in_a_rally),
        rig_test(the_locked_line_is_in_its_place_on_a_small_turned_court),
        rig_test(the_rumble_grows_with_the_smashes),
        rig_test(a_goal_sends_a_wave_over_the_court_in_every_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

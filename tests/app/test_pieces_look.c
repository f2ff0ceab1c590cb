/* Bricks, sliders, bumpers and a large ball, as they reach the screen. */
#include "rig.h"

#include "view/court/effects.h"

const char RIG_NAME[] = "pieces_look";

static App *open_arena(const char *text, const char *flags) {
    char all[200];
    rig_write("arena", text);
    (void)snprintf(all, sizeof all, "--play --window 800x450 --arena %s %s", rig_file("arena"),
                   flags);
    App *app = rig_open(all);
    app->current.margins = MARGINS_NONE; /* so that courts with and without pieces compare */
    canvas_clear_caches(&app->canvas);
    app_draw(app);
    return app;
}

static double brightness_at(double x, double y, double reach) {
    return rig_brightness((Bounds){{x - reach, y - reach}, {x + reach, y + reach}});
}

static void a_brick_shows_each_hit_and_then_is_gone(void **state) {
    static const char *const themes[] = {"default", "1972"};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(themes); i++) {
        char flags[100];
        (void)snprintf(flags, sizeof flags,
                       "--ball 300,450,1,0 --speedup 0 --reduced-motion --theme %s", themes[i]);
        open_arena("", flags);
        const double bare = brightness_at(530, 394, 36);
        const App *app = open_arena("box at 530 420 size 60 120 hits 3\n", flags);
        const uint8_t *left = &app->current.playback.scene.picture.hits_left[0];
        double last = HUGE_VAL;
        for (int hits = 3; hits > 0; hits--) {
            const double now = brightness_at(530, 394, 36);
            assert_int_equal(*left, hits);
            assert_between(now, bare + 15, last - 5);
            last = now;
            for (int frame = 0; frame < 200 && *left == hits; frame++)
                rig_run(FRAME);
        }
        assert_near(brightness_at(530, 394, 36), bare, 0);
    }
}

static void shards_fly_from_a_broken_brick_unless_motion_is_reduced(void **state) {
    const Bounds behind = {{540, 300}, {700, 600}};
    (void)state;
    for (int calm = 0; calm <= 1; calm++) {
        open_arena("box at 510 450 size 40 80 hits 1\n",
                   calm ? "--ball 400,450,1,0 -s 400 --reduced-motion"
                        : "--ball 400,450,1,0 -s 400");
        const double bare = rig_brightness(behind);
        rig_run(0.35);
        assert_int_equal(rig_brightness(behind) > bare + 0.2, !calm);
        rig_run(0.7);
        assert_near(rig_brightness(behind), bare, 0);
    }
}

static void only_the_hit_that_breaks_a_brick_sounds_like_it(void **state) {
    (void)state;
    for (int hits = 1; hits <= 2; hits++) {
        App *app = open_arena(hits == 1 ? "box at 510 450 size 40 80 hits 1\n"
                                        : "box at 510 450 size 40 80 hits 2\n",
                              "--ball 400,450,1,0");
        rig_run(FRAME);
        frame_advance(app, 0.15);
        assert_int_equal(app->sound.requested >> SOUND_WALL & 1, 1);
        assert_int_equal(app->sound.requested >> SOUND_BREAK & 1, hits == 1);
    }
}

static void a_storm_of_breaks_needs_no_more_pictures_than_one(void **state) {
    (void)state;
    App *app = open_arena("bricks at 1100 450 size 400 880 grid 10 25 gap 2\n",
                          "--ball 300,400,3,1 -s 1e7 --closed --p1 patrol --p2 patrol");
    const Scene *scene = &app->current.playback.scene;
    const PackedImage *backdrop = app->canvas.backgrounds[0].image;
    assert_between(app->canvas.cache.count, 1, 25);
    rig_run(FRAME);
    int broken = 0;
    for (int i = 0; i < scene->arena->piece_count; i++)
        broken += scene->picture.hits_left[i] == 0;
    assert_between(broken, 40, 250);
    assert_int_equal(scene->shards.count, BROKEN_BRICK_LIMIT);
    rig_run(0.2);
    assert_between(app->canvas.cache.count, 1, 40);
    assert_ptr_equal(app->canvas.backgrounds[0].image, backdrop);
    assert_null(app->canvas.backgrounds[1].image);
}

static void bricks_of_250_sizes_are_all_drawn_without_filling_the_cache(void **state) {
    static char text[250 * 60];
    int length = 0;
    (void)state;
    for (int i = 0; i < 250; i++)
        length += snprintf(text + length, sizeof text - (size_t)length,
                           "box at %d %d size %g 20 hits 3\n", 1000 + i % 10 * 50,
                           200 + i / 10 * 25, 20 + i * 0.1);
    const App *app = open_arena(text, "");
    assert_between(app->canvas.cache.count, 1, SPRITE_CACHE_SIZE * 0.5);
    assert_true(brightness_at(1000, 200, 4) > 70);
    assert_true(brightness_at(1450, 800, 4) > 70);
}

static void a_slider_is_drawn_where_it_is_over_a_faint_track(void **state) {
    (void)state;
    open_arena("box at 500 200 size 24 80 slide 0 400 every 2\n", "--ball 900,100,1,0 -s 1");
    assert_true(brightness_at(500, 200, 4) > 130);
    assert_between(brightness_at(500, 400, 2) - brightness_at(480, 400, 2), 5, 50);
    rig_run(0.5);
    assert_true(brightness_at(500, 200, 4) < 60);
    assert_true(brightness_at(500, 400, 4) > 130);
}

/* How many separate marks that are brighter than `level` lie on a circle round (500, 450). */
static int marks_at(double radius, double level) {
    enum { STEPS = 120 };
    bool lit[STEPS];
    int marks = 0;
    for (int i = 0; i < STEPS; i++) {
        const Vec2 at = vec2_step(vec2(500, 450), trig_direction(2 * PI * i / STEPS), radius);
        lit[i] = brightness_at(at.x, at.y, 1) > level;
    }
    for (int i = 0; i < STEPS; i++)
        marks += lit[i] && !lit[(i + 1) % STEPS];
    return marks;
}

static void bumpers_differ_in_shape(void **state) {
    (void)state;
    open_arena("circle at 500 450 radius 40\n", "--theme 1972");
    assert_int_equal(marks_at(43, 60), 0);
    open_arena("circle at 500 450 radius 40 bounce 0.5\n", "--theme 1972");
    assert_between(marks_at(42.5, 60), 8, 12);
    assert_int_equal(marks_at(48, 60), 0);
    open_arena("circle at 500 450 radius 40 bounce 2\n", "--theme 1972");
    assert_between(marks_at(48, 60), 8, 12);
}

static void a_large_ball_has_its_size_and_seams(void **state) {
    (void)state;
    open_arena("ball radius 40\n", "--ball 500,450,1,0 -s 1 --theme 1972");
    assert_between(brightness_at(500, 450, 27), 170, 245);
    assert_int_equal(marks_at(44, 60), 0);
    assert_between(marks_at(30, 200), 6, 8); /* pixels may split one of the six */
}

static void the_overlay_outlines_no_gone_brick_and_shows_a_sliders_way(void **state) {
    (void)state;
    open_arena(
        "box at 1100 600 size 40 200 hits 1\nbox at 700 500 size 20 20 slide 0 300 every 2\n",
        "--ball 1000,600,1,0 -s 400 --debug --theme 1972 --reduced-motion");
    assert_true(brightness_at(1120, 520, 4) > 20);
    assert_true(brightness_at(700, 580, 4) > brightness_at(700, 700, 4) + 20);
    rig_run(0.7);
    assert_near(brightness_at(1120, 520, 4), 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_brick_shows_each_hit_and_then_is_gone),
        rig_test(shards_fly_from_a_broken_brick_unless_motion_is_reduced),
        rig_test(only_the_hit_that_breaks_a_brick_sounds_like_it),
        rig_test(a_storm_of_breaks_needs_no_more_pictures_than_one),
        rig_test(bricks_of_250_sizes_are_all_drawn_without_filling_the_cache),
        rig_test(a_slider_is_drawn_where_it_is_over_a_faint_track),
        rig_test(bumpers_differ_in_shape),
        rig_test(a_large_ball_has_its_size_and_seams),
        rig_test(the_overlay_outlines_no_gone_brick_and_shows_a_sliders_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

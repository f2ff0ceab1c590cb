/* Courts in any rectangle of the window, turned or not. */
#include "rig.h"

#include "view/court/court.h"

const char RIG_NAME[] = "views";

static int green_at(const Canvas *canvas, const Viewport *view, Vec2 position) {
    const Vec2 at = viewport_to_pixel(view, position);
    Uint8 rgb[4];
    assert_int_equal(SDL_RenderReadPixels(canvas->renderer, &(SDL_Rect){(int)at.x, (int)at.y, 1, 1},
                                          SDL_PIXELFORMAT_RGB24, rgb, sizeof rgb),
                     0);
    return rgb[1];
}

static void draw_courts(App *app, const Viewport views[2]) {
    canvas_begin(&app->canvas, &ARCADE_THEME, false);
    for (int i = 0; i < 2; i++) {
        canvas_set_view(&app->canvas, views[i]);
        court_draw_floor(&app->canvas, &app->current.playback.scene);
        court_draw_play(&app->canvas, &app->current.playback.scene);
    }
    canvas_set_view(&app->canvas, app->canvas.window_view);
}

static void two_courts_show_the_same_things_and_are_painted_once(void **state) {
    (void)state;
    rig_write("arena", "box at 500 200 size 100 60\n");
    App *app = rig_open("--play --window 900x500 --arena app_views.arena --p1-paddle-size 400");
    Canvas *canvas = &app->canvas;
    const Viewport views[] = {canvas_court_view(canvas, (Bounds){{10, 50}, {490, 320}}, false),
                              canvas_court_view(canvas, (Bounds){{600, 10}, {870, 490}}, true)};
    draw_courts(app, views);
    for (const Viewport *view = views; view < views + 2; view++) {
        assert_int_equal(green_at(canvas, view, vec2(500, 200)), 255);
        assert_int_equal(green_at(canvas, view, vec2(500, 700)), 0);
        assert_int_equal(green_at(canvas, view, vec2(1100, 200)), 0);
        assert_int_equal(green_at(canvas, view, vec2(60, 280)), 255);
        assert_int_equal(green_at(canvas, view, vec2(1540, 280)), 0);
    }
    CachedBackground before[BACKGROUND_LIMIT];
    SDL_memcpy(before, canvas->backgrounds, sizeof before);
    draw_courts(app, views);
    for (int i = 0; i < BACKGROUND_LIMIT; i++)
        assert_ptr_equal(canvas->backgrounds[i].image, before[i].image);
}

static void a_turned_court_has_the_left_player_at_the_bottom_and_maps_back(void **state) {
    const Viewport view = viewport_of_court((Bounds){{0, 100}, {450, 900}}, true);
    (void)state;
    const Vec2 pixel = viewport_to_pixel(&view, vec2(60, 200));
    assert_near(pixel.x, 100, 1e-9);
    assert_near(pixel.y, 870, 1e-9);
    assert_near(vec2_length(vec2_sub(viewport_from_pixel(&view, pixel), vec2(60, 200))), 0, 1e-9);
}

static void a_window_unit_is_the_systems_on_a_phone_and_grows_on_a_desk(void **state) {
    (void)state;
    assert_near(rig_open("--window 320x568")->canvas.size.x, 320, 1e-9);
    assert_near(rig_open("--window 844x390")->canvas.size.x, 844, 1e-9);
    assert_near(rig_open("--window 1280x720")->canvas.size.x, 960, 1e-9);
}

static void expect_a_whole_frame_to_be_the_same(App *app) {
    static Uint8 shown[960 * 540 * 3];
    static Uint8 whole[sizeof shown];
    SDL_Renderer *renderer = app->canvas.renderer;
    rig_run(1.2);
    const int64_t drawn = app->canvas.frame;
    rig_run(0.1);
    assert_int_equal(app->canvas.frame, drawn);
    assert_int_equal(SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGB24, shown, 960 * 3),
                     0);
    app_draw(app);
    assert_int_equal(SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGB24, whole, 960 * 3),
                     0);
    assert_true(SDL_memcmp(shown, whole, sizeof shown) == 0);
}

static void round_a_demo_nothing_is_drawn_again_and_nothing_goes_stale(void **state) {
    (void)state;
    App *app = rig_open("--window 960x540");
    expect_a_whole_frame_to_be_the_same(app);
    rig_press("Arena", 1);
    expect_a_whole_frame_to_be_the_same(app);
    rig_choose("Tour");
    rig_wait_for_gate();
    rig_tap(SDL_SCANCODE_RIGHT);
    expect_a_whole_frame_to_be_the_same(app);
}

static void large_sprites_are_dropped_only_when_idle_and_the_oldest_first(void **state) {
    static SpriteCache cache;
    const size_t large = (size_t)100 * 100 * sizeof(uint32_t);
    (void)state;
    for (uint64_t key = 0; key < 5; key++) {
        const int side = key == 0 ? 10 : 100;
        sprite_cache_add(&cache, key, NULL, raster_surface(side, side));
    }
    sprite_cache_trim(&cache, 0);
    assert_int_equal(cache.count, 5);
    assert_non_null(sprite_cache_find(&cache, 1));
    sprite_cache_trim(&cache, large);
    for (uint64_t key = 0; key < 5; key++)
        assert_int_equal(sprite_cache_find(&cache, key) != NULL, key != 2 && key != 3);
    sprite_cache_clear(&cache);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(large_sprites_are_dropped_only_when_idle_and_the_oldest_first),
        rig_test(round_a_demo_nothing_is_drawn_again_and_nothing_goes_stale),
        rig_test(two_courts_show_the_same_things_and_are_painted_once),
        rig_test(a_turned_court_has_the_left_player_at_the_bottom_and_maps_back),
        rig_test(a_window_unit_is_the_systems_on_a_phone_and_grows_on_a_desk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

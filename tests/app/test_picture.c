/* What reaches the screen, checked by reading the pixels back. */
#include "rig.h"

#include "game/random.h"
#include "view/draw/shapes.h"
#include "view/draw/text.h"

const char RIG_NAME[] = "picture";

static const Bounds WHOLE_COURT = {{0, 0}, {COURT_WIDTH, COURT_HEIGHT}};
static const Bounds RIGHT_PADDLE = {{1535, 400}, {1545, 500}};

static Bounds around(double x, double y) {
    return (Bounds){{x - 4, y - 4}, {x + 4, y + 4}};
}

static void the_court_is_letterboxed_in_any_window(void **state) {
    static const struct {
        const char *flags;
        SDL_Rect court;
    } cases[] = {{"--play --window 320x600", {12, 48, 295, 524}},
                 {"--play --window 1000x180", {340, 0, 320, 180}}};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        rig_open(cases[i].flags);
        const Viewport court = rig_layout().court;
        assert_memory_equal(&court.area, &cases[i].court, sizeof(SDL_Rect));
        assert_true(rig_brightness(RIGHT_PADDLE) > 130);
    }
}

/* The share of a score digit's lit pixels that are only partly lit. */
static double soft_share(const char *flags) {
    App *app = rig_open(flags);
    const int size = (int)(110 * rig_layout().court.scale);
    const SDL_Rect rect = {(int)(600 * rig_layout().court.scale),
                           (int)(55 * rig_layout().court.scale), size, size};
    static Uint32 pixels[256 * 256];
    app_draw(app);
    SDL_RenderReadPixels(app->window.renderer, &rect, SDL_PIXELFORMAT_ARGB8888, pixels, 4 * size);
    int soft = 0;
    int lit = 0;
    for (int i = 0; i < size * size; i++) {
        const Uint32 green = pixels[i] >> 8 & 0xFF;
        lit += green > 45;
        soft += green > 45 && green < 170;
    }
    return (double)soft / lit;
}

static void text_is_sharp_at_twice_the_size(void **state) {
    (void)state;
    /* Stretched text would keep its share of soft pixels; text rendered afresh halves it. */
    assert_between(soft_share("--play --window 2560x1440") / soft_share("--play --window 1280x720"),
                   0.3, 0.7);
}

static void the_trail_goes_round_a_bounce_and_not_across_it(void **state) {
    (void)state;
    App *app = rig_open("--play --ball 200,110,1,-1 -s 2000 --window 1600x900 --reduced-motion");
    const double bare = rig_brightness(around(300, 10)) + 15;
    frame_advance(app, 200 * sqrt(2) / 2000); /* one frame, to (400, 110) by way of (300, 10) */
    assert_true(rig_brightness(around(300, 10)) > bare);
    assert_true(rig_brightness(around(350, 60)) > bare);
    assert_true(rig_brightness(around(260, 50)) > bare);
    assert_true(rig_brightness(around(300, 110)) < bare - 10);
}

/* How often, over two seconds, an area gets brighter by more than `step` from frame to frame. */
static int count_flashes(Bounds area, double step) {
    int flashes = 0;
    double last = rig_brightness(area);
    for (int frame = 0; frame < 120; frame++) {
        rig_run(FRAME);
        const double now = rig_brightness(area);
        flashes += now > last + step;
        last = now;
    }
    return flashes;
}

static void nothing_flashes_more_than_three_times_a_second(void **state) {
    static const char *const speeds[] = {"2e4", "1e5", "1e7"};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        char flags[128];
        (void)snprintf(flags, sizeof flags,
                       "--play --paddle-size 900 --speedup 0 --ball 800,200,3,1 -s %s", speeds[i]);
        rig_open(flags);
        assert_between(count_flashes(RIGHT_PADDLE, 25), 3, 6);
        assert_int_equal(count_flashes(WHOLE_COURT, 5), 0);
    }
}

static void reduced_motion_stills_flashes_sparks_and_shake(void **state) {
    const Bounds beside_goal = {{1420, 0}, {1600, 250}};
    (void)state;
    rig_open("--play --paddle-size 900 --ball 800,200,3,1 -s 2e4 --reduced-motion");
    assert_int_equal(count_flashes(RIGHT_PADDLE, 25), 0);
    for (int calm = 0; calm <= 1; calm++) {
        App *app = rig_open(calm ? "--play --ball 1600,100,1,0 --reduced-motion"
                                 : "--play --ball 1600,100,1,0");
        rig_run(0.05);
        const Scene *scene = &app->current.playback.scene;
        assert_int_equal(
            vec2_length(effects_shake(&scene->effects, &app->canvas, scene_now(scene))) == 0, calm);
        rig_run(0.3);
        const double during = rig_brightness(beside_goal);
        rig_run(0.8);
        assert_int_equal(during == rig_brightness(beside_goal), calm);
    }
}

static void the_1972_theme_is_white_on_black(void **state) {
    (void)state;
    rig_open("--play --p1 easy --p2 easy --theme 1972 --window 1600x900");
    assert_near(rig_brightness((Bounds){{1531, 371}, {1549, 529}}), 255,
                0); /* square corners too */
    assert_near(rig_brightness((Bounds){{1000, 300}, {1520, 700}}), 0, 0);
}

static void the_players_differ_in_blue_and_not_just_red_against_green(void **state) {
    const Theme *theme = &DEFAULT_THEME;
    (void)state;
    assert_true(theme->sides[0].b - theme->sides[1].b > 128);
}

static void steady_play_renders_no_new_textures(void **state) {
    (void)state;
    App *app = rig_open("--play --paddle-size 900 --ball 800,200,3,1 -s 8000 --speedup 0");
    rig_run(3);
    const int textures = app->canvas.cache.count;
    rig_run(3);
    assert_int_equal(app->canvas.cache.count, textures);
    assert_true(textures < SPRITE_CACHE_SIZE / 2);
}

static void assert_texture_within(SDL_Texture *texture, int limit) {
    int width = 0;
    int height = 0;
    assert_int_equal(SDL_QueryTexture(texture, NULL, NULL, &width, &height), 0);
    assert_between(SDL_max(width, height), 1, limit);
}

static void a_small_texture_limit_loses_nothing_of_the_picture(void **state) {
    static const char *const runs[] = {"--window 640x360 --play --arena hills",
                                       "--window 640x360 --play --arena windmill --paddle-size 900",
                                       "--window 640x360 --arena prism"};
    enum { LIMIT = 200, CELL = 300 };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        Canvas *canvas = &rig_open(runs[i])->canvas;
        double usual[15];
        for (int pass = 0; pass < 2; pass++) {
            for (int cell = 0; cell < (int)COUNT_OF(usual); cell++) {
                const int row = cell / 5;
                const Vec2 min = {cell % 5 * CELL, row * CELL};
                const double now = rig_brightness((Bounds){min, {min.x + CELL, min.y + CELL}});
                if (pass == 0)
                    usual[cell] = now;
                assert_near(now, usual[cell], 1.5);
            }
            canvas->is_software = false; /* so SDL draws the second pass, from textures */
            canvas->cache.texture_limit = LIMIT;
        }
        assert_texture_within(canvas->backgrounds[0].texture, LIMIT);
        for (int j = 0; j < canvas->cache.count; j++)
            assert_texture_within(canvas->cache.sprites[j].texture, LIMIT);
    }
}

static void a_frame_drawn_over_the_last_is_the_same_as_one_drawn_whole(void **state) {
    static const char *const runs[] = {"--arena furnace --rules smash", "--arena beach",
                                       "--arena windmill -s 1e6", "--arena party --debug"};
    enum { WIDTH = 400, HEIGHT = 260, CHECKS = 12 };
    static Uint32 before[HEIGHT][WIDTH];
    (void)state;
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        char flags[128];
        (void)snprintf(flags, sizeof flags, "--window %dx%d --play --p1 hard --p2 hard %s", WIDTH,
                       HEIGHT, runs[i]);
        App *app = rig_open(flags);
        const SDL_Surface *pixels = app->canvas.framebuffer.surface;
        assert_int_equal(pixels->pitch, sizeof before[0]);
        for (int check = 0; check < CHECKS; check++) {
            for (int frame = 0; frame < 5; frame++)
                frame_advance(app, 0.1);
            app_draw(app);
            SDL_memcpy(before, pixels->pixels, sizeof before);
            canvas_forget_frame(&app->canvas);
            app_draw(app);
            assert_int_equal(SDL_memcmp(before, pixels->pixels, sizeof before), 0);
        }
    }
}

static void a_packed_image_gives_back_every_pixel(void **state) {
    enum { WIDTH = 61, HEIGHT = 200, LEFT = 3 };
    (void)state;
    SDL_Surface *original = raster_surface(WIDTH, HEIGHT);
    Framebuffer frame = {.surface = raster_surface(WIDTH, HEIGHT)};
    PackedImage *image = packed_image_create(WIDTH, HEIGHT);
    Random random = random_stream(1, 0);
    for (int y = 0; y < HEIGHT; y++) { /* dark and light rows, from smooth to rough */
        for (int x = 0; x < WIDTH; x++) {
            int rgb[3];
            for (int i = 0; i < 3; i++)
                rgb[i] = (y % 2 * 254 + (int)random_between(&random, 0, 1 + y / 20.0)) % 256;
            raster_row(original, y)[x] = raster_pack(rgb[0], rgb[1], rgb[2], 255);
        }
    }
    packed_image_store(image, original->clip_rect, original);
    framebuffer_set_clip(&frame, original->clip_rect);
    framebuffer_mark(&frame, original->clip_rect);
    framebuffer_restore(&frame, image, (SDL_Rect){-LEFT, 0, WIDTH, HEIGHT});
    for (int y = 0; y < HEIGHT; y++)
        assert_memory_equal(raster_row(frame.surface, y), raster_row(original, y) + LEFT,
                            (WIDTH - LEFT) * sizeof(Uint32));
    SDL_free(image);
    SDL_FreeSurface(frame.surface);
    SDL_FreeSurface(original);
}

static Uint32 random_pixel(Random *random) {
    const Uint32 high = (Uint32)random_between(random, 0, 65536);
    return high << 16 | (Uint32)random_between(random, 0, 65536);
}

/* Rows of every length, so that each way of ending a row is met. */
static void blending_adding_and_filling_follow_their_formulas(void **state) {
    enum { LONGEST = 13, WIDTH = LONGEST + 2 };
    enum { BLEND, ADD, FILL, WAYS };
    (void)state;
    Framebuffer frame = {.surface = raster_surface(WIDTH, 1)};
    SDL_Surface *image = raster_surface(LONGEST, 1);
    Uint32 *const out = raster_row(frame.surface, 0);
    Uint32 *const over = raster_row(image, 0);
    framebuffer_set_clip(&frame, frame.surface->clip_rect);
    Random random = random_stream(2, 0);
    for (int round = 0; round < 20 * WAYS * LONGEST; round++) {
        const int way = round % WAYS;
        const int length = 1 + round % LONGEST;
        const Uint32 color = random_pixel(&random);
        const Color tint = {color >> 16 & 255, color >> 8 & 255, color & 255, color >> 24};
        Uint32 before[WIDTH];
        for (int x = 0; x < WIDTH; x++)
            out[x] = before[x] = random_pixel(&random);
        for (int x = 0; x < LONGEST; x++)
            over[x] = way == FILL ? UINT32_MAX : random_pixel(&random) | 0xFFFFFF;
        if (way == FILL)
            framebuffer_fill(&frame, (SDL_Rect){1, 0, length, 1}, tint);
        else
            framebuffer_blend(&frame, image, (SDL_Rect){0, 0, length, 1}, (SDL_Point){1, 0}, tint,
                              way == ADD ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
        for (int x = 0; x < WIDTH; x++) {
            const bool is_drawn = x >= 1 && x <= length;
            const double alpha = is_drawn ? (over[x - 1] >> 24) / 255.0 * tint.a / 255 : 0;
            for (int shift = 0; shift < 24; shift += 8) {
                const double kept = (before[x] >> shift & 255) * (way == ADD ? 1 : 1 - alpha);
                assert_near(out[x] >> shift & 255, fmin(kept + (color >> shift & 255) * alpha, 255),
                            is_drawn ? 2 : 0);
            }
        }
    }
    SDL_FreeSurface(image);
    SDL_FreeSurface(frame.surface);
}

static double distance_to_line(Vec2 point, Vec2 from, Vec2 to) {
    const Box line = box_segment(from, to);
    return box_gap(&line, point).distance;
}

static void paint_nothing(const PaintTarget *target, const void *subject) {
    (void)subject;
    brush_gradient(target, -1e4, 1e4, (Color){0, 0, 0, 255}, (Color){0, 0, 0, 255});
}

/* Each round draws over the last, on a floor that is out of line with the window in a new way every
   few rounds. The second half is drawn by SDL. */
static void paths_and_rings_cover_each_of_their_pixels_once(void **state) {
    enum { WIDTH = 320, HEIGHT = 300, MARGIN = 4, ROUNDS = 48 };
    static Uint32 pixels[HEIGHT][WIDTH];
    (void)state;
    Canvas *canvas = &rig_open("--window 320x300")->canvas;
    Random random = random_stream(3, 0);
    canvas->budget = NULL;
    for (int round = 0; round < ROUNDS; round++) {
        Vec2 points[3];
        for (int i = 0; i < 3; i++) {
            points[i].x = random_between(&random, -20, WIDTH + 20);
            points[i].y = round % 7 == 0 ? 40.25 : random_between(&random, -20, HEIGHT + 20);
        }
        const double width = random_between(&random, 1, 40);
        const double radius = random_between(&random, 5, 200);
        const bool is_ring = round % 3 == 2;
        canvas->is_software = round < ROUNDS / 2;
        canvas_begin(canvas, &DEFAULT_THEME, false);
        canvas_set_view(canvas, (Viewport){{round / 4 % MARGIN, round / 6 % MARGIN, WIDTH, HEIGHT},
                                           .scale = 1});
        canvas_draw_background(canvas, (Painter){1, paint_nothing, NULL});
        if (is_ring)
            shape_circle(canvas, points[0], radius, width, (Color){0, 0, 255, 100});
        else
            shape_path(canvas, points, 3, width, (Color){0, 0, 255, 100});
        SDL_RenderReadPixels(canvas->renderer, NULL, SDL_PIXELFORMAT_ARGB8888, pixels,
                             sizeof *pixels);
        for (int y = MARGIN; y < HEIGHT; y++) {
            for (int x = MARGIN; x < WIDTH; x++) {
                const Vec2 at = {x + 0.5, y + 0.5};
                const double distance = is_ring
                                            ? fabs(vec2_length(vec2_sub(at, points[0])) - radius)
                                            : fmin(distance_to_line(at, points[0], points[1]),
                                                   distance_to_line(at, points[1], points[2]));
                const int blue = (int)(pixels[y][x] & 255);
                const bool is_on_edge = fabs(distance - width / 2) <= 0.25; /* widths are rounded */
                assert_near(blue, (is_on_edge ? blue > 0 : distance < width / 2) ? 100 : 0, 1);
            }
        }
    }
}

static void a_rotated_image_covers_its_own_area_at_any_angle(void **state) {
    enum { SIDE = 60, WIDTH = 40, HEIGHT = 12 };
    (void)state;
    Framebuffer frame = {.surface = raster_surface(SIDE, SIDE)};
    SDL_Surface *image = raster_surface(WIDTH, HEIGHT);
    SDL_FillRect(image, NULL, 0xFFFFFF);
    SDL_FillRect(image, &(SDL_Rect){1, 1, WIDTH - 2, HEIGHT - 2}, UINT32_MAX);
    framebuffer_set_clip(&frame, frame.surface->clip_rect);
    for (int degrees = 0; degrees < 360; degrees += 15) {
        SDL_FillRect(frame.surface, NULL, 0);
        framebuffer_blend_rotated(&frame, image, (SDL_FRect){10.25F, 24.25F, WIDTH, HEIGHT},
                                  degrees * DEGREE, (Color){255, 255, 255, 255});
        double covered = 0;
        for (int i = 0; i < SIDE * SIDE; i++)
            covered += (raster_row(frame.surface, i / SIDE)[i % SIDE] & 255) / 255.0;
        assert_near(covered, (WIDTH - 2) * (HEIGHT - 2), 4);
    }
    SDL_FreeSurface(image);
    SDL_FreeSurface(frame.surface);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(the_court_is_letterboxed_in_any_window),
        rig_test(blending_adding_and_filling_follow_their_formulas),
        rig_test(paths_and_rings_cover_each_of_their_pixels_once),
        rig_test(a_rotated_image_covers_its_own_area_at_any_angle),
        rig_test(text_is_sharp_at_twice_the_size),
        rig_test(the_trail_goes_round_a_bounce_and_not_across_it),
        rig_test(nothing_flashes_more_than_three_times_a_second),
        rig_test(reduced_motion_stills_flashes_sparks_and_shake),
        rig_test(the_1972_theme_is_white_on_black),
        rig_test(the_players_differ_in_blue_and_not_just_red_against_green),
        rig_test(steady_play_renders_no_new_textures),
        rig_test(a_small_texture_limit_loses_nothing_of_the_picture),
        rig_test(a_frame_drawn_over_the_last_is_the_same_as_one_drawn_whole),
        cmocka_unit_test(a_packed_image_gives_back_every_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

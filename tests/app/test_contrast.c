/* High contrast, measured in the pixels that are drawn, as WCAG defines it. */
#include "screen_tour.h"

#include "config/arena/file.h"
#include "view/court/court.h"
#include "view/draw/kits.h"

const char RIG_NAME[] = "contrast";

static const double WANTED = 7;
static const char *const THEMES[] = {"--high-contrast", "--high-contrast --theme 1972"};

enum { WIDTH = 800, HEIGHT = 450 };
static Color pixels[HEIGHT][WIDTH];
static double lowest;

static double linear(int channel) {
    const double share = channel / 255.0;
    return share <= 0.04045 ? share / 12.92 : pow((share + 0.055) / 1.055, 2.4);
}

static double luminance(Color color) {
    static double table[256];
    for (int i = 0; table[255] == 0; i++)
        table[i] = linear(i);
    return 0.2126 * table[color.r] + 0.7152 * table[color.g] + 0.0722 * table[color.b];
}

static double ratio(double a, double b) {
    return (real_max(a, b) + 0.05) / (real_min(a, b) + 0.05);
}

static void read_pixels(const Canvas *canvas) {
    assert_true(canvas->width <= WIDTH && canvas->height <= HEIGHT);
    assert_int_equal(SDL_RenderReadPixels(canvas->renderer,
                                          &(SDL_Rect){0, 0, canvas->width, canvas->height},
                                          SDL_PIXELFORMAT_RGBA32, pixels, sizeof *pixels),
                     0);
}

/* Between the darkest and the lightest pixel of an area. */
static double contrast_in(const Viewport *view, Bounds area) {
    const Vec2 from = viewport_to_pixel(view, area.min);
    const Vec2 to = viewport_to_pixel(view, area.max);
    double darkest = 1;
    double lightest = 0;
    for (int y = (int)real_max(from.y, 0); y < real_min(to.y, HEIGHT); y++) {
        for (int x = (int)real_max(from.x, 0); x < real_min(to.x, WIDTH); x++) {
            darkest = real_min(darkest, luminance(pixels[y][x]));
            lightest = real_max(lightest, luminance(pixels[y][x]));
        }
    }
    return darkest <= lightest ? ratio(darkest, lightest) : 1;
}

static void expect_to_stand_out(const App *app, const Viewport *view, Bounds area,
                                const char *what) {
    const double found = contrast_in(view, area);
    char fault[32];
    (void)snprintf(fault, sizeof fault, "has only %.2f:1", found);
    tour_expect(found >= WANTED, app, what, fault);
    lowest = real_min(lowest, found);
}

/* A button must show where it ends, so the strip that is measured lies across its left edge. */
static void check_screen(App *app) {
    const Viewport *view = &app->canvas.window_view;
    const Menu *menu = rig_menu();
    const Texts *texts = rig_texts();
    read_pixels(&app->canvas);
    for (const ShownText *text = texts->all; text < texts->all + texts->count; text++) {
        if (SDL_strlen(text->words) > 1 || SDL_isalnum(text->words[0])) /* a dot is never solid */
            expect_to_stand_out(app, view, text->place, text->words);
    }
    for (int i = 0; i < menu->count; i++) {
        const Widget *widget = &menu->widgets[i];
        const Vec2 edge = {widget->place.min.x, rect_center(widget->place).y};
        if (menu_shows(menu, i) && widget->kind != WIDGET_BARE)
            expect_to_stand_out(app, view, rect_centered(edge, vec2(5, 2)), "a button's edge");
    }
}

static void report(const char *what) {
    print_message("%s: at least %.1f:1\n", what, lowest);
    tour_assert_no_faults();
}

static void every_text_and_button_of_every_screen_stands_out(void **state) {
    (void)state;
    lowest = HUGE_VAL;
    for (size_t i = 0; i < COUNT_OF(THEMES); i++)
        tour_screens((TourWindow){.size = "800x450"}, THEMES[i], false, check_screen);
    report("screens");
}

static const char EVERYTHING[] =
    "box at 400 200 size 100 12\ncircle at 600 200 radius 40\n"
    "circle at 1000 200 radius 30 bounce 1.5\nwall 400 700 600 700\n"
    "box at 1200 200 size 60 60 bounce 0.5\n"
    "box at 300 450 size 40 60 hits 3\nbox at 1300 450 size 40 60 hits 1\n"
    "box at 1000 700 size 120 12 spin 10\n"
    "box at 1250 700 size 80 12 slide 100 0 every 9\n"
    "zone at 550 450 size 200 200 push 0 500\n";

static void check_court(App *app) {
    const Scene *scene = &app->current.playback.scene;
    const Arena *arena = scene->arena;
    const Viewport court = rig_layout().court;
    app_draw(app);
    read_pixels(&app->canvas);
    for (int i = 0; i < arena->piece_count; i++)
        expect_to_stand_out(app, &court, rect_inset(box_bounds(&arena->pieces[i].box), -6),
                            "a piece");
    for (int i = 0; i < arena->zone_count; i++)
        expect_to_stand_out(app, &court, box_bounds(&arena->scenery.boxes[ID_ZONE + i]), "wind");
    for (int side = 0; side < SIDES; side++) { /* the edge, as a runner has white eyes */
        const Bounds body = box_bounds(&scene->picture.players[side].box);
        expect_to_stand_out(app, &court,
                            rect_centered(vec2(body.min.x, rect_center(body).y + 8), vec2(12, 4)),
                            "a player");
    }
    expect_to_stand_out(app, &court, rect_centered(scene->picture.balls[0].position, vec2(100, 4)),
                        "the ball");
    expect_to_stand_out(app, &court, (Bounds){{100, 0}, {120, 20}}, "the wall");
    tour_expect(contrast_in(&court, (Bounds){{100, 280}, {700, 330}}) == 1 &&
                    luminance(pixels[150][100]) == 0,
                app, "the backdrop", "is not plain black");
}

static void so_does_all_that_is_on_the_court_in_every_look(void **state) {
    char text[1000];
    (void)state;
    lowest = HUGE_VAL;
    for (int i = 0; i < 2 * LOOK_COUNT; i++) {
        const int look = i / 2;
        const bool is_volley = look == LOOK_BEACH || look == LOOK_HILLS;
        (void)snprintf(text, sizeof text, "look %s\n%s", LOOK_NAMES[look],
                       is_volley
                           ? "mode volley\nground 0 800 1600 800\nbox at 800 740 size 16 120\n"
                           : EVERYTHING);
        rig_write("arena", text);
        (void)snprintf(text, sizeof text,
                       "--play --window 800x450 --ball 900,350,0,0 --arena %s %s",
                       rig_file("arena"), THEMES[i % 2]);
        check_court(rig_open(text));
    }
    report("the court");
}

static void and_so_do_pickups_and_every_persons_colour(void **state) {
    (void)state;
    for (int kind = 0; kind < PICKUP_KINDS; kind++)
        assert_true(ratio(luminance(court_pickup_color(&CONTRAST_THEME, (PickupKind)kind)), 0) >=
                    WANTED);
    for (Kit kit = KIT_NONE; kit < KIT_COUNT; kit++)
        assert_true(ratio(luminance(kit_color(&CONTRAST_THEME, kit)), 0) >= WANTED);
}

static void it_takes_effect_at_once(void **state) {
    static Color first[HEIGHT][WIDTH];
    (void)state;
    App *app = rig_open("--high-contrast --play --arena beach --window 800x450");
    app_draw(app);
    read_pixels(&app->canvas);
    SDL_memcpy(first, pixels, sizeof first);
    app = rig_open("--play --arena beach --window 800x450");
    app_draw(app);
    read_pixels(&app->canvas);
    assert_true(luminance(pixels[150][100]) > 0);
    app->options->prefs.high_contrast = true;
    app_draw(app);
    read_pixels(&app->canvas);
    assert_memory_equal(first, pixels, sizeof first);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(every_text_and_button_of_every_screen_stands_out),
        rig_test(so_does_all_that_is_on_the_court_in_every_look),
        rig_test(and_so_do_pickups_and_every_persons_colour),
        rig_test(it_takes_effect_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

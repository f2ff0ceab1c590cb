/* Every look, as it is really painted, and as people with each kind of colour vision see it. */
#include "rig.h"

#include "config/arena/file.h"
#include "game/modes/runner.h"
#include "support/game.h"
#include "view/court/backdrop.h"
#include "view/draw/kits.h"

const char RIG_NAME[] = "looks";

enum { WIDTH = 480, HEIGHT = 270 };
static const double UNITS_PER_PIXEL = COURT_WIDTH / WIDTH;
static const double FLOOR_Y = 800;
#define VOLLEY "mode volley\nground 0 800 1600 800\n"

/* The contrast that WCAG asks of graphics, and a difference in CIELAB that is plain at a glance. */
static const double CONTRAST = 3;
static const double DIFFERENCE = 20;

/* On linear RGB: normal vision, then protanopia, deuteranopia and tritanopia as in Machado,
   Oliveira and Fernandes (2009). */
static const double VISIONS[][3][3] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
    {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
    {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}},
};

typedef struct {
    double luminance;
    double lab[3];
} Seen;

static double linear(int channel) {
    const double share = channel / 255.0;
    return share <= 0.04045 ? share / 12.92 : pow((share + 0.055) / 1.055, 2.4);
}

static double weigh(const double weights[3], const double values[3]) {
    return weights[0] * values[0] + weights[1] * values[1] + weights[2] * values[2];
}

static Seen see(Color color, size_t vision) {
    static const double TO_XYZ[3][3] = {
        {0.434, 0.376, 0.190}, {0.2126, 0.7152, 0.0722}, {0.018, 0.109, 0.873}}; /* white is 1 */
    const double given[] = {linear(color.r), linear(color.g), linear(color.b)};
    double rgb[3];
    double f[3];
    for (int i = 0; i < 3; i++)
        rgb[i] = real_clamp(weigh(VISIONS[vision][i], given), 0, 1);
    for (int i = 0; i < 3; i++) {
        const double t = weigh(TO_XYZ[i], rgb);
        f[i] = t > 0.008856 ? cbrt(t) : 7.787 * t + 16.0 / 116;
    }
    return (Seen){weigh(TO_XYZ[1], rgb),
                  {116 * f[1] - 16, 500 * (f[0] - f[1]), 200 * (f[1] - f[2])}};
}

/* Above 1 when `front` is the brighter. */
static double contrast(Seen front, Seen back) {
    return (front.luminance + 0.05) / (back.luminance + 0.05);
}

static double difference(Seen a, Seen b) {
    const double apart[] = {a.lab[0] - b.lab[0], a.lab[1] - b.lab[1], a.lab[2] - b.lab[2]};
    return sqrt(weigh(apart, apart));
}

static Color painted[HEIGHT][WIDTH];
static Person people[PLAYER_LIMIT]; /* in whose colours it is painted */

static void paint(Canvas *canvas, const Theme *theme, int look, const char *lines, bool walled) {
    static Arena arena;
    char text[256];
    Error error;
    (void)snprintf(text, sizeof text, "look %s\n%s", LOOK_NAMES[look], lines);
    assert_true(game_parse_arena(text, &arena, &error));
    canvas_begin(canvas, theme, false);
    kits_wear(canvas, people);
    canvas_set_view(canvas, canvas_court_view(canvas, canvas->safe, false));
    canvas->budget = NULL;
    backdrop_draw(canvas, (Backdrop){&arena, .walled = walled});
    assert_int_equal(SDL_RenderReadPixels(canvas->renderer, NULL, SDL_PIXELFORMAT_RGBA32, painted,
                                          sizeof *painted),
                     0);
}

static Canvas *open_canvas(void) {
    return &rig_open("--play --window 480x270")->canvas;
}

static Color painted_at(double x, double y) {
    return painted[(int)(y / UNITS_PER_PIXEL)][(int)(x / UNITS_PER_PIXEL)];
}

/* The least that a colour stands out from any pixel of an area, to anyone. */
static double least(double (*measure)(Seen, Seen), Color color, Bounds area) {
    double found = HUGE_VAL;
    for (size_t vision = 0; vision < COUNT_OF(VISIONS); vision++) {
        const Seen front = see(color, vision);
        for (int y = (int)(area.min.y / UNITS_PER_PIXEL); y < area.max.y / UNITS_PER_PIXEL; y++) {
            for (int x = (int)(area.min.x / UNITS_PER_PIXEL); x < area.max.x / UNITS_PER_PIXEL; x++)
                found = real_min(found, measure(front, see(painted[y][x], vision)));
        }
    }
    return found;
}

static void expect(double found, double wanted, const char *what, int look) {
    if (!(found >= wanted))
        fail_msg("%s in %s: %.2f is under %g", what, LOOK_NAMES[look], found, wanted);
}

/* A side's own part of the court, from `near` to `far` from its end. */
static Bounds part_of(int side, double near, double far, double top, double bottom) {
    return (Bounds){{real_min(side_x(side, near), side_x(side, far)), top},
                    {real_max(side_x(side, near), side_x(side, far)), bottom}};
}

static void the_ball_and_paddles_stand_out_wherever_they_go(void **state) {
    Canvas *canvas = open_canvas();
    (void)state;
    for (int look = 0; look < LOOK_COUNT; look++) {
        paint(canvas, &DEFAULT_THEME, look, "", false);
        expect(least(contrast, DEFAULT_THEME.ball, (Bounds){{1, 10}, {1599, 890}}), CONTRAST,
               "the ball", look);
        for (int side = 0; side < SIDES; side++)
            expect(least(contrast, DEFAULT_THEME.sides[side], part_of(side, 45, 75, 15, 885)),
                   CONTRAST, "a paddle", look);
    }
}

/* In a jump a runner crosses the sunset, where it differs more in colour than in brightness. */
static void runners_stand_out_on_the_ground_and_in_the_air(void **state) {
    const double head = FLOOR_Y - 130;
    Canvas *canvas = open_canvas();
    (void)state;
    for (int look = 0; look < LOOK_COUNT; look++) {
        paint(canvas, &DEFAULT_THEME, look, VOLLEY, true);
        for (int side = 0; side < SIDES; side++) {
            const Color color = DEFAULT_THEME.sides[side];
            expect(least(contrast, color, part_of(side, 15, 800, head, FLOOR_Y - 10)), CONTRAST,
                   "a standing runner", look);
            expect(
                least(difference, color, part_of(side, 15, 800, head - RUNNER_JUMP_HEIGHT, head)),
                DIFFERENCE, "a jumping runner", look);
        }
    }
}

static void the_players_and_the_ball_differ_to_everyone(void **state) {
    (void)state;
    for (size_t vision = 0; vision < COUNT_OF(VISIONS); vision++) {
        for (int side = NOBODY; side < SIDES; side++) {
            const int other = side == 1 ? NOBODY : side + 1;
            assert_between(difference(see(theme_side(&DEFAULT_THEME, side), vision),
                                      see(theme_side(&DEFAULT_THEME, other), vision)),
                           DIFFERENCE, HUGE_VAL);
        }
    }
}

static double kit_difference(Kit a, Kit b) {
    double found = HUGE_VAL;
    for (size_t vision = 0; vision < COUNT_OF(VISIONS); vision++)
        found = real_min(found, difference(see(kit_color(&DEFAULT_THEME, a), vision),
                                           see(kit_color(&DEFAULT_THEME, b), vision)));
    return found;
}

/* Whatever two people wish for, the one on the left gets it. The other does too, unless somebody
   could not tell the two apart. */
static void any_two_who_meet_differ_to_everyone(void **state) {
    (void)state;
    for (int pair = 0; pair < KIT_COUNT * KIT_COUNT; pair++) {
        const Person wishes[PLAYER_LIMIT] = {{.kit = (Kit)(pair / KIT_COUNT)},
                                             {.kit = (Kit)(pair % KIT_COUNT)}};
        Kit worn[SIDES];
        kits_of_sides(wishes, worn);
        assert_true(kit_difference(worn[0], worn[1]) >= DIFFERENCE);
        assert_true(kit_difference(worn[0], KIT_NONE) >= DIFFERENCE); /* as white as the ball */
        assert_int_equal(kit_color(&ARCADE_THEME, worn[1]).b, 255);   /* in 1972, all are white */
        assert_true(see(kit_color(&DEFAULT_THEME, worn[0]), 0).luminance <=
                    see(DEFAULT_THEME.sides[0], 0).luminance); /* or effects might flash */
        assert_true(wishes[0].kit == KIT_NONE || worn[0] == wishes[0].kit);
        if (wishes[1].kit != KIT_NONE && worn[1] != wishes[1].kit)
            assert_true(kit_difference(wishes[0].kit, wishes[1].kit) < DIFFERENCE);
    }
}

/* For a runner, which has a dark outline: one or the other stands out from `back`. */
static double outlined_difference(Seen front, Seen back) {
    const double apart = difference(front, back);
    return apart >= DIFFERENCE ? apart : difference(see(DEFAULT_THEME.background, 0), back);
}

/* A side's goal glows in its colour, and so lights what lies behind its paddle. */
static void every_colour_stands_out_in_every_look(void **state) {
    const Bounds air = {{15, FLOOR_Y - 130 - RUNNER_JUMP_HEIGHT}, {1585, FLOOR_Y - 10}};
    Canvas *canvas = open_canvas();
    (void)state;
    for (int look = 0; look < LOOK_COUNT; look++) {
        for (Kit kit = KIT_BLUE; kit < KIT_COUNT; kit++) {
            people[0].kit = kit;
            paint(canvas, &DEFAULT_THEME, look, "", false);
            for (int side = 0; side < SIDES; side++)
                expect(least(contrast, canvas->theme->sides[0], part_of(side, 45, 75, 15, 885)),
                       CONTRAST, kit_label(kit), look);
        }
        people[0].kit = KIT_NONE;
        if (look != LOOK_BEACH && look != LOOK_HILLS) /* only these have a bright sky */
            continue;
        paint(canvas, &DEFAULT_THEME, look, VOLLEY, true);
        for (Kit kit = KIT_BLUE; kit < KIT_COUNT; kit++)
            expect(least(outlined_difference, kit_color(&DEFAULT_THEME, kit), air), DIFFERENCE,
                   kit_label(kit), look);
    }
}

static void walls_and_goals_can_be_seen(void **state) {
    Canvas *canvas = open_canvas();
    (void)state;
    for (int look = 0; look < LOOK_COUNT; look++) {
        paint(canvas, &DEFAULT_THEME, look, "", false);
        const Seen goal = see(painted_at(1, 450), 0);
        expect(difference(see(painted_at(700, 1), 0), see(painted_at(700, 30), 0)), DIFFERENCE,
               "a wall", look);
        expect(difference(goal, see(painted_at(120, 450), 0)), DIFFERENCE / 2, "a goal", look);
        paint(canvas, &DEFAULT_THEME, look, "", true);
        expect(difference(goal, see(painted_at(1, 450), 0)), DIFFERENCE, "an end wall", look);
    }
}

static void no_two_looks_are_alike_but_in_1972_where_all_are_black(void **state) {
    Canvas *canvas = open_canvas();
    Seen floors[LOOK_COUNT];
    (void)state;
    for (int look = 0; look < LOOK_COUNT; look++) {
        paint(canvas, &DEFAULT_THEME, look, "", false);
        floors[look] = see(painted_at(760, 430), 0);
        for (int other = 0; other < look; other++)
            expect(difference(floors[look], floors[other]), 5, LOOK_NAMES[other], look);
        paint(canvas, &ARCADE_THEME, look, "", false);
        assert_near(least(contrast, ARCADE_THEME.ball, (Bounds){{1, 10}, {1599, 890}}), 21, 0.05);
    }
}

static void each_built_in_arena_has_a_look_of_its_own(void **state) {
    static Arena arena;
    bool taken[LOOK_COUNT] = {false};
    Error error;
    (void)state;
    for (const char *const *name = arena_names(); *name; name++) {
        assert_true(arena_load(*name, &arena, &error));
        assert_false(taken[arena.look]);
        taken[arena.look] = true;
    }
}

static void a_look_is_named_once_or_follows_the_mode(void **state) {
    static Arena arena;
    Error error;
    (void)state;
    assert_true(game_parse_arena("", &arena, &error));
    assert_int_equal(arena.look, LOOK_CLASSIC);
    assert_true(game_parse_arena(VOLLEY, &arena, &error));
    assert_int_equal(arena.look, LOOK_HILLS);
    assert_true(game_parse_arena("look classic\n" VOLLEY, &arena, &error));
    assert_int_equal(arena.look, LOOK_CLASSIC);
    assert_false(game_parse_arena("look tartan\n", &arena, &error));
    assert_contains(error.text, "tartan");
    assert_contains(error.text, "furnace");
    assert_false(game_parse_arena("look\n", &arena, &error));
    assert_false(game_parse_arena("look beach\nlook hills\n", &arena, &error));
}

static void a_look_changes_no_match(void **state) {
    uint64_t hashes[2];
    (void)state;
    for (int i = 0; i < 2; i++) {
        Game *game = game_start("--p1 hard --p2 easy", i ? "look beach\n" : "", NULL);
        game_play(game, 10);
        hashes[i] = match_hash(&game->session.match);
    }
    assert_true(hashes[0] == hashes[1]);
}

static void a_runner_stretches_in_a_jump_and_squashes_on_landing(void **state) {
    (void)state;
    for (int calm = 0; calm <= 1; calm++) {
        App *app = rig_open(calm ? "--play --arena hills --window 640x360 --reduced-motion"
                                 : "--play --arena hills --window 640x360");
        const Scene *scene = &app->current.playback.scene;
        bool taller = false;
        bool shorter = false;
        for (int frame = 0; frame < 90; frame++) {
            rig_key(SDL_SCANCODE_W, frame < 30);
            rig_run(FRAME);
            const Box body = scene->picture.players[0].box;
            const Vec2 top = {body.center.x, body.center.y - body.radius};
            if (fabs(scene->squashes[0].stretch) < 0.07)
                continue;
            taller |=
                rig_brightness((Bounds){{top.x - 4, top.y - 10}, {top.x + 4, top.y - 4}}) > 140;
            shorter |=
                rig_brightness((Bounds){{top.x - 4, top.y + 3}, {top.x + 4, top.y + 9}}) < 110;
        }
        assert_int_equal(taller, !calm);
        assert_int_equal(shorter, !calm);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(the_ball_and_paddles_stand_out_wherever_they_go),
        rig_test(runners_stand_out_on_the_ground_and_in_the_air),
        rig_test(the_players_and_the_ball_differ_to_everyone),
        rig_test(any_two_who_meet_differ_to_everyone),
        rig_test(every_colour_stands_out_in_every_look),
        rig_test(walls_and_goals_can_be_seen),
        rig_test(no_two_looks_are_alike_but_in_1972_where_all_are_black),
        rig_test(each_built_in_arena_has_a_look_of_its_own),
        rig_test(a_look_is_named_once_or_follows_the_mode),
        rig_test(a_look_changes_no_match),
        rig_test(a_runner_stretches_in_a_jump_and_squashes_on_landing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

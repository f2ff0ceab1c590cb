/* Arena files. */
#include "config/arena/file.h"
#include "support/scenario.h"
#include "support/test.h"

static Arena arena;
static Error error;

static void expect_vec2(Vec2 value, double x, double y) {
    assert_near(value.x, x, 1e-12);
    assert_near(value.y, y, 1e-12);
}

static void the_pong_sample_opens_whole(void **state) {
    (void)state;
    const Piece *pieces = arena.pieces;
    const Box *zone = &arena.scenery.boxes[ID_ZONE];
    assert_true(arena_load(SAMPLES "/pong.arena", &arena, &error));
    assert_string_equal(arena.name, "Caf\xC3\xA9 corner");
    assert_string_equal(arena.about, "One of everything");
    assert_true(arena.mode->id == MODE_PONG && arena.gravity == 25);
    assert_true(arena.piece_count == 5 && arena.spinner_count == 1 && arena.zone_count == 1);
    assert_int_equal(arena.pickups, pickup_bit(PICKUP_KINDS) - 1);
    expect_vec2(arena.serve, 700, 460.5);
    expect_vec2(pieces[0].box.half, 114, 4);
    expect_vec2(vec2(pieces[0].angle, pieces[0].spin), PI / 6, PI / 2);
    expect_vec2(vec2(pieces[0].box.radius, pieces[2].box.radius), 6, 30.5);
    expect_vec2(pieces[1].box.center, 1000, 700);
    expect_vec2(box_corner(&pieces[4].box, 0), 500, 120);
    expect_vec2(box_corner(&pieces[4].box, 1), 700, 0);
    expect_vec2(zone->half, 80, 450);
    expect_vec2(zone->axis, cos(PI / 18), sin(PI / 18));
    expect_vec2(arena.zone_accelerations[0], 0, -600);
}

static void the_volley_sample_opens_whole(void **state) {
    (void)state;
    assert_true(arena_load(SAMPLES "/volley.arena", &arena, &error));
    assert_true(arena.mode->id == MODE_VOLLEY && arena.gravity == 1500);
    assert_true(arena.ground.count == 5 && arena.piece_count == 5);
    expect_vec2(arena.ground.points[3], 1220, 830);
}

static void the_sample_of_moving_pieces_opens_whole(void **state) {
    (void)state;
    assert_true(arena_load(SAMPLES "/pieces.arena", &arena, &error));
    assert_true(arena.ball_radius == 14 && arena.slider_count == 2 && arena.brick_count == 7);
    assert_true(arena.pieces[0].slide.y == 200 && arena.pieces[0].period == 3);
    assert_true(arena.pieces[2].hits == 3 && arena.pieces[3].bounce == 1.5);
    const Box *last = &arena.pieces[arena.piece_count - 1].box;
    assert_true(last->center.x == 1222 && last->center.y == 274);
    assert_true(last->half.x == 20 && last->half.y == 35);
}

static void bricks_are_rebuilt_unless_the_arena_says_never(void **state) {
    (void)state;
    assert_true(arena_load(SAMPLES "/rebuild.arena", &arena, &error));
    assert_true(arena.keeps_damage && arena.brick_count == 7);
    assert_true(arena_load(SAMPLES "/pieces.arena", &arena, &error));
    assert_false(arena.keeps_damage);
    assert_true(game_parse_arena("rebuild always", &arena, &error));
    assert_false(arena.keeps_damage);
}

static void keywords_ignore_letter_case(void **state) {
    (void)state;
    assert_true(
        game_parse_arena("MODE Pong\nBox AT 800 200 Size 20 20\nPICKUPS Split", &arena, &error));
    assert_true(arena.piece_count == 1 && arena.pickups == pickup_bit(PICKUP_SPLIT));
}

static void a_bad_file_gets_its_line_and_cause(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"\n\nbxo at 1 2", "test.arena:3: unknown keyword 'bxo' (did you mean 'box'?)"},
        {"box at 800 200", ":1: 'size' is missing"},
        {"box at 800 200 size 20", ":1: size: a number is missing"},
        {"box at 800 200 size 2,500 20", ":1: size: '2,500' could be 2.5 or 2500"},
        {"box at 800 200 size 0 0", ":1: size: a box needs"},
        {"box at 800 200 size 20 20 round 11", ":1: round: at most half"},
        {"box at 800 200 size 20 20 spin 3601", ":1: spin: 3601 is out of range"},
        {"box at 800 200 at 800 200", ":1: 'at' is given twice"},
        {"circle at 800 200 radius 20 spin 1", ":1: unknown property 'spin'"},
        {"circle at 800 200 radius 0", ":1: radius"},
        {"wall 300 0", ":1: a line needs at least two points"},
        {"wall 300 0 400", ":1: a point's y: a number is missing"},
        {"wall 300 0 300 0", ":1: the point 300 0 is the same"},
        {"name A\nname B", ":2: 'name' is already given on line 1"},
        {"name", ":1: expected a text"},
        {"mode pong fast", ":1: unexpected 'fast'"},
        {"pickups grow laser", ":1: unknown pickup 'laser'"},
        {"\ncircle at 800 470 radius 11", ":2: this solid covers the serve point"},
        {"box at 800 300 size 290 2 spin 1", ":1: this solid would sweep over the serve"},
        {"wall 0 20 69 20", ":1: this solid covers p1's paddle lane"},
        {"box at 1400 200 size 2 270 spin 1", ":1: this solid would sweep over p2's paddle lane"},
        {"box at 400 200 size 9 9 slide 0 300", ":1: a slide needs both an offset and a time"},
        {"box at 400 200 size 9 9 slide 0 0 every 2", ":1: a slide needs both"},
        {"box at 400 200 size 9 9 slide 0 501 every 0.1",
         ":1: slide: that is 10020 units a second"},
        {"box at 400 200 size 9 9 slide 0 9 every 1 spin 5",
         ":1: a box can slide or spin, but not"},
        {"circle at 400 200 radius 9 slide 0 9 every 1 hits 1", ":1: hits: only a still solid"},
        {"box at 400 200 size 9 9 hits 0", ":1: hits: 0 is out of range"},
        {"box at 400 200 size 9 9 hits 1.5", ":1: hits: 1.5"},
        {"wall 300 0 400 50 bounce 2.1", ":1: bounce: 2.1 is out of range"},
        {"wall 300 0 400 50 hits 2", ":1: unknown property 'hits'"},
        {"box at 800 100 size 300 2 slide 0 700 every 3",
         ":1: this solid would sweep over the serve"},
        {"circle at 200 100 radius 5 slide -190 0 every 3", ":1: this solid would sweep over p1's"},
        {"bricks at 400 200 size 90 90", ":1: 'grid' is missing"},
        {"bricks at 400 200 size 90 90 grid 10 2 gap 10", ":1: size: 90 by 90 leaves no room"},
        {"bricks at 400 200 size 90 90 grid 16 17", ":1: too many solid pieces"},
        {"rebuild nevre", ":1: unknown rebuild rule 'nevre' (did you mean 'never'?)"},
        {"ball 30", ":1: expected 'radius'"},
        {"ball radius 41", ":1: radius: 41 is out of range"},
        {"circle at 800 490 radius 5\nball radius 40", ":1: this solid covers the serve point"},
        {"serve at 800 5", ":1: the serve point must"},
        {"serve at 70 100", ":1: the serve point is in the way of p1"},
        {"ground 0 800 1600 800", ":1: ground needs 'mode volley'"},
        {"mode volley", ":1: volley needs ground"},
        {"mode volley\nbox at 800 700 size 20 200", ":1: volley needs ground"},
        {"mode volley\nground 0 800 1500 800", ":2: ground must span"},
        {"mode volley\nground 0 800 900 800 800 700 1600 800", ":2: ground goes left to right"},
        {"mode volley\nground 0 800 1600 901", ":2: ground: y = 901"},
        {"mode volley\nground 0 800 1600 800\ngravity 0", ":3: gravity"},
        {"mode volley\nground 0 800 1600 800\nserve at 800 850", ":3: the serve point is under"},
        {"mode volley\nground 0 800 1600 800\nwall 1200 0 1200 900", ":3: this solid covers p2's"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(game_parse_arena(cases[i][0], &arena, &error));
        assert_contains(error.text, cases[i][1]);
    }
}

static void expect_limit(const char *line, int limit, const char *message) {
    static Text text;
    text_cut(&text, 0);
    for (int i = 0; i < limit; i++)
        text_add(&text, "%s\n", line);
    assert_true(game_parse_arena(text.bytes, &arena, &error));
    text_add(&text, "%s\nnever read", line);
    assert_false(game_parse_arena(text.bytes, &arena, &error));
    assert_contains(error.text, message);
}

static void one_past_a_limit_is_refused_at_once(void **state) {
    (void)state;
    expect_limit("circle at 800 200 radius 5", 256, ":257: too many solid pieces");
    expect_limit("wall 300 0 400 50 500 0", 128, ":129: too many solid pieces");
    expect_limit("box at 800 200 size 50 5 spin -3600", 16, ":17: too many spinning");
    expect_limit("circle at 400 200 radius 5 slide 0 500 every 0.1", 16, ":17: too many sliding");
    expect_limit("zone at 800 200 size 50 5", 16, ":17: too many zones");
}

static void built_in_arenas_load_by_name(void **state) {
    (void)state;
    int count = 0;
    for (; arena_names()[count]; count++) {
        assert_true(arena_load(arena_names()[count], &arena, &error));
        assert_true(words_equal(arena.name, arena_names()[count]) && arena.about[0]);
    }
    assert_true(count >= 6);
    assert_false(arena_load("hils", &arena, &error));
    assert_contains(error.text, "did you mean 'hills'?");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pong_sample_opens_whole),
        cmocka_unit_test(the_volley_sample_opens_whole),
        cmocka_unit_test(the_sample_of_moving_pieces_opens_whole),
        cmocka_unit_test(bricks_are_rebuilt_unless_the_arena_says_never),
        cmocka_unit_test(keywords_ignore_letter_case),
        cmocka_unit_test(a_bad_file_gets_its_line_and_cause),
        cmocka_unit_test(one_past_a_limit_is_refused_at_once),
        cmocka_unit_test(built_in_arenas_load_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

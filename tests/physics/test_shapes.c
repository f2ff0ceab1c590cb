/* The small parts: trigonometry, id sets, boxes, ground and the scenery's index. */
#include "checked_world.h"
#include "physics/ground.h"
#include "support/test.h"

static void trigonometry_agrees_with_libm(void **state) {
    (void)state;
    for (int i = -20000; i <= 20000; i++) {
        const double angle = i * PI / 1600;
        const double wrapped = trig_wrap(angle);
        assert_near(trig_direction(angle).x, cos(angle), 1e-14);
        assert_near(trig_direction(angle).y, sin(angle), 1e-14);
        assert_between(wrapped, -PI - 1e-14, PI + 1e-14);
        assert_near(remainder(wrapped - angle, 2 * PI), 0, 1e-13);
    }
}

static void an_id_set_gives_back_its_ids_in_order(void **state) {
    (void)state;
    static const int ids[] = {0, 1, 63, 64, 200, ID_LIMIT - 1};
    IdSet set = {{0}};
    for (size_t i = COUNT_OF(ids); i > 0; i--)
        idset_add(&set, ids[i - 1]);
    idset_add(&set, 65);
    idset_remove(&set, 65);
    assert_true(idset_has(&set, 64) && !idset_has(&set, 65) && !idset_is_empty(&set));
    for (size_t i = 0; i < COUNT_OF(ids); i++)
        assert_int_equal(idset_pop(&set), ids[i]);
    assert_true(idset_pop(&set) == ID_NONE && idset_is_empty(&set));
}

static void a_gap_points_to_the_nearest_surface(void **state) {
    (void)state;
    Random random = {1};
    const Box box = turned_box(vec2(800, 450), vec2(300, 80), 25, 0.7);
    const OracleShape shape = oracle_shape(&(Body){.box = box});
    for (int i = 0; i < 2000; i++) {
        const Vec2 point = checked_random_ball(checked_empty(), &random, 0).position;
        const Gap gap = box_gap(&box, point);
        const Vec2 surface = vec2_step(point, gap.normal, -gap.distance);
        assert_near(fmax(gap.distance, -25), oracle_gap(&shape, 0, point.x, point.y), 1e-9);
        assert_near(oracle_gap(&shape, 0, surface.x, surface.y), 0, 1e-9);
    }
}

static void ground_follows_its_line(void **state) {
    (void)state;
    const Ground ground = {4, {{0, 800}, {100, 700}, {500, 800}, {1600, 800}}};
    assert_near(ground_height(&ground, 50), 750, 0);
    assert_near(ground_height(&ground, 100), 700, 0);
    assert_near(ground_height(&ground, 300), 750, 0);
    assert_near(ground_height(&ground, -10), 810, 0);
    assert_near(ground_height(&ground, 1700), 800, 0);
}

static Bounds random_bounds(Random *random) {
    Bounds bounds;
    bounds.min.x = random_between(random, -300, 1800);
    bounds.min.y = random_between(random, -300, 1100);
    bounds.max.x = bounds.min.x + random_between(random, 0, 200);
    bounds.max.y = bounds.min.y + random_between(random, 0, 200);
    return bounds;
}

static void the_index_finds_all_that_is_near_and_little_else(void **state) {
    (void)state;
    Random random = {2};
    CheckedWorld *checked = checked_empty();
    Bounds all[ID_LIMIT];
    int found = 0;
    int near_enough = 0;
    for (int id = 0; id < ID_LIMIT; id++) {
        all[id] = random_bounds(&random);
        checked_add(checked, box_segment(all[id].min, all[id].max));
    }
    for (int i = 0; i < 500; i++) {
        const Bounds area = random_bounds(&random);
        const IdSet nearby = scenery_near(&checked->scenery, area);
        for (int id = 0; id < ID_LIMIT; id++) {
            const bool overlaps = all[id].min.x <= area.max.x && area.min.x <= all[id].max.x &&
                                  all[id].min.y <= area.max.y && area.min.y <= all[id].max.y;
            assert_true(!overlaps || idset_has(&nearby, id));
            found += idset_has(&nearby, id);
            near_enough += overlaps;
        }
    }
    assert_between(found, 1000, 2 * near_enough);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trigonometry_agrees_with_libm),
        cmocka_unit_test(an_id_set_gives_back_its_ids_in_order),
        cmocka_unit_test(a_gap_points_to_the_nearest_surface),
        cmocka_unit_test(ground_follows_its_line),
        cmocka_unit_test(the_index_finds_all_that_is_near_and_little_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The overlap test, against one that tries every pair of edges. */
#include "checked_world.h"
#include "physics/box.h"
#include "support/test.h"

static Vec2 corner(const OracleShape *shape, int index) {
    const double x = (index + 1) & 2 ? shape->half_x : -shape->half_x;
    const double y = index & 2 ? shape->half_y : -shape->half_y;
    return (Vec2){shape->x + x * shape->cosine - y * shape->sine,
                  shape->y + x * shape->sine + y * shape->cosine};
}

static double side_of(Vec2 a, Vec2 b, Vec2 point) {
    return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

/* The distance between two boxes; 0 or less if they overlap. */
static double distance_between(const Box *first, const Box *second) {
    const OracleShape a = oracle_shape(&(Body){.box = *first});
    const OracleShape b = oracle_shape(&(Body){.box = *second});
    double least = HUGE_VAL;
    for (int i = 0; i < 4; i++) {
        const Vec2 p = corner(&a, i);
        const Vec2 q = corner(&a, i + 1);
        for (int j = 0; j < 4; j++) {
            const Vec2 r = corner(&b, j);
            const Vec2 s = corner(&b, j + 1);
            if (side_of(p, q, r) * side_of(p, q, s) < 0 && side_of(r, s, p) * side_of(r, s, q) < 0)
                return 0;
            least = fmin(least, oracle_gap(&a, 0, r.x, r.y) - b.radius);
        }
        least = fmin(least, oracle_gap(&b, 0, p.x, p.y) - a.radius);
    }
    return least;
}

static double maybe(Random *random, double most) {
    return random_below(random, 3) ? random_between(random, 0, most) : 0;
}

static Box random_box(Random *random) {
    Box box = turned_box(vec2(0, 0), vec2(0, 0), 0, maybe(random, 2 * PI));
    box.center.x = random_between(random, 0, 200);
    box.center.y = random_between(random, 0, 200);
    box.half.x = random_between(random, 0, 100);
    box.half.y = maybe(random, 60);
    box.radius = maybe(random, 20);
    return box;
}

static void random_boxes_agree_with_brute_force(void **state) {
    (void)state;
    Random random = {1};
    int overlaps = 0;
    for (int i = 0; i < 50000; i++) {
        Box a = random_box(&random);
        const Box b = random_box(&random);
        Overlap overlap;
        const bool found = box_overlap(&a, &b, &overlap);
        assert_int_equal(found, distance_between(&a, &b) <= 0);
        if (!found)
            continue;
        overlaps++;
        a.center = vec2_step(a.center, overlap.normal, overlap.depth + 1e-3);
        assert_true(distance_between(&a, &b) > 0);
        a.center = vec2_step(a.center, overlap.normal, -fmin(2e-3, overlap.depth + 1e-3));
        assert_true(distance_between(&a, &b) <= 0);
    }
    assert_between(overlaps, 10000, 40000);
}

static void touching_counts(void **state) {
    (void)state;
    const Box a = box_upright(vec2(0, 0), vec2(10, 20), 0);
    Box b = box_upright(vec2(15, 3), vec2(5, 5), 0);
    Overlap overlap;
    assert_true(box_overlap(&a, &b, &overlap));
    assert_near(overlap.depth, 0, 0);
    assert_near(overlap.normal.x, -1, 0);
    b.center.x += 1e-9;
    assert_false(box_overlap(&a, &b, &overlap));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_boxes_agree_with_brute_force),
        cmocka_unit_test(touching_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

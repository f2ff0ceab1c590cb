/* Enter, stay and exit. */
#include "checked_world.h"
#include "physics/contacts.h"
#include "support/scenario.h"
#include "support/test.h"

enum { ACTORS = 1, ACTOR = 9 };

static void write_down(void *context, const Contact *contact) {
    static const char *const phases[] = {"enter", "stay", "exit"};
    text_add(context, "%s %d-%d at %.4g; ", phases[contact->phase], contact->a, contact->b,
             contact->time);
}

static Text heard;

static ContactListener listen_afresh(void) {
    text_cut(&heard, 0);
    return (ContactListener){write_down, &heard};
}

/* Boxes 0 and 1 span x = 100 to 200 and 180 to 280. */
static CheckedWorld *two_boxes(void) {
    CheckedWorld *checked = checked_empty();
    checked_add(checked, box_upright(vec2(150, 450), vec2(50, 50), 0));
    checked_add_body(checked, box_upright(vec2(230, 450), vec2(50, 50), 0), vec2(0, 0), 0);
    return checked;
}

static const char *visit(ContactSet *set, const GroupPairs *pairs, double x) {
    const Body actor = {ACTOR, ACTORS, box_disc(vec2(x, 450), 5), .spin = 0};
    contacts_update(set, &two_boxes()->world, pairs, &actor, 1, listen_afresh());
    return heard.bytes;
}

static void phases_come_from_comparing_with_the_last_step(void **state) {
    (void)state;
    ContactSet set = {0};
    GroupPairs pairs = {{0}};
    pairs_register(&pairs, ACTORS, CHECKED_GROUP);
    assert_string_equal(visit(&set, &pairs, 50), "");
    assert_string_equal(visit(&set, &pairs, 150), "enter 9-0 at 1; ");
    assert_string_equal(visit(&set, &pairs, 190), "stay 9-0 at 1; enter 9-1 at 1; ");
    assert_string_equal(visit(&set, &pairs, 250), "exit 9-0 at 1; stay 9-1 at 1; ");
    assert_string_equal(visit(&set, &pairs, 350), "exit 9-1 at 1; ");
    assert_string_equal(visit(&set, &pairs, 350), "");
}

static void unregistered_pairs_yield_nothing(void **state) {
    (void)state;
    ContactSet set = {0};
    GroupPairs pairs = {{0}};
    assert_string_equal(visit(&set, &pairs, 190), "");
    pairs_register(&pairs, ACTORS, 5);
    pairs_register(&pairs, 5, CHECKED_GROUP);
    assert_string_equal(visit(&set, &pairs, 190), "");
}

static void removing_either_party_brings_one_exit(void **state) {
    (void)state;
    ContactSet set = {0};
    GroupPairs pairs = {{0}};
    pairs_register(&pairs, ACTORS, CHECKED_GROUP);
    visit(&set, &pairs, 190);
    contacts_remove(&set, 1, 2, listen_afresh());
    assert_string_equal(heard.bytes, "exit 9-1 at 2; ");
    contacts_remove(&set, ACTOR, 3, listen_afresh());
    assert_string_equal(heard.bytes, "exit 9-0 at 3; ");
    assert_string_equal(visit(&set, &pairs, 350), "");
}

/* Flies a ball along the two boxes for a second. */
static const char *cross(ContactSet *set, double from, double to) {
    const World *world = &two_boxes()->world;
    const Ball ball = {{from, 450}, {to - from, 0}, 10};
    SensorPass passages[2] = {{.id = 0}, {.id = 1}};
    for (int id = 0; id < 2; id++) {
        const Box sensor = contacts_box(world, id, 0);
        contacts_sweep(&passages[id], &sensor, &ball, 0, 1);
    }
    contacts_update_swept(set, ACTOR, passages, 2, 1, listen_afresh());
    return heard.bytes;
}

static void a_ball_that_goes_right_through_enters_and_exits(void **state) {
    (void)state;
    ContactSet set = {0};
    assert_string_equal(
        cross(&set, 0, 1000),
        "enter 9-0 at 0.09; enter 9-1 at 0.17; exit 9-0 at 0.21; exit 9-1 at 0.29; ");
    assert_string_equal(
        cross(&set, 1000, 0),
        "enter 9-1 at 0.71; enter 9-0 at 0.79; exit 9-1 at 0.83; exit 9-0 at 0.91; ");
}

static void a_slow_ball_stays(void **state) {
    (void)state;
    ContactSet set = {0};
    assert_string_equal(cross(&set, 40, 140), "enter 9-0 at 0.5; ");
    assert_string_equal(cross(&set, 140, 100), "stay 9-0 at 1; ");
    assert_string_equal(cross(&set, 100, 0), "exit 9-0 at 0.1; ");
}

static void a_graze_is_entered_before_it_is_left(void **state) {
    (void)state;
    const Box sensor = box_upright(vec2(150, 450), vec2(50, 50), 0);
    ContactSet set = {0};
    SensorPass passage = {.id = 0};
    contacts_sweep(&passage, &sensor, &(Ball){{40, 450}, {100, 0}, 10}, 0, 0.5);
    contacts_sweep(&passage, &sensor, &(Ball){{90, 450}, {-100, 0}, 10}, nextafter(0.5, 0), 0.5);
    contacts_update_swept(&set, ACTOR, &passage, 1, 1, listen_afresh());
    assert_string_equal(heard.bytes, "enter 9-0 at 0.5; exit 9-0 at 0.5; ");
}

static void a_full_table_is_reported_and_left_as_it_was(void **state) {
    (void)state;
    static CheckedWorld before;
    const Box box = box_disc(vec2(150, 450), 5);
    CheckedWorld *checked = checked_empty();
    for (int id = 0; id < ID_LIMIT; id++) {
        if (id < BODY_LIMIT)
            checked_add_body(checked, box, vec2(0, 0), 0);
        else
            checked_add(checked, box);
    }
    before = *checked;
    assert_false(scenery_add(&checked->scenery, ID_LIMIT, CHECKED_GROUP, &box));
    assert_false(scenery_add(&checked->scenery, 0, GROUP_LIMIT, &box));
    assert_false(world_add(&checked->world, (Body){.box = box}));
    assert_memory_equal(checked, &before, sizeof before);
    assert_false(world_add(&(World){0}, (Body){.box = box, .velocity = {0, 1}, .spin = 1}));

    static const SensorPass passages[SENSOR_LIMIT + 1];
    ContactSet set = {0};
    GroupPairs pairs = {{0}};
    pairs_register(&pairs, ACTORS, CHECKED_GROUP);
    const Body actor = {ACTOR_LIMIT, ACTORS, box, .spin = 0};
    assert_false(contacts_update(&set, &checked->world, &pairs, &actor, 1, listen_afresh()));
    assert_false(contacts_update_swept(&set, 0, passages, SENSOR_LIMIT + 1, 1, listen_afresh()));
    assert_string_equal(heard.bytes, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(phases_come_from_comparing_with_the_last_step),
        cmocka_unit_test(unregistered_pairs_yield_nothing),
        cmocka_unit_test(removing_either_party_brings_one_exit),
        cmocka_unit_test(a_ball_that_goes_right_through_enters_and_exits),
        cmocka_unit_test(a_slow_ball_stays),
        cmocka_unit_test(a_graze_is_entered_before_it_is_left),
        cmocka_unit_test(a_full_table_is_reported_and_left_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* pong::physics refuses each kind of misuse by name, and changes nothing. */
#include "support/test.h"

#include <pong/physics.h>

#include <math.h>
#include <string.h>

enum { SOLIDS = 4, BALLS = 2, WALL = 0, BRICK = 1, SPARE = 2, UNUSED = 3 };

static double storage[PONG_WORLD_SIZE(SOLIDS, BALLS) / sizeof(double)];
static PongWorld *const world = (PongWorld *)storage;

/* In one second it breaks the brick, at 0.35 s, and then hits the wall. */
static const PongBall BALL = {{50, 0}, {100, 0}, .radius = 5};

static void set(int id, PongSolid solid) {
    assert_int_equal(pong_set_solid(world, id, &solid), PONG_OK);
}

static int build(void **state) {
    (void)state;
    PongSolid brick = pong_box(100, 0, 20, 20);
    brick.hits = 1;
    assert_int_equal(pong_world_init(world, sizeof storage, SOLIDS, BALLS), PONG_OK);
    set(WALL, pong_wall(30, -50, 30, 50));
    set(BRICK, brick);
    return 0;
}

static void assert_plays_as_built(void) {
    PongBall ball = BALL;
    assert_int_equal(pong_step(world, &ball, 1, 1, NULL), PONG_OK);
    assert_int_equal(ball.bounces, 2);
    assert_near(ball.position.x, 50, 1e-9);
    assert_int_equal(pong_remove_solid(world, BRICK), PONG_ERROR_NO_SOLID);
}

static void bad_storage_is_refused(void **state) {
    (void)state;
    PongWorld *odd = (PongWorld *)((char *)storage + 1);
    assert_int_equal(pong_world_init(world, sizeof storage - 1, SOLIDS, BALLS), PONG_ERROR_STORAGE);
    assert_int_equal(pong_world_init(odd, sizeof storage - 1, 1, 1), PONG_ERROR_STORAGE);
    assert_int_equal(pong_world_init(NULL, sizeof storage, 1, 1), PONG_ERROR_NULL);
    assert_int_equal(pong_world_init(world, SIZE_MAX, -1, 1), PONG_ERROR_COUNT);
    assert_int_equal(pong_world_init(world, SIZE_MAX, 1, PONG_MAX_COUNT + 1), PONG_ERROR_COUNT);
    assert_plays_as_built();

    PongSolid solid = pong_disc(0, 0, 1);
    PongWorld *const others[] = {NULL, odd, world};
    memset(storage, 0, sizeof storage);
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        const PongStatus expected = others[i] ? PONG_ERROR_NOT_A_WORLD : PONG_ERROR_NULL;
        assert_int_equal(pong_set_solid(others[i], 0, &solid), expected);
        assert_int_equal(pong_get_solid(others[i], 0, &solid), expected);
        assert_int_equal(pong_remove_solid(others[i], 0), expected);
        assert_int_equal(pong_check_ball(others[i], &BALL, NULL), expected);
        assert_int_equal(pong_step(others[i], NULL, 0, 1, NULL), expected);
    }
}

static void bad_ids_and_pointers_are_refused(void **state) {
    (void)state;
    PongSolid solid = pong_disc(0, 0, 1);
    for (int id = -1; id <= SOLIDS; id += SOLIDS + 1) {
        assert_int_equal(pong_set_solid(world, id, &solid), PONG_ERROR_ID);
        assert_int_equal(pong_get_solid(world, id, &solid), PONG_ERROR_ID);
        assert_int_equal(pong_remove_solid(world, id), PONG_ERROR_ID);
    }
    assert_int_equal(pong_get_solid(world, UNUSED, &solid), PONG_ERROR_NO_SOLID);
    assert_int_equal(pong_remove_solid(world, UNUSED), PONG_ERROR_NO_SOLID);
    assert_int_equal(pong_set_solid(world, WALL, NULL), PONG_ERROR_NULL);
    assert_int_equal(pong_get_solid(world, WALL, NULL), PONG_ERROR_NULL);
    assert_int_equal(pong_check_ball(world, NULL, NULL), PONG_ERROR_NULL);
    assert_int_equal(pong_step(world, NULL, 1, 1, NULL), PONG_ERROR_NULL);
    assert_plays_as_built();
}

static const double BAD[] = {NAN, INFINITY, -INFINITY, 1e13, -1e13, 1e300};

static void every_number_of_a_solid_is_checked(void **state) {
    (void)state;
    PongSolid solid;
    const struct {
        double *field;
        PongStatus status;
    } fields[] = {
        {&solid.center.x, PONG_ERROR_POSITION}, {&solid.center.y, PONG_ERROR_POSITION},
        {&solid.angle, PONG_ERROR_POSITION},    {&solid.half.x, PONG_ERROR_SIZE},
        {&solid.half.y, PONG_ERROR_SIZE},       {&solid.radius, PONG_ERROR_SIZE},
        {&solid.velocity.x, PONG_ERROR_SPEED},  {&solid.velocity.y, PONG_ERROR_SPEED},
        {&solid.spin, PONG_ERROR_SPEED},
    };
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        for (size_t k = 0; k < COUNT_OF(BAD) + (fields[i].status == PONG_ERROR_SIZE); k++) {
            solid = pong_disc(0, 0, 1);
            *fields[i].field = k < COUNT_OF(BAD) ? BAD[k] : -1e-9;
            assert_int_equal(pong_set_solid(world, BRICK, &solid), fields[i].status);
        }
    }
    for (size_t k = 0; k < COUNT_OF(BAD); k++) {
        solid = pong_wall(0, 0, BAD[k], 1);
        assert_int_equal(pong_set_solid(world, WALL, &solid), PONG_ERROR_POSITION);
    }
    solid = (PongSolid){.velocity = {0, 1}, .spin = -1};
    assert_int_equal(pong_set_solid(world, BRICK, &solid), PONG_ERROR_SLIDES_AND_SPINS);
    solid = (PongSolid){.hits = -1};
    assert_int_equal(pong_set_solid(world, BRICK, &solid), PONG_ERROR_COUNT);
    assert_plays_as_built();
}

/* The first ball is a good one, and must not be flown either. */
static void assert_step_fails(PongBall second, int count, double dt, const PongCallbacks *callbacks,
                              PongStatus status) {
    PongBall balls[] = {BALL, second, BALL};
    assert_int_equal(pong_step(world, balls, count, dt, callbacks), status);
    assert_near(balls[0].position.x, BALL.position.x, 0);
}

static void every_number_of_a_step_is_checked(void **state) {
    (void)state;
    PongBall ball;
    const struct {
        double *field;
        PongStatus status;
    } fields[] = {{&ball.position.x, PONG_ERROR_POSITION},
                  {&ball.position.y, PONG_ERROR_POSITION},
                  {&ball.velocity.x, PONG_ERROR_SPEED},
                  {&ball.velocity.y, PONG_ERROR_SPEED},
                  {&ball.radius, PONG_ERROR_SIZE}};
    for (size_t k = 0; k < COUNT_OF(BAD); k++) {
        for (size_t i = 0; i < COUNT_OF(fields); i++) {
            ball = BALL;
            *fields[i].field = BAD[k];
            assert_step_fails(ball, 2, 1, NULL, fields[i].status);
        }
        assert_step_fails(BALL, 2, BAD[k], NULL, PONG_ERROR_TIME);
    }
    assert_step_fails((PongBall){.radius = 0}, 2, 1, NULL, PONG_ERROR_SIZE);
    assert_step_fails(BALL, 2, -1e-9, NULL, PONG_ERROR_TIME);
    assert_step_fails(BALL, BALLS + 1, 1, NULL, PONG_ERROR_COUNT);
    assert_step_fails(BALL, -1, 1, NULL, PONG_ERROR_COUNT);
    set(SPARE, (PongSolid){.center = {0, 500}, .velocity = {PONG_MAX_LENGTH, 0}});
    assert_step_fails(BALL, 2, 1.01, NULL, PONG_ERROR_POSITION);
    assert_plays_as_built();
}

static void a_ball_may_touch_a_solid_but_not_start_inside(void **state) {
    (void)state;
    static const double places[][2] = {{100, BRICK}, {85.001, BRICK}, {30, WALL}, {85, -1}};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        const PongBall ball = {{places[i][0], 0}, .radius = 5};
        const PongStatus status = places[i][1] < 0 ? PONG_OK : PONG_ERROR_INSIDE;
        int solid = 99;
        assert_int_equal(pong_check_ball(world, &ball, &solid), status);
        assert_near(solid, places[i][1], 0);
        if (status != PONG_OK)
            assert_step_fails(ball, 2, 1, NULL, status);
    }
    assert_plays_as_built();
}

static bool spoil_at_wall(void *context, const PongHit *hit, PongVec2 *velocity) {
    (void)context;
    if (hit->solid == WALL)
        velocity->y = NAN;
    return true;
}

static void a_bad_bounce_undoes_the_step(void **state) {
    (void)state;
    assert_step_fails(BALL, 1, 1, &(PongCallbacks){.steer = spoil_at_wall}, PONG_ERROR_SPEED);
    assert_plays_as_built();
}

/* Stops the ball in the first try, and lets it be crushed in the next. */
static bool change_mind(void *calls, const PongHit *hit, PongVec2 *velocity) {
    (void)hit;
    (void)velocity;
    return ++*(int *)calls > 1;
}

static void ignore(void *context, const PongHit *hit) {
    (void)context;
    (void)hit;
}

static void a_fickle_steer_cannot_get_a_ball_crushed(void **state) {
    (void)state;
    PongSolid press = pong_wall(70, -50, 70, 50);
    press.velocity.x = -100;
    set(SPARE, press);
    assert_step_fails(BALL, 1, 1, &(PongCallbacks){change_mind, ignore, &(int){0}},
                      PONG_ERROR_STEER);
    assert_int_equal(pong_remove_solid(world, SPARE), PONG_OK);
    assert_plays_as_built();
}

static void meddle(void *calls, const PongHit *hit) {
    PongSolid solid;
    assert_int_equal(pong_get_solid(world, hit->solid, &solid), PONG_OK);
    assert_int_equal(pong_set_solid(world, SPARE, &solid), PONG_ERROR_BUSY);
    assert_int_equal(pong_remove_solid(world, hit->solid), PONG_ERROR_BUSY);
    assert_int_equal(pong_step(world, NULL, 0, 1, NULL), PONG_ERROR_BUSY);
    ++*(int *)calls;
}

static void restart(void *context, const PongHit *hit) {
    (void)context;
    (void)hit;
    build(NULL);
}

static bool restart_early(void *context, const PongHit *hit, PongVec2 *velocity) {
    (void)velocity;
    restart(context, hit);
    return true;
}

static void a_callback_cannot_change_the_world(void **state) {
    (void)state;
    PongBall ball = BALL;
    int calls = 0;
    assert_int_equal(pong_step(world, &ball, 1, 1, &(PongCallbacks){NULL, meddle, &calls}),
                     PONG_OK);
    assert_int_equal(calls, 2);
    build(NULL);
    assert_step_fails(BALL, 1, 1, &(PongCallbacks){.report = restart}, PONG_ERROR_BUSY);
    assert_step_fails(BALL, 1, 1, &(PongCallbacks){.steer = restart_early}, PONG_ERROR_BUSY);
    assert_plays_as_built();
}

static void each_status_has_its_own_text(void **state) {
    (void)state;
    for (int a = PONG_OK; a <= PONG_ERROR_STEER + 1; a++) {
        for (int b = PONG_OK; b < a; b++)
            assert_string_not_equal(pong_status_text((PongStatus)a),
                                    pong_status_text((PongStatus)b));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(bad_storage_is_refused, build),
        cmocka_unit_test_setup(bad_ids_and_pointers_are_refused, build),
        cmocka_unit_test_setup(every_number_of_a_solid_is_checked, build),
        cmocka_unit_test_setup(every_number_of_a_step_is_checked, build),
        cmocka_unit_test_setup(a_ball_may_touch_a_solid_but_not_start_inside, build),
        cmocka_unit_test_setup(a_bad_bounce_undoes_the_step, build),
        cmocka_unit_test_setup(a_fickle_steer_cannot_get_a_ball_crushed, build),
        cmocka_unit_test_setup(a_callback_cannot_change_the_world, build),
        cmocka_unit_test(each_status_has_its_own_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* pong::physics through its public header, against closed forms and the oracle. */
#include "game/random.h"
#include "support/test.h"
#include "verify/oracle.h"

#include <pong/physics.h>

#include <stdlib.h>
#include <string.h>

static PongWorld *world;

static void new_world(int solids, int balls) {
    free(world);
    world = malloc(PONG_WORLD_SIZE(solids, balls));
    assert_int_equal(pong_world_init(world, PONG_WORLD_SIZE(solids, balls), solids, balls),
                     PONG_OK);
}

static void set(int id, PongSolid solid) {
    assert_int_equal(pong_set_solid(world, id, &solid), PONG_OK);
}

static PongSolid get(int id) {
    PongSolid solid = {0};
    assert_int_equal(pong_get_solid(world, id, &solid), PONG_OK);
    return solid;
}

static void step(PongBall *balls, int count, double dt, const PongCallbacks *callbacks) {
    assert_int_equal(pong_step(world, balls, count, dt, callbacks), PONG_OK);
}

/* Walls with the ids 0 to 3. */
static void add_room(double width, double height) {
    set(0, pong_wall(0, 0, width, 0));
    set(1, pong_wall(width, 0, width, height));
    set(2, pong_wall(width, height, 0, height));
    set(3, pong_wall(0, height, 0, 0));
}

static PongSolid with_hits(PongSolid solid, int hits) {
    solid.hits = hits;
    return solid;
}

static void a_ball_in_a_room_follows_the_closed_form(void **state) {
    (void)state;
    new_world(4, 1);
    add_room(800, 600);
    for (int power = 3; power <= 12; power++) {
        const double speed = pow(10, power);
        PongBall ball = {{110, 210}, {0.8 * speed, 0.6 * speed}, .radius = 10};
        step(&ball, 1, 1e5 / speed, NULL);
        assert_int_equal(ball.outcome, PONG_FLEW);
        assert_int_equal(ball.bounces, 80100 / 780 + 60200 / 580);
        assert_near(ball.position.x, 10 + fabs(remainder(80100, 2 * 780)), 1e-6);
        assert_near(ball.position.y, 10 + fabs(remainder(60200, 2 * 580)), 1e-6);
    }
}

static void a_wall_ends_where_it_was_asked_to(void **state) {
    (void)state;
    for (int i = -720; i <= 720; i++) {
        const Vec2 end = {1000 * cos(i * PI / 720), 1000 * sin(i * PI / 720)};
        const PongSolid wall = pong_wall(-end.x, -end.y, end.x, end.y);
        assert_near(wall.half.x * cos(wall.angle), end.x, 1e-11);
        assert_near(wall.half.x * sin(wall.angle), end.y, 1e-11);
    }
}

typedef struct {
    int hits, breaks, last_ball;
    double time;
} Tally;

static void tally(void *context, const PongHit *hit) {
    Tally *seen = context;
    assert_true(hit->time >= seen->time);
    *seen = (Tally){seen->hits + 1, seen->breaks + hit->breaks, hit->ball, hit->time};
}

static void the_first_ball_to_arrive_breaks_a_brick(void **state) {
    (void)state;
    new_world(1, 3);
    set(0, with_hits(pong_box(0, 0, 20, 20), 2));
    PongBall balls[] = {{{-95, 0}, {100, 0}, .radius = 5},
                        {{65, 0}, {-100, 0}, .radius = 5},
                        {{0, 35}, {0, -100}, .radius = 5}};
    Tally seen = {0};
    step(balls, 3, 1, &(PongCallbacks){NULL, tally, &seen});
    assert_true(seen.hits == 2 && seen.breaks == 1 && seen.last_ball == 1);
    assert_near(seen.time, 0.5, 1e-12);
    assert_near(balls[0].position.x, 5, 1e-9);
    assert_near(balls[1].position.x, 65, 1e-9);
    assert_near(balls[2].position.y, 95, 1e-9);
}

/* Each ball goes up and down a column of its own, and breaks one more brick each time. */
static void fifty_thousand_bricks_break_in_one_step(void **state) {
    (void)state;
    enum { COLUMNS = 500, ROWS = 100, BRICKS = COLUMNS * ROWS };
    static PongBall balls[COLUMNS];
    new_world(4 + BRICKS, COLUMNS);
    add_room(10 * COLUMNS, 1100);
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++)
            set(4 + row * COLUMNS + column,
                with_hits(pong_box(5 + 10 * column, 5 + 10 * row, 10, 10), 1));
    }
    for (int i = 0; i < COLUMNS; i++)
        balls[i] = (PongBall){{5 + 10 * i, 1098}, {0, -1e9}, .radius = 2};
    Tally seen = {0};
    const double last_hit = 2 * (96 * ROWS + 10 * ROWS * (ROWS - 1) / 2.0) - (96 + 10 * (ROWS - 1));
    step(balls, COLUMNS, (last_hit + 50) / 1e9, &(PongCallbacks){NULL, tally, &seen});
    assert_int_equal(seen.breaks, BRICKS);
    assert_near(seen.time, last_hit / 1e9, 1e-15);
    for (int i = 0; i < COLUMNS; i++)
        assert_near(balls[i].position.y, 62, 1e-6);
}

/* A ball's work is counted and limited, so a search that grew with the bricks would stall it. */
static void bricks_that_are_never_hit_cost_little(void **state) {
    (void)state;
    enum { COLUMNS = 250, BRICKS = 50000 };
    new_world(BRICKS, 1);
    for (int id = 0; id < BRICKS; id++) {
        const int row = id / COLUMNS;
        set(id, pong_box(10 * (id % COLUMNS), 20 * row, 10, 10));
    }
    PongBall ball = {{100, 2010}, {2000, 6e4}, .radius = 2};
    step(&ball, 1, 1, NULL);
    assert_int_equal(ball.outcome, PONG_FLEW);
    assert_int_equal(ball.bounces, 10000);
    assert_near(ball.position.x, 2100, 1e-3);
}

/* The same at any scale, so a court may be measured in metres. */
static void a_solid_is_blocked_only_when_it_would_crush_a_ball(void **state) {
    (void)state;
    for (int power = -3; power <= 3; power++) {
        const double unit = pow(10, power);
        new_world(6, 1);
        add_room(100 * unit, 100 * unit);
        set(4, (PongSolid){{50 * unit, 50 * unit}, {0, 40 * unit}, .velocity = {-10 * unit, 0}});
        set(5, (PongSolid){{90 * unit, 50 * unit}, {unit, 0}, .spin = 1});
        PongBall ball = {{20 * unit, 50 * unit}, {100 * unit, 0}, .radius = 5 * unit};
        for (int i = 1; i <= 5; i++) {
            Tally seen = {0};
            step(&ball, 1, 0.9, &(PongCallbacks){NULL, tally, &seen});
            assert_int_equal(seen.hits, ball.bounces);
            assert_int_equal(get(4).blocked, i == 5);
            assert_near(get(4).center.x / unit, 50 - 9 * fmin(i, 4), 1e-9);
            assert_near(get(5).angle, remainder(0.9 * i, 2 * PI), 1e-12);
        }
    }
}

static void a_moving_wall_speeds_up_only_a_ball_that_could_not_get_away(void **state) {
    (void)state;
    new_world(1, 2);
    set(0, (PongSolid){.half = {0, 50}, .velocity = {10, 0}});
    PongBall balls[] = {{{10, 0}, {-100, 0}, .radius = 5}, {{10, 0}, .radius = 5}};
    step(balls, 2, 1, NULL);
    assert_near(balls[0].velocity.x, 100, 1e-9);
    assert_near(balls[1].velocity.x, 12.5, 1e-9);
}

static bool stop(void *context, const PongHit *hit, PongVec2 *velocity) {
    (void)context;
    (void)hit;
    (void)velocity;
    return false;
}

static void a_ball_ignores_stops_and_stalls(void **state) {
    (void)state;
    new_world(5, 1);
    add_room(100, 21);
    set(4, (PongSolid){{20, 10}, {15, 15}, .groups = 6});
    PongBall ball = {{20, 10}, {100, 0}, 10, .ignores = 3};
    step(&ball, 1, 1, &(PongCallbacks){.steer = stop});
    assert_int_equal(ball.outcome, PONG_STOPPED);
    assert_near(ball.position.x, 90, 1e-9);

    set(4, (PongSolid){{20, 10}, {0, 5}, .velocity = {100, 0}});
    ball.velocity = (PongVec2){0, 1e9};
    step(&ball, 1, 1, NULL);
    assert_true(ball.outcome == PONG_STALLED && ball.bounces == PONG_MAX_BOUNCES);
    assert_true(get(4).blocked);
}

/* Random worlds, with every leg checked against every solid. */

enum { SOLIDS = 40, BALLS = 5, ROUNDS = 60 };

typedef struct {
    Ball balls[BALLS]; /* at the start of their legs */
    double times[BALLS];
    PongHit hits[4096];
    int count;
} Log;

static void log_hit(void *context, const PongHit *hit) {
    Log *log = context;
    assert_true(log->count < (int)COUNT_OF(log->hits));
    log->hits[log->count++] = *hit;
}

static Ball ball_of(PongVec2 position, PongVec2 velocity, double radius) {
    return (Ball){{position.x, position.y}, {velocity.x, velocity.y}, radius};
}

static void check_leg(const Log *log, int ball, double until, PongVec2 end,
                      const OracleShape *shapes, const double *gone_at) {
    const Ball *start = &log->balls[ball];
    const double time = log->times[ball];
    assert_near(start->position.x + start->velocity.x * (until - time), end.x, ORACLE_SLACK);
    assert_near(start->position.y + start->velocity.y * (until - time), end.y, ORACLE_SLACK);
    for (int id = 0; id < SOLIDS; id++) {
        if (gone_at[id] > time)
            assert_false(oracle_enters(&shapes[id], start, time, fmin(until, gone_at[id]) - time));
    }
}

/* Returns how many solids were blocked. */
static int checked_step(PongBall *balls, double dt) {
    static Log log;
    PongSolid before[SOLIDS] = {0};
    OracleShape shapes[SOLIDS];
    double gone_at[SOLIDS];
    int blocked = 0;
    for (int id = 0; id < SOLIDS; id++)
        gone_at[id] = pong_get_solid(world, id, &before[id]) == PONG_OK ? dt : 0;
    for (int i = 0; i < BALLS; i++) {
        log.balls[i] = ball_of(balls[i].position, balls[i].velocity, balls[i].radius);
        log.times[i] = log.count = 0;
    }
    step(balls, BALLS, dt, &(PongCallbacks){NULL, log_hit, &log});

    for (int id = 0; id < SOLIDS; id++) {
        const PongSolid *s = &before[id];
        Body body = {.box = {{s->center.x, s->center.y},
                             {s->half.x, s->half.y},
                             {cos(s->angle), sin(s->angle)},
                             s->radius},
                     .velocity = {s->velocity.x, s->velocity.y},
                     .spin = s->spin};
        PongSolid after;
        if (pong_get_solid(world, id, &after) == PONG_OK && after.blocked) {
            body_stop(&body);
            blocked++;
        }
        shapes[id] = oracle_shape(&body);
    }
    for (const PongHit *hit = log.hits; hit < log.hits + log.count; hit++) {
        const double radius = balls[hit->ball].radius;
        check_leg(&log, hit->ball, hit->time, hit->position, shapes, gone_at);
        assert_true(gone_at[hit->solid] == dt);
        assert_near(oracle_gap(&shapes[hit->solid], hit->time, hit->position.x, hit->position.y),
                    radius, ORACLE_SLACK);
        log.balls[hit->ball] = ball_of(hit->position, hit->outgoing, radius);
        log.times[hit->ball] = hit->time;
        if (hit->breaks)
            gone_at[hit->solid] = hit->time;
    }
    for (int i = 0; i < BALLS; i++) {
        if (balls[i].outcome == PONG_FLEW)
            check_leg(&log, i, dt, balls[i].position, shapes, gone_at);
    }
    return blocked;
}

static PongVec2 random_vec2(Random *random, double low, double high) {
    const double x = random_between(random, low, high);
    return (PongVec2){x, random_between(random, low, high)};
}

static PongSolid random_solid(Random *random, int id) {
    PongSolid solid = {random_vec2(random, 0, 800), .radius = id % 3 * 4};
    solid.half = id % 7 ? random_vec2(random, 0, 30) : (PongVec2){60, 0};
    solid.angle = random_between(random, -4, 4);
    if (id % 4 == 0)
        solid.velocity = random_vec2(random, -300, 300);
    else if (id % 4 == 1)
        solid.spin = random_between(random, -20, 20);
    else
        solid.hits = id % 5;
    return solid;
}

static void no_ball_enters_a_solid_of_a_random_world(void **state) {
    (void)state;
    Random random = {1};
    int blocked = 0;
    for (int round = 0; round < ROUNDS; round++) {
        PongBall balls[BALLS];
        new_world(SOLIDS, BALLS);
        add_room(800, 800);
        for (int i = 0; i < 3 * SOLIDS; i++) { /* so that most replace another */
            const int id = 4 + random_below(&random, SOLIDS - 4);
            set(id, random_solid(&random, i));
        }
        for (int i = 0; i < BALLS; i++) {
            balls[i] = (PongBall){.radius = 40 - 9 * i};
            balls[i].velocity = random_vec2(&random, -pow(10, i), pow(10, i));
            do
                balls[i].position = random_vec2(&random, 40, 760);
            while (pong_check_ball(world, &balls[i], NULL) != PONG_OK);
        }
        for (int i = 0; i < 60; i++)
            blocked += checked_step(balls, 1.0 / 30);
    }
    assert_true(blocked > 100);
}

static void a_copy_of_a_world_plays_on_alike(void **state) {
    (void)state;
    static double copy[PONG_WORLD_SIZE(SOLIDS, 1) / sizeof(double)];
    Random random = {2};
    new_world(SOLIDS, 1);
    add_room(1000, 1000);
    for (int id = 4; id < SOLIDS; id++)
        set(id, random_solid(&random, id));
    PongBall ball = {{950, 950}, {-3e4, -2e4}, .radius = 5};
    step(&ball, 1, 0.1, NULL);
    PongBall twin = ball;
    memcpy(copy, world, sizeof copy);
    step(&ball, 1, 1, NULL);
    memset(world, 0, sizeof copy);
    assert_int_equal(pong_step((PongWorld *)copy, &twin, 1, 1, NULL), PONG_OK);
    assert_true(ball.bounces > 50 && twin.bounces == ball.bounces);
    assert_near(twin.position.x, ball.position.x, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_in_a_room_follows_the_closed_form),
        cmocka_unit_test(a_wall_ends_where_it_was_asked_to),
        cmocka_unit_test(the_first_ball_to_arrive_breaks_a_brick),
        cmocka_unit_test(fifty_thousand_bricks_break_in_one_step),
        cmocka_unit_test(bricks_that_are_never_hit_cost_little),
        cmocka_unit_test(a_solid_is_blocked_only_when_it_would_crush_a_ball),
        cmocka_unit_test(a_moving_wall_speeds_up_only_a_ball_that_could_not_get_away),
        cmocka_unit_test(a_ball_ignores_stops_and_stalls),
        cmocka_unit_test(no_ball_enters_a_solid_of_a_random_world),
        cmocka_unit_test(a_copy_of_a_world_plays_on_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "scene.h"

#include "game/court.h"
#include "game/random.h"
#include "judge.h"

static const double PADDLE_SPEED = 900;
static const double PADDLE_END = DEFAULT_PADDLE_SIZE / 2; /* its centre's distance from a wall */
static const double BAR_SPIN = 3;

/* Thick walls give an engine that only looks between steps its best chance. */
static const double WALL_RADIUS = 500;

static Capsule paddle(int side, Random *random) {
    const double y = random_between(random, PADDLE_END, COURT_HEIGHT - PADDLE_END);
    return (Capsule){.center = {side_x(side, PADDLE_INSET), y},
                     .angle = PI / 2,
                     .axis = {0, 1},
                     .half = PADDLE_END - PADDLE_RADIUS,
                     .radius = PADDLE_RADIUS,
                     .velocity = {0, side_facing(side) * PADDLE_SPEED}};
}

static Capsule wall(double x, double y, double angle) {
    return (Capsule){.center = {x, y},
                     .angle = angle,
                     .axis = trig_direction(angle),
                     .half = COURT_WIDTH,
                     .radius = WALL_RADIUS};
}

static bool ball_is_clear(const Scene *scene) {
    for (int i = 0; i < SCENE_SOLIDS; i++) {
        if (judge_gap(&scene->solids[i], scene->position) < 1)
            return false;
    }
    return true;
}

Scene scene_launch(int number, double speed) {
    const Vec2 middle = {COURT_WIDTH / 2, COURT_HEIGHT / 2};
    Random random = random_stream(1, (uint64_t)number);
    Scene scene;
    Capsule *solid = scene.solids;
    for (int side = 0; side < SCENE_PADDLES; side++)
        *solid++ = paddle(side, &random);
    *solid++ = (Capsule){.center = middle,
                         .angle = random_between(&random, 0, PI),
                         .half = 110,
                         .radius = 10,
                         .spin = BAR_SPIN};
    *solid++ = wall(middle.x, -WALL_RADIUS, 0);
    *solid++ = wall(middle.x, COURT_HEIGHT + WALL_RADIUS, 0);
    *solid++ = wall(-WALL_RADIUS, middle.y, PI / 2);
    *solid = wall(COURT_WIDTH + WALL_RADIUS, middle.y, PI / 2);

    scene.velocity = vec2_scale(trig_direction(random_between(&random, -PI, PI)), speed);
    do {
        scene.position.x = random_between(&random, 0, COURT_WIDTH);
        scene.position.y = random_between(&random, 0, COURT_HEIGHT);
    } while (!ball_is_clear(&scene));
    return scene;
}

void scene_patrol(Scene *scene) {
    for (Capsule *paddle = scene->solids; paddle < scene->solids + SCENE_PADDLES; paddle++) {
        const double next = paddle->center.y + paddle->velocity.y * SCENE_STEP;
        if (next < PADDLE_END || next > COURT_HEIGHT - PADDLE_END)
            paddle->velocity.y = -paddle->velocity.y;
    }
}

/* Breakout that plays itself, on the installed library. It is both C and C++:

       cc breakout.c $(pkg-config --cflags --libs pong-physics) -o breakout && ./breakout */
#include <pong/physics.h>

#include <stdio.h>
#include <stdlib.h>

enum { COLUMNS = 32, ROWS = 16, BRICKS = COLUMNS * ROWS };
enum { PADDLE = BRICKS, LEFT, RIGHT, TOP, FLOOR, SOLIDS }; /* the ids after the bricks' */

static void check(PongStatus status) {
    if (status != PONG_OK) {
        (void)fprintf(stderr, "breakout: %s\n", pong_status_text(status));
        exit(1);
    }
}

static void set(PongWorld *world, int id, PongSolid solid) {
    check(pong_set_solid(world, id, &solid));
}

/* The floor stops the ball, and the paddle aims it by where it is hit. */
static bool steer(void *context, const PongHit *hit, PongVec2 *velocity) {
    (void)context;
    if (hit->solid == PADDLE)
        velocity->x = 12 * (hit->position.x - hit->solid_center.x);
    return hit->solid != FLOOR;
}

static void count_bricks(void *bricks_left, const PongHit *hit) {
    *(int *)bricks_left -= hit->breaks;
}

int main(void) {
    static double storage[PONG_WORLD_SIZE(SOLIDS, 1) / sizeof(double)];
    PongWorld *world = (PongWorld *)storage;
    check(pong_world_init(world, sizeof storage, SOLIDS, 1));
    for (int id = 0; id < BRICKS; id++) {
        const int row = id / COLUMNS;
        PongSolid brick = pong_box(12.5 + 25 * (id % COLUMNS), 60 + 12 * row, 25, 12);
        brick.hits = 1;
        set(world, id, brick);
    }
    set(world, PADDLE, pong_box(400, 570, 100, 10));
    set(world, LEFT, pong_wall(0, 0, 0, 600));
    set(world, RIGHT, pong_wall(800, 0, 800, 600));
    set(world, TOP, pong_wall(0, 0, 800, 0));
    set(world, FLOOR, pong_wall(0, 600, 800, 600));

    const double dt = 1.0 / 60;
    int bricks_left = BRICKS;
    int frame = 0;
    const PongCallbacks callbacks = {steer, count_bricks, &bricks_left};
    PongBall ball = {{400, 500}, {250, -600}, 6, 0, PONG_FLEW, 0};
    for (; bricks_left > 0 && ball.outcome != PONG_STOPPED && frame < 1000000; frame++) {
        PongSolid paddle; /* it follows the ball, a little to one side or the other */
        check(pong_get_solid(world, PADDLE, &paddle));
        const int aside = frame / 20 % 71 - 35;
        paddle.velocity.x = (ball.position.x + aside - paddle.center.x) / dt;
        set(world, PADDLE, paddle);
        check(pong_step(world, &ball, 1, dt, &callbacks));
    }
    (void)printf("%d of %d bricks broken in %.1f s\n", BRICKS - bricks_left, BRICKS, frame * dt);
    return bricks_left == 0 ? 0 : 1;
}

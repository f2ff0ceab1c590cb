/* The scene that every engine plays: the closed court, two patrolling paddles and a spinning
   bar. */
#ifndef PONG_BENCH_SCENE_H
#define PONG_BENCH_SCENE_H

#include "physics/vec2.h"

#define SCENE_STEP (1.0 / 240)
#define SCENE_BALL_RADIUS 10.0
#define SCENE_UNITS_PER_METRE 100.0

/* The solids that move come first, and the walls after them. */
enum { SCENE_PADDLES = 2, SCENE_MOVERS = 3, SCENE_SOLIDS = 7 };

/* Every point within `radius` of a line that reaches `half` to each side of the centre. */
typedef struct {
    Vec2 center;
    double angle; /* of the line, in radians */
    Vec2 axis;    /* its cosine and sine; only for a solid that does not spin */
    double half, radius;
    Vec2 velocity; /* units per second */
    double spin;   /* radians per second */
} Capsule;

typedef struct {
    Vec2 position, velocity; /* the ball's */
    Capsule solids[SCENE_SOLIDS];
} Scene;

/* The start of launch `number`: a random place, heading and phase, the same at every speed. */
Scene scene_launch(int number, double speed);

/* Sets the paddles' velocities for the coming step: end to end and back. */
void scene_patrol(Scene *scene);

/* Moves a solid on by `time` seconds. */
static inline void capsule_move(Capsule *capsule, double time) {
    capsule->center = vec2_step(capsule->center, capsule->velocity, time);
    capsule->angle += capsule->spin * time;
}

/* The direction of its line, `time` seconds from now. */
static inline Vec2 capsule_axis(const Capsule *capsule, double time) {
    const double angle = capsule->angle + capsule->spin * time;
    return capsule->spin == 0 ? capsule->axis : vec2(cos(angle), sin(angle));
}

#endif

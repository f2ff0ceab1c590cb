/* The usual first attempt: move the ball, and if it is then in a solid, put it out and bounce. */
#include "engine.h"

#include <stddef.h>

static void check(Scene *scene, const Capsule *solid) {
    const Vec2 axis = capsule_axis(solid, 0);
    const Vec2 offset = vec2_sub(scene->position, solid->center);
    const double along = real_clamp(vec2_dot(offset, axis), -solid->half, solid->half);
    const Vec2 away = vec2_step(offset, axis, -along);
    const double reach = solid->radius + SCENE_BALL_RADIUS;
    if (vec2_dot(away, away) >= reach * reach)
        return;
    const Vec2 normal = vec2_unit(away);
    const Vec2 surface = vec2_step(solid->velocity, vec2_perp(offset), solid->spin);
    const double closing = real_max(vec2_dot(vec2_sub(surface, scene->velocity), normal), 0);
    scene->position = vec2_step(scene->position, normal, reach - vec2_length(away));
    scene->velocity = vec2_step(scene->velocity, normal, 2 * closing);
}

static void step(Scene *scene, Path *path) {
    const Vec2 velocity = scene->velocity;
    scene->position = vec2_step(scene->position, velocity, SCENE_STEP);
    for (int i = 0; i < SCENE_SOLIDS; i++) {
        Capsule *solid = &scene->solids[i];
        if (i < SCENE_MOVERS)
            capsule_move(solid, SCENE_STEP);
        check(scene, solid);
    }
    path_add(path, scene->position, velocity);
}

const Engine ENGINE_NAIVE = {"naive", NULL, step, NULL};

/* A physics engine, as the benchmark drives it. Each plays one scene at a time. */
#ifndef PONG_BENCH_ENGINE_H
#define PONG_BENCH_ENGINE_H

#include "scene.h"

enum { PATH_LIMIT = 1 << 17 };

/* The ball flew straight to `end`, at `speed` by the engine's own account. */
typedef struct {
    Vec2 end;
    double speed;
} PathLeg;

/* The ball's way through one step. */
typedef struct {
    int count;
    PathLeg legs[PATH_LIMIT];
} Path;

typedef struct {
    const char *name;
    void (*start)(const Scene *scene); /* may be NULL */
    /* Plays one step with the scene's paddle velocities, and writes back where everything is. */
    void (*step)(Scene *scene, Path *path);
    void (*stop)(void); /* may be NULL */
} Engine;

extern const Engine ENGINE_PONG, ENGINE_BOX2D, ENGINE_CHIPMUNK, ENGINE_NAIVE;

/* `path` is NULL in a timed run. */
static inline void path_add(Path *path, Vec2 end, Vec2 velocity) {
    if (path && path->count < PATH_LIMIT) {
        path->legs[path->count].end = end;
        path->legs[path->count++].speed = vec2_length(velocity);
    }
}

#endif

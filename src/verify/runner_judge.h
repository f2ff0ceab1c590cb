/* The judge's checks of a runner, which must never enter a solid or the ground, move further in a
   step than its speed allows, or leave its half of the court. */
#ifndef PONG_VERIFY_RUNNER_JUDGE_H
#define PONG_VERIFY_RUNNER_JUDGE_H

#include "verify/brick_judge.h"
#include "verify/oracle.h"

/* A runner as the last step left it. */
typedef struct {
    bool seen;
    bool stuck; /* it began where the ground leaves no room for any runner */
    double x, y, radius;
} RunnerState;

/* One step of a runner among the court's solids. */
typedef struct {
    const Arena *arena;
    const OracleShape *runner;
    const OracleShape *pieces; /* by piece index */
    const BrickState *bricks;  /* by piece index */
    double paddle_speed, dt;
    int side;
} RunnerStep;

/* Returns a description of a fault in the step, or NULL. Zero `state` before the first step; each
   call updates it. */
const char *runner_judge(RunnerState *state, const RunnerStep *step);

#endif

/* What a runner must never do: enter a solid, jump from place to place, or leave its half. */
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
    const OracleShape *pieces; /* as the arena lists them */
    const BrickState *bricks;  /* likewise */
    double paddle_speed, dt;
    int side;
} RunnerStep;

/* Returns what is wrong with the step, or NULL. `record` starts zeroed, and is brought up to
   date. */
const char *runner_judge(RunnerState *state, const RunnerStep *step);

#endif

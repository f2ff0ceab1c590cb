/* What the workshop sends through an arena, and what came of it, as plain values. */
#ifndef PONG_GAME_LAB_EXPERIMENT_H
#define PONG_GAME_LAB_EXPERIMENT_H

#include "game/lab/crossing.h"
#include "game/lab/paths.h"

typedef struct {
    LabLaunch launch;
    bool uses_box; /* in place of the two balls */
    int step;      /* the bounce that is looked at, or the box's tick */

    /* Set by experiment_run: one of these two, and the radius. */
    BallPaths paths;
    BoxRun crossing;
    double ball_radius;
} Experiment;

/* Call it whenever the toss or the arena has changed. It keeps `step` among those that there
   are. */
void experiment_run(Experiment *experiment, const Arena *arena);

int experiment_step_count(const Experiment *experiment);

#endif

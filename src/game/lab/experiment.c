#include "game/lab/experiment.h"

void experiment_run(Experiment *experiment, const Arena *arena) {
    experiment->ball_radius = arena->ball_radius;
    if (experiment->sends_box)
        crossing_find(&experiment->crossing, arena, experiment->toss);
    else
        paths_find(&experiment->paths, arena, experiment->toss);
    const int count = experiment_step_count(experiment);
    if (experiment->step >= count)
        experiment->step = count > 0 ? count - 1 : 0;
}

int experiment_step_count(const Experiment *experiment) {
    return experiment->sends_box ? experiment->crossing.count : experiment->paths.bounce_count;
}

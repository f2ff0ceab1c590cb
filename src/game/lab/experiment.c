#include "game/lab/experiment.h"

void experiment_run(Experiment *experiment, const Arena *arena) {
    experiment->ball_radius = arena->ball_radius;
    if (experiment->uses_box)
        simulate_box(&experiment->crossing, arena, experiment->launch);
    else
        simulate_balls(&experiment->paths, arena, experiment->launch);
    const int count = experiment_step_count(experiment);
    if (experiment->step >= count)
        experiment->step = count > 0 ? count - 1 : 0;
}

int experiment_step_count(const Experiment *experiment) {
    return experiment->uses_box ? experiment->crossing.count : experiment->paths.bounce_count;
}

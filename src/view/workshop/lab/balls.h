/* The two balls' paths. Both functions draw through the court's view. */
#ifndef PONG_VIEW_WORKSHOP_LAB_BALLS_H
#define PONG_VIEW_WORKSHOP_LAB_BALLS_H

#include "game/lab/experiment.h"
#include "view/workshop/lab/tags.h"

/* First the lines, which `labels` is told to avoid; and then the words. */
void draw_ball_paths(const Experiment *experiment, Annotations *labels);
void label_ball_paths(const Experiment *experiment, Annotations *labels);

#endif

/* A box's way through another, and the axis that parts them. Both draw through the court's view. */
#ifndef PONG_VIEW_WORKSHOP_LAB_BOXES_H
#define PONG_VIEW_WORKSHOP_LAB_BOXES_H

#include "game/lab/experiment.h"
#include "view/workshop/lab/tags.h"

/* First the lines, which `labels` is told to avoid; and then the words. */
void draw_box_run(const Experiment *experiment, Annotations *labels);
void label_box_run(const Experiment *experiment, Annotations *labels);

#endif

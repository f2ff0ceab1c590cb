/* A box's way through another, and the axis that parts them. Both draw through the court's view. */
#ifndef PONG_VIEW_WORKSHOP_LAB_BOXES_H
#define PONG_VIEW_WORKSHOP_LAB_BOXES_H

#include "game/lab/experiment.h"
#include "view/workshop/lab/tags.h"

/* First the lines, which `tags` is told to avoid; and then the words. */
void boxes_draw(const Experiment *experiment, Tags *tags);
void boxes_draw_words(const Experiment *experiment, Tags *tags);

#endif

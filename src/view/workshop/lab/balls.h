/* The two balls' paths. Both functions draw through the court's view. */
#ifndef PONG_VIEW_WORKSHOP_LAB_BALLS_H
#define PONG_VIEW_WORKSHOP_LAB_BALLS_H

#include "game/lab/experiment.h"
#include "view/workshop/lab/tags.h"

/* First the lines, which `tags` is told to avoid; and then the words. */
void balls_draw(const Experiment *experiment, Tags *tags);
void balls_draw_words(const Experiment *experiment, Tags *tags);

#endif

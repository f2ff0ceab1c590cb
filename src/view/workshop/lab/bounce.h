/* One bounce, as the sweep saw it: the grown solid, its face or corner, the normal, p and q. */
#ifndef PONG_VIEW_WORKSHOP_LAB_BOUNCE_H
#define PONG_VIEW_WORKSHOP_LAB_BOUNCE_H

#include "game/lab/experiment.h"
#include "view/workshop/lab/tags.h"

void bounce_draw(const Bounce *bounce, const Experiment *experiment, Tags *tags);
void bounce_draw_words(const Bounce *bounce, const Experiment *experiment, Tags *tags);

/* The decimals for its times, in ticks: with too few, one bounce would read like the next. */
int bounce_digits(const Bounce *bounce);

#endif

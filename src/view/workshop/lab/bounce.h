/* One bounce, as the sweep saw it: the grown solid, its face or corner, the normal, p and q. */
#ifndef PONG_VIEW_WORKSHOP_LAB_BOUNCE_H
#define PONG_VIEW_WORKSHOP_LAB_BOUNCE_H

#include "game/lab/experiment.h"
#include "view/workshop/lab/tags.h"

void draw_bounce(const PathBounce *bounce, const Experiment *experiment, Annotations *labels);
void label_bounce(const PathBounce *bounce, const Experiment *experiment, Annotations *labels);

/* The decimals for its times, in ticks: with too few, one bounce would read like the next. */
int bounce_digits(const PathBounce *bounce);

#endif

/* How hot a rally of Smash has grown, shown on the floor: the last smash's speed in large figures,
   the count of smashes, and walls that glow. */
#ifndef PONG_VIEW_COURT_GAUGE_H
#define PONG_VIEW_COURT_GAUGE_H

#include "view/court/scene.h"

void smash_draw_floor(Canvas *canvas, const Scene *scene);

#endif

/* What a defender reads in Smash: the line that a held ball will take, and a ring that closes on
   the place where it will arrive. These are drawn with reduced motion too, as the game needs
   them. */
#ifndef PONG_VIEW_COURT_AIM_H
#define PONG_VIEW_COURT_AIM_H

#include "view/court/scene.h"

void smash_draw_aim(Canvas *canvas, const Scene *scene);

#endif

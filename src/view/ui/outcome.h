/* Who won a match, and how. */
#ifndef PONG_VIEW_UI_OUTCOME_H
#define PONG_VIEW_UI_OUTCOME_H

#include "view/court/scene.h"
#include "view/ui/rect.h"

#define OUTCOME_HEIGHT 270.0 /* at its full size; it shrinks to fit less */

/* The match must be over. `place` is in window units, as the canvas must be. */
void outcome_draw(Canvas *canvas, const Scene *scene, const bool is_bot[SIDES], Rect place);

#endif

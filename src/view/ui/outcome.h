/* Who won a match, and how: the score, and a bar for each point as long as its rally. */
#ifndef PONG_VIEW_UI_OUTCOME_H
#define PONG_VIEW_UI_OUTCOME_H

#include "game/scorecard.h"
#include "view/court/scene.h"
#include "view/ui/rect.h"

#define OUTCOME_HEIGHT 440.0 /* at its full size; it shrinks to fit less */

enum { OUTCOME_TEXT_SIZE = 128 };

/* Of a match that is over. Its texts may be empty. */
typedef struct {
    const Scene *scene;
    const Scorecard *card;
    bool is_bot[SIDES];
    bool is_run; /* it shows the left side's returns, in place of the score and the points */
    char verdict[OUTCOME_TEXT_SIZE]; /* in place of the usual one */
    char standing[OUTCOME_TEXT_SIZE];
    char news[OUTCOME_TEXT_SIZE];
} Outcome;

/* `place` is in window units, as the canvas must be. */
void outcome_draw(Canvas *canvas, const Outcome *outcome, Rect place);

#endif

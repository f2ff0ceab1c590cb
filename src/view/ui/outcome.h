/* Who won a match, and how: the score, the words round it, and a chart of its points. */
#ifndef PONG_VIEW_UI_OUTCOME_H
#define PONG_VIEW_UI_OUTCOME_H

#include "game/scorecard.h"
#include "view/court/scene.h"
#include "view/draw/canvas.h"
#include "view/ui/rect.h"

/* A bar for each point of a match, as long as its rally. The left side's stand on a line, and the
   right side's hang from it. In window units. Points are counted from 1, and 0 is none. */

/* The point whose bar is nearest to a pointer. */
int point_chart_find(const Scorecard *card, Rect place, Vec2 pointer);

#define OUTCOME_HEIGHT 440.0 /* at its full size; it shrinks to fit less */

enum { OUTCOME_TEXT_SIZE = 128 };

/* Of a match that is over. Its texts may be empty. */
typedef struct {
    const Scene *scene;
    const Scorecard *card;
    bool is_bot[SIDES];
    bool is_endless; /* it shows the left side's returns, in place of the score and the points */
    char verdict[OUTCOME_TEXT_SIZE]; /* in place of the usual one */
    char subtitle[OUTCOME_TEXT_SIZE];
    char highlight[OUTCOME_TEXT_SIZE];
    bool can_choose; /* a point, to watch it */
    int chosen;      /* as point_chart.h counts them */
} Outcome;

enum {
    OUTCOME_VERDICT,
    OUTCOME_SCORE,
    OUTCOME_SUBTITLE,
    OUTCOME_HIGHLIGHT,
    OUTCOME_CAPTION,
    OUTCOME_TEXTS
};

/* In window units, as the canvas must be. */
typedef struct {
    Rect texts[OUTCOME_TEXTS]; /* each is about as wide as its words, and may have no height */
    Rect chart;                /* for point_chart.h; a run has none */
    double verdict_size, score_size, size;
} OutcomeLayout;

OutcomeLayout outcome_lay_out(Canvas *canvas, const Outcome *outcome, Rect place);
void outcome_draw(Canvas *canvas, const Outcome *outcome, Rect place);

#endif

/* Draws the result of a match: who won, the score, and a bar chart of the points. The canvas must
   be in window units.

   The chart has a bar for each point, as long as its rally. The left side's bars rise from the
   axis, and the right side's hang from it. Points are numbered from 1, and 0 means none. */
#ifndef PONG_VIEW_UI_OUTCOME_H
#define PONG_VIEW_UI_OUTCOME_H

#include "game/scorecard.h"
#include "view/court/scene.h"
#include "view/draw/canvas.h"
#include "view/ui/names.h"
#include "view/ui/rect.h"
#include "view/ui/stars.h"

/* Returns the number of the point whose bar is nearest to `pointer`. `place` is OutcomeLayout's
   `chart`. */
int point_chart_find(const Scorecard *card, Rect place, Vec2 pointer);

#define OUTCOME_HEIGHT 440.0 /* at full size; it shrinks to fit a smaller place */

/* What to show of a finished match. Any of the strings may be empty. */
typedef struct {
    const Scene *scene;
    const Scorecard *card;
    bool is_bot[SIDES];
    bool is_endless; /* show the left side's returns instead of the score and the chart */
    Phrase verdict;  /* replaces "Left wins" and the like */
    Phrase subtitle;
    Phrase highlight; /* such as a new record */
    StarGoal stars;
    bool can_choose; /* the user can choose a point to watch */
    int chosen;      /* the number of the chosen point */
} Outcome;

enum {
    OUTCOME_VERDICT,
    OUTCOME_SCORE,
    OUTCOME_STARS,
    OUTCOME_SUBTITLE,
    OUTCOME_HIGHLIGHT,
    OUTCOME_CAPTION,
    OUTCOME_TEXTS
};

typedef struct {
    Rect texts[OUTCOME_TEXTS]; /* each is about as wide as its text; empty for no text */
    Rect chart;                /* empty for an endless rally */
    double verdict_size, score_size, size;
} OutcomeLayout;

OutcomeLayout outcome_lay_out(Canvas *canvas, const Outcome *outcome, Rect place);
void outcome_draw(Canvas *canvas, const Outcome *outcome, Rect place);

#endif

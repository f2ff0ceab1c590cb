/* Draws the Tour's stars. The canvas must be in window units. */
#ifndef PONG_VIEW_UI_STARS_H
#define PONG_VIEW_UI_STARS_H

#include "base/translation.h"
#include "view/draw/text.h"
#include "view/ui/rect.h"

/* A stage's stars, and what earns the next. */
typedef struct {
    int earned;
    Phrase rule;  /* empty outside the Tour */
    int assisted; /* how many of `earned` took an assist */
} StarGoal;

/* A row of three, as large as fits in `place`, of which the first `earned` are lit. The last
   `assisted` of those are hollow. */
void stars_draw(Canvas *canvas, int earned, int assisted, Rect place);

/* The stars with the rule beside them, at the top of `place`. stars_goal_size returns the size that
   they need, at most `width` wide. */
void stars_draw_goal(Canvas *canvas, const StarGoal *goal, Rect place, double text_size);
Vec2 stars_goal_size(Canvas *canvas, const StarGoal *goal, double text_size, double width);

#endif

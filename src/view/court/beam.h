/* The path of a smash, up to the paddle or the goal that ends it. It lingers, so that a ball which
   crosses the court between two frames still shows where it went. Times are by the viewer's
   clock. */
#ifndef PONG_VIEW_COURT_BEAM_H
#define PONG_VIEW_COURT_BEAM_H

#include "game/event.h"
#include "view/draw/canvas.h"

enum { BEAM_POINTS = 64 };

/* All zeros is no beam. */
typedef struct {
    int count;
    Vec2 points[BEAM_POINTS];
    int serial, side;
    double intensity;
    double length;
    double time;     /* when the ball was at the last point */
    bool flying;     /* the ball is still adding to it */
    bool may_extend; /* the last point is no corner, and can be moved on */
    Vec2 velocity;   /* since the point before it */
} Beam;

/* Takes an EVENT_SMASH, and then each EVENT_LEG of that ball's slot. */
void beam_start(Beam *beam, const Event *smash, double time);
void beam_follow(Beam *beam, const Event *event, double time);

void beam_draw(const Beam *beam, Canvas *canvas, double now);

#endif

/* The last stretch of a ball's true path, through every bounce. */
#ifndef PONG_VIEW_COURT_TRAIL_H
#define PONG_VIEW_COURT_TRAIL_H

#include "game/event.h"
#include "view/court/flicker.h"
#include "view/draw/canvas.h"

enum { TRAIL_POINTS = 80 };

typedef struct {
    Vec2 position;
    double time; /* by the viewer's clock */
    int side;    /* who had last returned the ball on its way here */
    bool bounce;
} TrailPoint;

typedef struct {
    int serial;
    int count, newest;
    double speed; /* as it appears: units per second of the viewer's clock */
    Turns bounces;
    TrailPoint points[TRAIL_POINTS];
} Trail;

/* Adds a leg that ended at `time`, of a match shown at `rate` times its true speed. */
void trail_add(Trail *trail, const Leg *leg, int serial, int side, double time, double rate);

/* Does the ball cross much of the court between two frames? */
bool trail_is_blur(const Trail *trail);

/* Does the ball, which is one of `balls`, go over the same ground so fast that it would flash? */
bool trail_would_flash(const Trail *trail, double ball_radius, int balls, double now);

/* `linger` times as long as usual: a replay shows more of the path. */
void trail_draw(const Trail *trail, Canvas *canvas, double ball_radius, double now, double linger);

/* In its place, for a ball that would flash: the band that the ball has just swept, dim. */
void trail_draw_dim(const Trail *trail, Canvas *canvas, double ball_radius, double now);

/* The path of a smash, up to the paddle or the goal that ends it. It lingers, so that a ball which
   crosses the court between two frames still shows where it went. Times are by the viewer's
   clock. */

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

/* What a ball leaves behind it. A Trail is the recent part of its true path, through every bounce.
   A Beam is the path of a shot that was held, which lingers, so that a ball that crosses the court
   between two frames still shows where it went. Times are by the viewer's clock: see scene.h. */
#ifndef PONG_VIEW_COURT_TRAIL_H
#define PONG_VIEW_COURT_TRAIL_H

#include "game/event.h"
#include "view/court/flicker.h"
#include "view/draw/canvas.h"

enum { TRAIL_POINTS = 80 };

typedef struct {
    Vec2 position;
    double time; /* by the viewer's clock */
    int side;    /* the side that had last hit the ball */
    bool bounce;
} TrailPoint;

/* A ring of the newest points. All zeros is no trail. */
typedef struct {
    int serial; /* the ball's; a new ball starts a new trail */
    int count, newest;
    double speed;  /* in units per second of the viewer's clock */
    Turns bounces; /* how often the ball has bounced lately, for trail_would_flash */
    TrailPoint points[TRAIL_POINTS];
} Trail;

/* Adds a leg that ended at `time`. `rate` is the playback speed. */
void trail_add(Trail *trail, const Leg *leg, int serial, int side, double time, double rate);

/* Does the ball cross much of the court between two frames? */
bool trail_is_blur(const Trail *trail);

/* Does the ball cross the same places often enough to flash, which could harm a photosensitive
   viewer? `balls` is the number in play. */
bool trail_would_flash(const Trail *trail, double ball_radius, int balls, double now);

/* Draws the trail `linger` times as long as usual, so that a replay can show more of the path. */
void trail_draw(const Trail *trail, Canvas *canvas, double ball_radius, double now, double linger);

/* Replaces trail_draw for a ball that would flash: draws a dim band where the ball has just
   been. */
void trail_draw_dim(const Trail *trail, Canvas *canvas, double ball_radius, double now);

enum { BEAM_POINTS = 64 };

/* The path of a shot, up to the paddle or goal that ends it. All zeros is no beam. */
typedef struct {
    int count;
    Vec2 points[BEAM_POINTS];
    int serial, side;
    double intensity; /* from smash_intensity, 0 to 1; it widens the beam */
    double length;
    double time;     /* when the ball was at the last point */
    bool flying;     /* the ball is still adding points */
    bool may_extend; /* the last point is not a bounce, so the next leg may move it */
    Vec2 velocity;   /* the ball's velocity at the point before the last */
} Beam;

/* Pass beam_start an EVENT_SMASH or EVENT_LAUNCH, and beam_follow each later EVENT_LEG of the same
 * ball slot. */
void beam_start(Beam *beam, const Event *smash, double time);
void beam_follow(Beam *beam, const Event *event, double time);

void beam_draw(const Beam *beam, Canvas *canvas, double now);

#endif

/* The start of one toss's flight through an arena, for the exact ball and for the naive one.

   Each is flown by a real match, whose players stand still, so bricks break, spinners turn and the
   wind blows. Every figure is as the physics reported it. The work is bounded at any speed. */
#ifndef PONG_GAME_LAB_PATHS_H
#define PONG_GAME_LAB_PATHS_H

#include "game/arena.h"
#include "game/lab/toss.h"
#include "physics/flight.h"

enum {
    PATH_TICKS = 2 * TICK_RATE,
    PATH_BOUNCES = 100, /* enough to see the recursion start again */
    PATH_POINTS = 2 * PATH_TICKS + PATH_BOUNCES + 2
};

/* The end of a straight leg. */
typedef struct {
    Vec2 position;
    bool ends_tick;
} BallPathPoint;

typedef enum {
    PATH_BLOCKED, /* the ball would start inside a solid, so there is no path */
    PATH_SCORED,
    PATH_STALLED,
    PATH_TRUNCATED /* past one of the limits above */
} PathEnd;

typedef struct {
    int count;
    BallPathPoint points[PATH_POINTS]; /* from the toss's own position */
    PathEnd end;
} BallPath;

typedef struct {
    int point; /* its place in the exact path */
    int tick;  /* from 0 */
    int id;    /* of the solid */
    Box solid; /* as it was then */
    BoxFeature spot;
    Vec2 normal;
    double p;    /* seconds since the last bounce, or since the tick began */
    double left; /* seconds of the tick that were still to be flown */
    int depth;
} PathBounce;

typedef struct {
    BallPath exact, naive;
    int bounce_count;
    PathBounce bounces[PATH_BOUNCES]; /* of the exact ball */
    int tunnel_point; /* ends the first naive leg that goes through a solid, or is 0 */
    Vec2 tunnel;      /* where that leg should have bounced */
} BallPaths;

void simulate_balls(BallPaths *paths, const Arena *arena, LabLaunch launch);

#endif

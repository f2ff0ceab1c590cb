/* The workshop's ready scenes. Each shows one thing about the collision. */
#ifndef PONG_APP_WORKSHOP_EXPERIMENT_H
#define PONG_APP_WORKSHOP_EXPERIMENT_H

#include "game/arena.h"
#include "physics/flight.h"
#include "physics/vec2.h"

#include <stdbool.h>

/* How the workshop's ball sets off. */

typedef struct {
    Vec2 position;
    Vec2 heading; /* unit length */
    double speed; /* units per second, 1 to BALL_SPEED_LIMIT */
} TestLaunch;

/* A rotated box that is sent through an arena's fixed solids, as a toss is. It bounces off nothing:
   each tick the real contacts say what it touches, and the real overlap test says why. */

enum { BOX_RUN_TICKS = 48 };

typedef struct {
    Box box;
    bool has_solid;     /* false in an arena with no fixed solid */
    Box solid;          /* the first that is reported, or else the nearest */
    bool has_contact;   /* there is a contact, */
    ContactPhase phase; /* in this phase */
    Overlap overlap;    /* as box_overlap_cores has it */
} BoxRunTick;

typedef struct {
    int count;
    BoxRunTick ticks[BOX_RUN_TICKS]; /* from the toss's own position, while it is on court */
} BoxRun;

/* The box itself, at a position. */
Box experiment_box(Vec2 center);

/* The start of one toss's flight through an arena, for the exact ball and for the naive one.

   Each is flown by a real match, whose players stand still, so bricks break, spinners turn and the
   wind blows. Every figure is as the physics reported it. The work is bounded at any speed. */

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

/* What the workshop sends through an arena, and what came of it, as plain values. */

typedef struct {
    TestLaunch launch;
    bool uses_box; /* in place of the two balls */
    int step;      /* the bounce that is looked at, or the box's tick */

    /* Set by experiment_run: one of these two, and the radius. */
    BallPaths paths;
    BoxRun box_run;
    double ball_radius;
} Experiment;

/* Call it whenever the toss or the arena has changed. It keeps `step` among those that there
   are. */
void experiment_run(Experiment *experiment, const Arena *arena);

int experiment_step_count(const Experiment *experiment);

typedef enum {
    EXAMPLE_WALL,
    EXAMPLE_CORNER,
    EXAMPLE_BOUNCES,
    EXAMPLE_BOXES,
    EXAMPLE_COUNT
} ExampleId;

typedef struct {
    const char *caption;
    const char *arena; /* its file's text */
    TestLaunch launch;
    bool uses_box; /* as an Experiment has these */
    int step;
} Example;

const Example *example_at(ExampleId id);

#endif

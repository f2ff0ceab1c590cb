/* Sends a test ball or a box through an arena, and records what the real physics reports, as plain
   values for the workshop's diagram. It also holds the built-in examples. Nothing here allocates or
   draws, and the work is bounded at any speed. */
#ifndef PONG_APP_WORKSHOP_EXPERIMENT_H
#define PONG_APP_WORKSHOP_EXPERIMENT_H

#include "config/test_case.h"
#include "physics/flight.h"

/* Where and how the test ball or the box starts. */
typedef struct {
    Vec2 position;
    Vec2 heading; /* unit length, or 0,0 for a ball at rest */
    double speed; /* units per second, 1 to BALL_SPEED_LIMIT */
} TestLaunch;

bool test_launch_equals(const TestLaunch *a, const TestLaunch *b);

/* The box experiment. A rotated box moves in a straight line through the arena's fixed solids,
   without bouncing. Each tick records its contact, and the overlap test that explains it. */

enum { BOX_RUN_TICKS = 48 };

typedef struct {
    Box box;
    bool has_solid; /* false in an arena with no fixed solid */
    Box solid;      /* the first solid in contact, or else the nearest */
    bool has_contact;
    ContactPhase phase; /* of the contact, if there is one */
    Overlap overlap;    /* of `box` and `solid`, from box_overlap_cores */
} BoxRunTick;

typedef struct {
    int count;
    BoxRunTick ticks[BOX_RUN_TICKS]; /* from the launch until the box leaves the court */
} BoxRun;

/* The experiment's box, centred on `center`. */
Box experiment_box(Vec2 center);

/* The ball experiment. The same launch is played twice, once with exact collision and once with
   naive collision, which looks for an overlap only at the end of each tick. Each is a real match
   whose players stand still, so bricks break, spinners turn and the wind blows.

   For a case of a test file, it is that case's match, with its rules, players and balls, and for as
   long as the case runs. The paths then hold one page of it: PATH_BOUNCES bounces of one ball. */

enum {
    PATH_TICKS = 2 * TICK_RATE,
    PATH_BOUNCES = 100, /* above flight.c's DEPTH_LIMIT, to show `depth` starting again */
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
    PATH_STALLED,  /* the ball had too little room to finish a tick */
    PATH_TRUNCATED /* it reached one of the limits above */
} PathEnd;

typedef struct {
    int count;
    BallPathPoint points[PATH_POINTS]; /* the first is the launch position */
    PathEnd end;
    int64_t ticks; /* played */
} BallPath;

typedef struct {
    int point; /* an index into the exact path's points */
    int tick;  /* from 0 */
    int id;    /* of the solid */
    Box solid; /* as it was then */
    BoxFeature spot;
    Vec2 normal;
    double p;    /* seconds since the last bounce, or since the tick began */
    double left; /* seconds that remained in the tick */
    int depth;   /* of the recursive call in flight.c that found this bounce, from 1 */
} PathBounce;

typedef struct {
    BallPath exact, naive;
    int bounce_count;
    PathBounce bounces[PATH_BOUNCES]; /* of the exact ball */
    int tunnel_point; /* the end of the first naive leg that passes through a solid, or 0 */
    Vec2 tunnel;      /* where that leg should have bounced */
} BallPaths;

typedef struct {
    TestLaunch launch;
    bool uses_box; /* send the box instead of the ball */
    int step;      /* the selected bounce, or the box's selected tick */

    const TestScene *test_case; /* borrowed; NULL unless one is shown */
    TestLaunch case_launch;     /* that of its first ball, which `launch` may have moved since */
    int ball, skipped;          /* the page: a ball's serial, and its bounces on earlier pages */

    /* Results. experiment_run fills in either `paths` or `box_run`, and always `ball_radius`. */
    BallPaths paths;
    BoxRun box_run;
    double ball_radius;
} Experiment;

/* Call it whenever the launch or the arena has changed. It clamps `step` to the new results. */
void experiment_run(Experiment *experiment, const Arena *arena);

/* Shows a case of a test file, which must outlive the experiment, from its first bounce. */
void experiment_load_case(Experiment *experiment, const TestScene *test_case, const Arena *arena);

/* Selects the next or the previous step of results that are up to date. It turns the page if there
   is another, and otherwise wraps round. */
void experiment_step(Experiment *experiment, const Arena *arena, int direction);

/* The match of the ball experiment. `options` gets those that it is made from. */
MatchSetup experiment_setup(const Experiment *experiment, const Arena *arena, Options *options);

/* How long it may be played: for so many ticks, or until PLAYED_BOUNCE_LIMIT bounces. */
int64_t experiment_tick_limit(const Experiment *experiment);
enum { PLAYED_BOUNCE_LIMIT = 500000 };

/* The number of bounces, or of the box's ticks. */
int experiment_step_count(const Experiment *experiment);

typedef enum {
    EXAMPLE_WALL,
    EXAMPLE_CORNER,
    EXAMPLE_BOUNCES,
    EXAMPLE_BOXES,
    EXAMPLE_COUNT
} ExampleId;

/* A ready-made arena and launch that shows one thing about collision. Users know it as a scene. */
typedef struct {
    const char *caption; /* for tr */
    const char *arena;   /* the text of an arena file */
    TestLaunch launch;
    bool uses_box;
    int step;
} Example;

const Example *example_at(ExampleId id);

#endif

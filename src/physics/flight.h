/* Flies balls through one step, bounce by bounce, so that no speed lets one pass through a solid.
   Start reading at advance() in flight.c; docs/collision.md walks through it.

   A leg is the straight part of a flight between two bounces. The caller owns each Flight, fills in
   its first group of fields, and calls flight_run for one ball or flight_run_all for several. */
#ifndef PONG_PHYSICS_FLIGHT_H
#define PONG_PHYSICS_FLIGHT_H

#include "physics/sweep.h"

/* Limits for one step: on the bounces of each flight, and on the effort of all flights together. */
enum { FLIGHT_BOUNCE_LIMIT = 100000, FLIGHT_EFFORT_LIMIT = 1600000 };

typedef struct {
    int id, group;        /* what was hit */
    Vec2 normal;          /* unit length, out of the solid */
    double surface_speed; /* how fast the surface advances along `normal` */
    const Body *body;     /* NULL for scenery */
    BoxFeature spot;      /* the face or corner that was hit */
    int depth;            /* the depth of the call of advance() that found it, from 1 */
} Hit;

typedef enum {
    FLIGHT_FLYING,  /* all of the time was flown */
    FLIGHT_STOPPED, /* `respond` returned false */
    FLIGHT_STALLED, /* the ball reached a limit, or was sure to, and waits where it is */
    FLIGHT_WAITING, /* paused before a breakable solid that another ball may hit first */
    FLIGHT_PINCHED  /* the body `pusher` would crush the ball: stop it, and fly again */
} FlightState;

typedef struct Flight Flight;
struct Flight {
    /* Set by the caller. */
    Ball ball;
    const World *world;
    Groups solid; /* the groups that the ball bounces off */
    /* Optional. Called at each hit to set the ball's velocity, in place of a mirror bounce.
       Returning false ends the flight. */
    bool (*respond)(Flight *flight, const Hit *hit);
    /* Optional. Called after each leg, which began as `start` and lasted `duration` seconds. `hit`
       is the bounce that ended the leg, or NULL. `flight->ball` has already bounced. */
    void (*watch)(const Flight *flight, const Ball *start, double duration, const Hit *hit);
    /* Optional. Asked when the ball would hit a body, `time` seconds into the step. If it returns
       true, the ball passes through. It may be asked about a hit that an earlier one forestalls. */
    bool (*passes)(const Flight *flight, const Body *body, double time);
    void *context;
    /* While `carried`, the ball moves with the body `carrier`, and any hit pinches the flight.
       `respond` may set these two in place of a velocity. */
    bool carried;
    int carrier;
    Effort watch_effort; /* the effort to charge for each call of `watch` */

    /* Set by flight_run. */
    FlightState state;
    double dt;              /* seconds to fly in all */
    double time;            /* seconds flown so far */
    double distance;        /* units flown so far */
    double may_break_until; /* as given to flight_resume */
    double due;             /* the time of the hit that a waiting flight is paused before */
    int bounces;
    Effort effort; /* left over */
    int pusher;    /* the id of the last body to advance on the ball, or ID_NONE */
    int last_id;   /* the solid last bounced off */
    int rattle;    /* short legs in a row, from one solid to another */
    bool pushed;   /* `pusher` was one of the solids in those short legs */
    double checked_distance, checked_time; /* `distance` and `time` at the last check for a jam */
};

static inline bool flight_passes(const Flight *flight, const Body *body, double time) {
    return flight->passes && flight->passes(flight, body, time);
}

/* Flies the ball for `dt` seconds, however long that is, spending at most `effort`. The ball must
   not start inside a solid. */
void flight_run_within(Flight *flight, double dt, Effort effort);

/* Continues a flight that is FLIGHT_WAITING. The ball may hit breakable solids until
   `may_break_until` seconds into the step, and waits again before any later such hit. */
void flight_resume(Flight *flight, double may_break_until);

/* Flies a ball that is alone in its step, and so gets all the effort and never waits. */
static inline void flight_run(Flight *flight, double dt) {
    flight_run_within(flight, dt, FLIGHT_EFFORT_LIMIT);
    if (flight->state == FLIGHT_WAITING)
        flight_resume(flight, dt);
}

/* For naive.c and library/step.c, which find their own hits: these reset a flight, take note of a
   leg's length, and bounce the ball where it is. */
void flight_begin(Flight *flight, double dt, Effort effort);
void flight_count_leg(Flight *flight, double length);
void flight_bounce(Flight *flight, const Hit *hit);

/* A step must not end with a body still squeezing the ball, or the next would start with no room at
   all. That counts as a pinch. */
static inline bool flight_ends_squeezed(const Flight *flight) {
    return flight->state == FLIGHT_FLYING && flight->pushed && flight->rattle > 0;
}

/* A quick test: true only if the ball touches nothing of these groups in `dt` seconds. It may be
   false for a ball that just passes close to scenery. It spends the `*effort` that a flight would.
 */
bool flight_is_clear(const Ball *ball, const World *world, Groups groups, double dt,
                     Effort *effort);

/* `velocity` after a mirror bounce off a surface with this normal. */
Vec2 flight_mirror(Vec2 velocity, Vec2 normal);

/* Several balls among moving bodies. A body that would crush a ball is stopped for the whole step,
   and then every ball is flown again. */

enum { FLIGHT_SET_LIMIT = 8 };

/* The balls of one step, which share a world. */
typedef struct {
    World *world;
    int count;
    /* Flies ball number `index` from where it began the step, with flight_run_within. It may be
       called again for the same ball, so whatever it changes must be reset by the next call. */
    Flight *(*fly)(void *context, int index, Effort effort);
    /* Optional. Called after a body is stopped. It may stop others that would now run into it. */
    void (*body_stopped)(void *context);
    void *context;
} FlightSet;

/* Flies every ball once, with `share` effort for each. The balls take turns, so that their hits on
   breakable solids come in order of time. Returns the first pinched flight, or NULL. */
const Flight *flight_try_all(const FlightSet *flights, Effort share, Effort *effort);

/* Repeats flight_try_all, stopping one more body each time, until no flight is pinched. The last
   flights are the result. Returns the share of effort that each was given, with which
   flight_try_all would repeat them exactly. Subtracts all its work from `*effort`, and may
   overspend that by a quarter. */
Effort flight_run_all(const FlightSet *flights, Effort *effort);

#endif

/* A ball's whole flight through one step, bounce by bounce. docs/collision.md walks through it. */
#ifndef PONG_PHYSICS_FLIGHT_H
#define PONG_PHYSICS_FLIGHT_H

#include "physics/sweep.h"

/* The most that one step may take. The effort is that of all its flights together. */
enum { FLIGHT_BOUNCE_LIMIT = 100000, FLIGHT_EFFORT_LIMIT = 1600000 };

typedef struct {
    int id, group;        /* what was hit */
    Vec2 normal;          /* unit length, out of the solid */
    double surface_speed; /* how fast the surface advances along `normal` */
    const Body *body;     /* NULL for scenery */
    BoxFeature spot;      /* where on it */
    int depth;            /* of the recursion that found it, from 1 */
} Hit;

typedef enum {
    FLIGHT_FLYING,  /* all of the time was flown */
    FLIGHT_STOPPED, /* `respond` ended it */
    FLIGHT_STALLED, /* it reached a limit, or was sure to, and waits where it is */
    FLIGHT_WAITING, /* it would hit something fragile at `due`, which another ball may reach
                       first */
    FLIGHT_PINCHED  /* it does not count: the body `pusher` must yield, as in yield.h */
} FlightState;

typedef struct Flight Flight;
struct Flight {
    /* Set by the caller. */
    Ball ball;
    const World *world;
    Groups solid; /* the groups that the ball bounces off */
    /* Optional. Sets the velocity after a hit, in place of a mirror bounce; false ends the
       flight. */
    bool (*respond)(Flight *flight, const Hit *hit);
    /* Optional. Sees each straight leg once it is flown: from `start`, for `duration` seconds.
       `hit` is the bounce that ended it, if one did; `flight->ball` is already leaving it. */
    void (*watch)(const Flight *flight, const Ball *start, double duration, const Hit *hit);
    void *context;
    /* The ball moves with the body `carrier`, and whatever else would touch it must yield.
       `respond` may set these, in place of a velocity. */
    bool carried;
    int carrier;
    Effort watch_effort; /* what each call of `watch` counts as, if it has sweeps of its own */

    /* Set by flight_run. */
    FlightState state;
    double dt;                   /* seconds to fly in all */
    double time;                 /* seconds flown so far */
    double distance;             /* units flown so far */
    double may_break_until, due; /* until `turn`, no other ball can hit anything fragile */
    int bounces;
    Effort effort; /* left over */
    int pusher;    /* the id of the last body to advance on the ball, or ID_NONE */
    int last_id;   /* the solid last bounced off */
    int rattle;    /* short legs in a row, from one solid to another */
    bool pushed;   /* `pusher` took part in this rattle */
    double checked_distance, checked_time; /* as they were when headway was last checked */
};

/* Flies the ball for `dt` seconds, of any length. It must not start inside a solid. */
void flight_run_within(Flight *flight, double dt, Effort effort);

/* Goes on with a flight that is FLIGHT_WAITING. It may hit what is fragile up to the time
   `turn`. */
void flight_resume(Flight *flight, double may_break_until);

/* Flies a step's only ball, which may use all of its effort, and waits for nothing. */
static inline void flight_run(Flight *flight, double dt) {
    flight_run_within(flight, dt, FLIGHT_EFFORT_LIMIT);
    if (flight->state == FLIGHT_WAITING)
        flight_resume(flight, dt);
}

/* For other ways of finding hits: readies a flight of `dt` seconds, and bounces its ball where it
 * is. */
void flight_begin(Flight *flight, double dt, Effort effort);
void flight_bounce(Flight *flight, const Hit *hit);

/* `velocity` after a mirror bounce off a surface with this normal. */
Vec2 flight_mirror(Vec2 velocity, Vec2 normal);

/* Solids yield: a body that would leave a ball no room is held still for the whole step. */

enum { FLIGHT_SET_LIMIT = 8 };

/* The balls of one step, which share a world. */
typedef struct {
    World *world;
    int count;
    /* Flies ball number `index` from where it began the step, with flight_run_within. It may be
       called again for the same ball, so it must change nothing that it cannot set back. */
    Flight *(*fly)(void *context, int index, Effort effort);
    /* Optional. Hears that a body has been held, and may hold others that relied on its moving. */
    void (*body_stopped)(void *context);
    void *context;
} FlightSet;

/* Flies every ball with a `share` of effort, taking turns so that their hits on fragile solids come
   in order of time. Returns the first flight that is pinched, or NULL. */
const Flight *flight_try_all(const FlightSet *flights, Effort share, Effort *effort);

/* Flies the balls again and again, holding one more body each time, until none is pinched. Their
   last flights are the ones that count. Returns the effort that each of those was allowed, with
   which flight_try_all would repeat them exactly. All the work is taken off `*effort`, which it can
   overrun by a quarter. */
Effort flight_run_all(const FlightSet *flights, Effort *effort);

#endif

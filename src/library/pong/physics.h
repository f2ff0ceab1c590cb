/* pong's physics: round balls among rounded boxes in a plane, with no tunnelling at any speed.

       size_t size = PONG_WORLD_SIZE(100, 1);
       PongWorld *world = malloc(size);
       pong_world_init(world, size, 100, 1);
       PongSolid wall = pong_wall(0, 0, 800, 0);
       pong_set_solid(world, 0, &wall);
       PongBall ball = {.position = {400, 300}, .velocity = {0, -1e6}, .radius = 8};
       pong_step(world, &ball, 1, 1.0 / 60, NULL);

   Balls fly straight and bounce off solids, but not off each other. For gravity, change a velocity
   between steps. Solids are still, slide or spin; nothing pushes them, and they pass through each
   other. Time is in seconds, angles are in radians from the x axis towards the y axis, and lengths
   are in any unit.

   A bounce keeps a ball's speed, even off a moving solid, as in Pong. A ball is sped up only to get
   away, at 1.25 times the speed at which the surface follows. For other bounces, see `steer`.

   Errors.   A call that returns anything but PONG_OK has changed nothing.
   Memory.   The library never allocates, and keeps no pointer that it is given.
   Threads.  It has no global state. Different worlds may be used by different threads at once.
   Results.  The same calls give the same bits on every platform with IEEE doubles.
   Names.    Every name, here and in the archive, starts with pong_, Pong or PONG_.

   This header suits C99 and C++11, or later. */
#ifndef PONG_PHYSICS_H
#define PONG_PHYSICS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The range in which rounding stays harmless. Anything beyond it is refused. */
#define PONG_MAX_COUNT 4000000   /* of solids, and of balls, in one world */
#define PONG_MAX_LENGTH 1e6      /* of a size, and of a coordinate either way from zero */
#define PONG_MIN_RADIUS 1e-3     /* of a ball */
#define PONG_MAX_BALL_SPEED 1e12 /* units per second */
#define PONG_MAX_SOLID_SPEED 1e9 /* units per second */
#define PONG_MAX_ANGLE 1e6       /* either way */
#define PONG_MAX_SPIN 1e3        /* radians per second, either way */
#define PONG_MAX_STEP 1e3        /* seconds */

/* A ball may overlap a solid by this much, and still counts as touching it from outside. */
#define PONG_TOLERANCE 1e-6

/* A ball stalls after this many bounces in one step. */
#define PONG_MAX_BOUNCES 100000

typedef enum PongStatus {
    PONG_OK,
    PONG_ERROR_NULL,             /* a pointer that is not optional is NULL */
    PONG_ERROR_STORAGE,          /* it is too small, or is not aligned for a double */
    PONG_ERROR_NOT_A_WORLD,      /* pong_world_init has not succeeded on this storage */
    PONG_ERROR_COUNT,            /* of solids, balls or hits: negative, or too many */
    PONG_ERROR_ID,               /* negative, or not below the world's number of solids */
    PONG_ERROR_NO_SOLID,         /* no solid has this id: it was never set, or is gone */
    PONG_ERROR_POSITION,         /* a coordinate or an angle is NaN or out of range */
    PONG_ERROR_SIZE,             /* a size or radius is NaN, negative or out of range */
    PONG_ERROR_SPEED,            /* a velocity or spin is NaN or out of range */
    PONG_ERROR_TIME,             /* a step's length is NaN, negative or out of range */
    PONG_ERROR_SLIDES_AND_SPINS, /* a solid may do one or the other */
    PONG_ERROR_INSIDE,           /* a ball overlaps a solid that it does not ignore */
    PONG_ERROR_BUSY,             /* a callback tried to change the world that is calling it */
    PONG_ERROR_STEER             /* `steer` gave different answers for the same hit */
} PongStatus;

/* What a status means, in English. The text is static, and never NULL. */
const char *pong_status_text(PongStatus status);

typedef struct PongVec2 {
    double x, y;
} PongVec2;

/* ---- Worlds ---- */

/* The solids, and room to work in. A world is plain bytes with no pointers, so between steps
   memcpy moves it or takes a snapshot. To end it, free or reuse its storage. */
typedef struct PongWorld PongWorld;

/* The bytes that a world needs. It is a multiple of 8, and a constant if its arguments are. */
#define PONG_WORLD_SIZE(solids, balls) (64 + 256 * (size_t)(solids) + 384 * (size_t)(balls))

/* Makes an empty world in the `size` bytes at `world`, which come from malloc or an array of
   double. Its solids have ids from 0 to `solids` - 1, and a step may fly up to `balls` balls. */
PongStatus pong_world_init(PongWorld *world, size_t size, int solids, int balls);

/* ---- Solids ---- */

/* All the points within `radius` of a rectangle. Any of its sizes may be zero. */
typedef struct PongSolid {
    PongVec2 center;
    PongVec2 half;     /* half the rectangle's width and height, before it is turned */
    double radius;     /* added on every side */
    double angle;      /* about the centre */
    PongVec2 velocity; /* must be zero if it spins */
    double spin;       /* radians per second */
    int hits;          /* it is removed at the instant of this many more hits; 0 for never */
    uint32_t groups;   /* bits of your choosing, for PongBall's `ignores` */
    bool blocked;      /* set by pong_step: it stayed still, so as not to crush a ball */
} PongSolid;

/* Still, unbreakable solids in no group. A box is given by its centre, and a wall has no
   thickness. Their values are checked by pong_set_solid. */
PongSolid pong_box(double x, double y, double width, double height);
PongSolid pong_disc(double x, double y, double radius);
PongSolid pong_wall(double x1, double y1, double x2, double y2);

/* Copies `solid` into the world, in place of any that has this id. It appears there at once, so to
   move a paddle among balls, set its velocity and not its centre.

   This and pong_remove_solid take time in proportion to the logarithm of the number of solids. */
PongStatus pong_set_solid(PongWorld *world, int id, const PongSolid *solid);
PongStatus pong_remove_solid(PongWorld *world, int id);

/* Copies a solid out, as the last finished step left it. */
PongStatus pong_get_solid(const PongWorld *world, int id, PongSolid *solid);

/* ---- Balls ---- */

typedef enum PongOutcome {
    PONG_FLEW,    /* for the whole step */
    PONG_STOPPED, /* by `steer`. Solids then pass through it: serve it again, or drop it */
    PONG_STALLED  /* it is jammed, or needs too many bounces or too long a search for one step. It
                     waits where it got to, and goes on in the next */
} PongOutcome;

/* Balls are yours to keep, and to change between steps. */
typedef struct PongBall {
    PongVec2 position;
    PongVec2 velocity;
    double radius;
    uint32_t ignores;    /* it passes through any solid whose `groups` share a bit with this */
    PongOutcome outcome; /* set by pong_step */
    int bounces;         /* set by pong_step: how many in that step */
} PongBall;

/* Would pong_step accept this ball? Use it to find room for a serve, or the ball that a step
   refused. `solid` is optional, and gets the id of a solid that the ball is inside, or -1. */
PongStatus pong_check_ball(const PongWorld *world, const PongBall *ball, int *solid);

/* ---- Steps ---- */

typedef struct PongHit {
    int ball;              /* its index in the step's array */
    int solid;             /* its id */
    double time;           /* seconds into the step */
    PongVec2 position;     /* of the ball's centre */
    PongVec2 solid_center; /* at that time */
    PongVec2 normal;       /* unit length, out of the solid */
    PongVec2 incoming;     /* the ball's velocity before the hit */
    PongVec2 outgoing;     /* and after it; for `steer`, that of a mirror bounce */
    bool breaks;           /* this is the solid's last hit */
} PongHit;

/* Each function is optional. It must return, without longjmp or an exception, and must leave the
   world and the balls alone, except that it may call pong_get_solid. Pointers are valid only during
   the call. */
typedef struct PongCallbacks {
    /* Decides a bounce: change `*velocity`, which starts as a mirror bounce, or return false to
       stop the ball there. The ball is then turned, and sped up only if that is not enough, so that
       it leaves the surface faster than the surface follows.

       A step may be tried several times, so this also sees hits that never happen. It must have no
       effects, and give the same answer for the same hit: draw random numbers before the step. */
    bool (*steer)(void *context, const PongHit *hit, PongVec2 *velocity);
    /* Called once for each hit that does happen, in order of time over all balls. Keep score here.
       If the step then fails, which only a callback can cause, its hits are undone. */
    void (*report)(void *context, const PongHit *hit);
    void *context;
} PongCallbacks;

/* Moves the solids and flies `count` balls for `dt` seconds. `callbacks` is optional.

   No ball enters a solid. A solid that would crush a ball, or run over a stalled one, stays still
   for the whole step and is marked `blocked`; it keeps its velocity and spin for the next. If
   blocking some only leads to more, eight times over, all are blocked.

   Each ball must pass pong_check_ball, so remove one that has flown out of range. A solid that
   would slide out of range is PONG_ERROR_POSITION. The cost grows with the balls, their hits and
   the solids that move, and only by a logarithm with still solids that no ball comes near. */
PongStatus pong_step(PongWorld *world, PongBall *balls, int count, double dt,
                     const PongCallbacks *callbacks);

#ifdef __cplusplus
}
#endif

#endif

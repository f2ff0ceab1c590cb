/* All that is drawn of a match: a picture of the present, and the trails and effects that its
   events have left behind.

   A scene borrows its arena, which must outlive it, and needs no freeing. Give scene_observer every
   whole tick. Before drawing, give scene_begin_preview the part of the coming tick that has gone
   by, and then set `picture`.

   Trails and effects go by the viewer's clock: seconds of watching, which in a slow replay are more
   than the match's seconds, and which go on after the match has ended. */
#ifndef PONG_VIEW_COURT_SCENE_H
#define PONG_VIEW_COURT_SCENE_H

#include "game/picture.h"
#include "view/court/effects.h"
#include "view/court/flicker.h"
#include "view/court/trail.h"

/* Where and when a smash that is on its way was due to reach a paddle's line. */
typedef struct {
    Vec2 position;
    double time; /* the match's */
} SmashTarget;

/* It is kept until the next serve, or the speed of a winning smash would never be seen. */
typedef struct {
    int64_t count; /* 0 if there has been none */
    double speed;
    double time; /* by the viewer's clock */
} LastSmash;

/* How much a player has been moving to and fro. At rest when zero. */
typedef struct {
    double speed; /* the mean of late, in units per second of watching */
    Vec2 heading; /* its last velocity that was not 0, along each axis */
    Turns turns;
} PlayerMotion;

typedef struct {
    const Arena *arena;
    double rate;      /* match seconds per second of watching; under 1 in a replay */
    double since_end; /* seconds of watching since the match ended */
    double seen;      /* the match's time up to which bounces and goals have had their effects */
    double let_at, goal_at; /* by the viewer's clock */
    double fault_at;        /* likewise */
    int faulted;            /* the side that touched the ball once too often */
    Flicker flicker;
    PlayerMotion motions[SIDES];
    Effects effects;
    Shards shards;
    Squash squashes[SIDES];
    LastSmash last_smash;
    SmashTarget targets[BALL_LIMIT];

    /* As of the last whole tick. */
    Trail tick_trails[BALL_LIMIT];
    Beam tick_beams[BALL_LIMIT];

    /* The present, which may be part of the way through a tick. */
    Picture picture;
    Trail trails[BALL_LIMIT];
    Beam beams[BALL_LIMIT];
} Scene;

/* At true speed, with nothing seen yet. */
void scene_init(Scene *scene, const Arena *arena);

/* Shows it at `rate` times its true speed. Nothing must have been seen yet. */
void scene_set_rate(Scene *scene, double rate);

Observer scene_observer(Scene *scene);

/* Takes the trails and beams back to the last whole tick, and returns the observer for one
   preview. */
Observer scene_begin_preview(Scene *scene);

/* An aim line goes when its ball does, so where it ended is kept from the last picture with it.
   Give this the pictures that are passed over without being drawn. */
void scene_record_targets(Scene *scene, const Picture *picture);

/* The present by the viewer's clock. */
double scene_now(const Scene *scene);

#endif

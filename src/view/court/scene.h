/* Everything needed to draw a match: a Picture of the present, and the trails and effects left by
   past events.

   A scene borrows its arena, which must outlive it, and needs no freeing. Pass the events of every
   whole tick to scene_observer. Before drawing, pass the events of the partial tick to the observer
   from scene_begin_preview, and then set `picture`.

   Trails and effects use the viewer's clock, which counts seconds of watching. It runs faster than
   match time in a slow replay, and keeps running after the match has ended. */
#ifndef PONG_VIEW_COURT_SCENE_H
#define PONG_VIEW_COURT_SCENE_H

#include "game/person.h"
#include "game/picture.h"
#include "view/court/effects.h"
#include "view/court/flicker.h"
#include "view/court/trail.h"

/* Where and when a ball that was held is expected to reach the defender's line. */
typedef struct {
    Vec2 position;
    double time; /* in match time */
} ShotTarget;

/* The latest smash. It is kept until the next serve, so that players can read the speed of a
   winning one. */
typedef struct {
    int64_t count; /* 0 if there has been none */
    double speed;
    double time; /* by the viewer's clock */
} LastSmash;

/* How much a player has been moving back and forth. All zeros is at rest. */
typedef struct {
    double speed; /* a moving average, in units per second of watching */
    Vec2 heading; /* the last nonzero velocity along each axis */
    Turns turns;
} PlayerMotion;

typedef struct {
    const Arena *arena;
    Person people[PLAYER_LIMIT]; /* nobody, until scene_set_people */
    const char *opponent;        /* the right side's name in sentences alone; or NULL */
    double rate;                 /* match seconds per second of watching; under 1 in a replay */
    double since_end;            /* seconds of watching since the match ended */
    double seen;            /* bounces and goals up to this match time have started their effects */
    double let_at, goal_at; /* by the viewer's clock */
    double fault_at;        /* by the viewer's clock */
    int faulted;            /* the side that touched the ball once too often */
    /* When a held ball last left in this rally, and how long after the one before. */
    double launched_at, launch_gap;
    Flicker flicker;
    PlayerMotion motions[PLAYER_LIMIT];
    Effects effects;
    Shards shards;
    Squash squashes[PLAYER_LIMIT];
    LastSmash last_smash;
    ShotTarget targets[BALL_LIMIT];

    /* As of the last whole tick. */
    Trail tick_trails[BALL_LIMIT];
    Beam tick_beams[BALL_LIMIT];

    /* The present, which may be part of the way through a tick. */
    Picture picture;
    Trail trails[BALL_LIMIT];
    Beam beams[BALL_LIMIT];
} Scene;

/* Starts at true speed, with no trails or effects. */
void scene_init(Scene *scene, const Arena *arena);

/* The same but quick, for a caller that has kept flicker_of_arena's result. */
void scene_init_with_flicker(Scene *scene, const Arena *arena, Flicker flicker);

void scene_set_people(Scene *scene, const Person people[PLAYER_LIMIT]);

/* Sets the playback speed. Call it before the first event. */
void scene_set_rate(Scene *scene, double rate);

Observer scene_observer(Scene *scene);

/* Resets the trails and beams to the last whole tick, and returns the observer for one preview. */
Observer scene_begin_preview(Scene *scene);

/* Remembers where each locked aim line ends, because a picture has no aim line once the ball has
   left. Call it with pictures that are skipped without being drawn. */
void scene_record_targets(Scene *scene, const Picture *picture);

/* The present by the viewer's clock. */
double scene_now(const Scene *scene);

#endif

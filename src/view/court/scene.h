/* Watches a match being played, and keeps what is seen and heard of it. */
#ifndef PONG_VIEW_COURT_SCENE_H
#define PONG_VIEW_COURT_SCENE_H

#include "view/audio/sound.h"
#include "view/court/effects.h"
#include "view/court/inspector.h"
#include "view/court/trail.h"

typedef struct {
    const Match *match; /* as of its last whole tick */
    const Arena *arena;
    Sound *sound;     /* may be NULL */
    double rate;      /* match seconds per second that the viewer sees; under 1 in a replay */
    double since_end; /* seconds that the viewer has watched since the match ended */
    double seen;      /* the match's time up to which bounces and goals have had their effects */
    double let_at;    /* by the viewer's clock */

    Trail trails[BALL_LIMIT];
    Effects effects;
    Inspector inspector;

    /* The present moment: a copy of the match and its trails, part of the way through a tick. */
    Match shown;
    Trail shown_trails[BALL_LIMIT];
} Scene;

void scene_init(Scene *scene, const Match *match, const Arena *arena, Sound *sound);

/* Pass this to each whole tick of the match. */
Observer scene_observer(Scene *scene);

/* Works out the present, `seconds` into the coming tick. Call it before drawing. */
void scene_look(Scene *scene, const Input inputs[SIDES], double seconds);

/* The present by the viewer's clock, in seconds. */
double scene_now(const Scene *scene);

#endif

/* A rotated box that is sent through an arena's fixed solids, as a toss is. It bounces off nothing:
   each tick the real contacts say what it touches, and the real overlap test says why. */
#ifndef PONG_GAME_LAB_CROSSING_H
#define PONG_GAME_LAB_CROSSING_H

#include "game/arena.h"
#include "game/lab/toss.h"

enum { BOX_RUN_TICKS = 48 };

typedef struct {
    Box box;
    bool has_other;     /* false in an arena with no fixed solid */
    Box other;          /* the first that is reported, or else the nearest */
    bool is_reported;   /* there is a contact, */
    ContactPhase phase; /* in this phase */
    Overlap cores;      /* as box_overlap_cores has it */
} BoxRunTick;

typedef struct {
    int count;
    BoxRunTick ticks[BOX_RUN_TICKS]; /* from the toss's own position, while it is on court */
} BoxRun;

void simulate_box(BoxRun *crossing, const Arena *arena, LabLaunch launch);

/* The box itself, at a position. */
Box experiment_box(Vec2 center);

#endif

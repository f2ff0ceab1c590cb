/* The debug overlay: colliders, contacts, the swept path and timings. */
#ifndef PONG_VIEW_COURT_INSPECTOR_H
#define PONG_VIEW_COURT_INSPECTOR_H

#include "game/event.h"
#include "game/picture.h"
#include "view/draw/canvas.h"

enum { INSPECTOR_LEGS = 64, INSPECTOR_TOUCHES = 24, INSPECTOR_LINES = 8 };

typedef struct {
    Vec2 point, normal;
    int id;       /* of the collider that was touched */
    double until; /* the match's time at which it is no longer shown */
} Touch;

/* What the last few ticks did. Each list keeps its newest entries. Set `arena`, which it borrows,
   and leave the rest zero. */
typedef struct {
    const Arena *arena;
    double tick_began;           /* the match's time */
    int leg_count, bounce_count; /* in the last tick */
    Vec2 legs[INSPECTOR_LEGS][2];
    unsigned touch_count, line_count;
    Touch touches[INSPECTOR_TOUCHES];
    char lines[INSPECTOR_LINES][80];
} Inspector;

/* For whole ticks. */
Observer inspector_observer(Inspector *inspector);

/* The picture and the colliders are of the same moment. `frame_seconds` is how long the last frame
   took to make. */
void inspector_draw(const Inspector *inspector, Canvas *canvas, const Picture *picture,
                    const Colliders *colliders, double frame_seconds);

#endif

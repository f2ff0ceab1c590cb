/* The debug overlay: colliders, contacts, the swept path and timings. */
#ifndef PONG_VIEW_COURT_INSPECTOR_H
#define PONG_VIEW_COURT_INSPECTOR_H

#include "view/draw/canvas.h"

enum { INSPECTOR_LEGS = 64, INSPECTOR_TOUCHES = 24, INSPECTOR_LINES = 8 };

typedef struct {
    Vec2 point, normal;
    int a, b;
    double until; /* the match's time at which it is no longer shown */
} Touch;

/* What the last few ticks did. Each list keeps its newest entries. */
typedef struct {
    int leg_count, bounce_count; /* in the last tick */
    Vec2 legs[INSPECTOR_LEGS][2];
    unsigned touch_count, line_count;
    Touch touches[INSPECTOR_TOUCHES];
    char lines[INSPECTOR_LINES][80];
} Inspector;

/* Notes an event of the tick that `match` is playing. */
void inspector_note(Inspector *inspector, const Match *match, const Arena *arena,
                    const Event *event);

/* `frame_seconds` is how long the last frame took to make. */
void inspector_draw(const Inspector *inspector, Canvas *canvas, const Match *match,
                    const Arena *arena, double frame_seconds);

#endif

/* The debug overlay: colliders, contacts, the swept path and timings. */
#ifndef PONG_VIEW_COURT_DEBUG_OVERLAY_H
#define PONG_VIEW_COURT_DEBUG_OVERLAY_H

#include "game/event.h"
#include "game/picture.h"
#include "view/draw/canvas.h"

enum { DEBUG_OVERLAY_LEGS = 64, DEBUG_OVERLAY_TOUCHES = 24, DEBUG_OVERLAY_LINES = 8 };

typedef struct {
    Vec2 point, normal;
    int id;       /* of the collider that was touched */
    double until; /* the match's time at which it is no longer shown */
} ShownContact;

/* What the last few ticks did. Each list keeps its newest entries. Set `arena`, which it borrows,
   and leave the rest zero. */
typedef struct {
    const Arena *arena;
    double tick_began;           /* the match's time */
    int leg_count, bounce_count; /* in the last tick */
    Vec2 legs[DEBUG_OVERLAY_LEGS][2];
    unsigned touch_count, line_count;
    ShownContact touches[DEBUG_OVERLAY_TOUCHES];
    char lines[DEBUG_OVERLAY_LINES][80];
} DebugOverlay;

/* For whole ticks. */
Observer debug_overlay_observer(DebugOverlay *overlay);

/* The picture and the colliders are of the same moment. `frame_seconds` is how long the last frame
   took to make. */
void debug_overlay_draw(const DebugOverlay *overlay, Canvas *canvas, const Picture *picture,
                        const ColliderSnapshot *colliders, double frame_seconds);

#endif

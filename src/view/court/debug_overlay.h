/* The debug overlay: colliders, contacts, the swept path and timings. */
#ifndef PONG_VIEW_COURT_DEBUG_OVERLAY_H
#define PONG_VIEW_COURT_DEBUG_OVERLAY_H

#include "game/event.h"
#include "view/court/scene.h"
#include "view/draw/canvas.h"

enum { DEBUG_OVERLAY_LEGS = 64, DEBUG_OVERLAY_CONTACTS = 24, DEBUG_OVERLAY_LINES = 8 };

typedef struct {
    Vec2 point, normal;
    int id;       /* of the collider that was touched */
    double until; /* the match time at which it disappears */
} ShownContact;

/* What happened in the last few ticks. Each array is a ring that keeps the newest entries. Set
   `arena`, which is borrowed, and leave the rest zero. */
typedef struct {
    const Arena *arena;
    double tick_began;           /* in match time */
    int leg_count, bounce_count; /* in the last tick */
    Vec2 legs[DEBUG_OVERLAY_LEGS][2];
    unsigned contact_count, line_count;
    ShownContact contacts[DEBUG_OVERLAY_CONTACTS];
    char lines[DEBUG_OVERLAY_LINES][80];
} DebugOverlay;

/* The observer for whole ticks. */
Observer debug_overlay_observer(DebugOverlay *overlay);

/* `picture` and `colliders` must be from the same moment. `frame_seconds` is how long the last
   frame took. */
void debug_overlay_draw(const DebugOverlay *overlay, Canvas *canvas, const Scene *scene,
                        const ColliderSnapshot *colliders, double frame_seconds);

#endif

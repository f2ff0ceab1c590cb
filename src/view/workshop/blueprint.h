/* An arena at rest, as the workshop shows it. In a match the fixed pieces are painted into the
   backdrop; here only the look is, so that a drag paints nothing again. */
#ifndef PONG_VIEW_WORKSHOP_BLUEPRINT_H
#define PONG_VIEW_WORKSHOP_BLUEPRINT_H

#include "game/arena.h"
#include "view/draw/canvas.h"

typedef struct {
    const Arena *arena;
    LookId look;
    Vec2 serve;
    Box players[SIDES];
    double grid; /* between its lines, or 0 for none */
    double unit; /* a window unit, in court units */
    /* Pieces whose size or angle is changing, which are drawn flat rather than painted anew. */
    bool changing[PIECE_LIMIT];
} ArenaPreview;

/* The canvas must be looking at the court. */
void arena_preview_draw(Canvas *canvas, const ArenaPreview *preview);

#endif

/* Draws the arena being edited, at rest, and the editor's marks on it. A match paints fixed pieces
   into the cached backdrop. Here the backdrop has no pieces, so a drag never repaints it.

   Positions are in court units, and `unit` is the length of one window unit in court units. The
   canvas must have the court's view. */
#ifndef PONG_APP_WORKSHOP_ARENA_PREVIEW_H
#define PONG_APP_WORKSHOP_ARENA_PREVIEW_H

#include "app/workshop/handles.h"
#include "game/arena.h"
#include "view/draw/canvas.h"

/* The colour of a shape that breaks a rule, in every theme. */
#define INVALID_COLOR ((Color)COLOR(0xFF5468))

/* Draws the dashed frame round a selected shape. */
void arena_preview_draw_frame(Canvas *canvas, Box box, double unit, Color color);

/* `held` is the index of the handle to highlight, or -1. */
void arena_preview_draw_handles(Canvas *canvas, const Handles *handles, int held, double unit);

void arena_preview_draw_polyline(Canvas *canvas, const Ground *chain, double width, Color color);

/* Draws a box that breaks a rule. It is crossed out, because not everyone can tell red apart. */
void arena_preview_draw_invalid(Canvas *canvas, Box box, double unit);

/* Draws the circle that a spinning piece sweeps, with arrows for the direction. */
void arena_preview_draw_spin(Canvas *canvas, Box box, double spin, double unit, Color color);
/* Draws the track of a sliding piece, and its outline at the far end. */
void arena_preview_draw_slide(Canvas *canvas, Box box, Vec2 slide, double unit, Color color);

typedef struct {
    const Arena *arena;
    LookId look;
    Vec2 serve;
    int player_count;
    Box players[PLAYER_LIMIT];
    double grid; /* the grid's spacing, or 0 for no grid */
    double unit;
    bool is_close_up; /* the view shows only part of the court */
    /* Marks the pieces being resized or rotated. They are drawn flat, because repainting their
       cached images in every frame would be slow. */
    bool changing[PIECE_LIMIT];
} ArenaPreview;

void arena_preview_draw(Canvas *canvas, const ArenaPreview *preview);

#endif

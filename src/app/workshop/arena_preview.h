/* An arena at rest, as the workshop shows it. In a match the fixed pieces are painted into the
   backdrop; here only the look is, so that a drag paints nothing again. */
#ifndef PONG_APP_WORKSHOP_ARENA_PREVIEW_H
#define PONG_APP_WORKSHOP_ARENA_PREVIEW_H

#include "game/arena.h"
#include "physics/ground.h"
#include "view/draw/canvas.h"

/* What the workshop draws over a shape: its frame and handles, or that it breaks a rule. In court
   units, where `unit` is one window unit. */

/* In every theme. */
#define INVALID_COLOR ((Color)COLOR(0xFF5468))

typedef enum {
    HANDLE_BODY, /* the shape itself */
    HANDLE_CORNER,
    HANDLE_ROTATE,
    HANDLE_POINT,
    HANDLE_NEW_POINT, /* between two points */
    HANDLE_SLIDE,
    HANDLE_PUSH
} HandleKind;

typedef struct {
    HandleKind kind;
    int index; /* of a corner or a point */
    Vec2 at;
    Vec2 root; /* of its stalk or arrow, if it has one */
} Handle;

typedef struct {
    int count;
    Handle all[2 * GROUND_POINT_LIMIT + 4];
} Handles;

/* The rectangle that is drawn round a selected box. */
Box selection_box(Box box, double unit);

void selection_draw(Canvas *canvas, Box box, double unit, Color color);

/* `held` is the place of one that stands out, or -1. */
void selection_draw_handles(Canvas *canvas, const Handles *handles, int held, double unit);

void selection_draw_polyline(Canvas *canvas, const Ground *chain, double width, Color color);

/* A box that breaks a rule. It is crossed out, as red alone is lost on some eyes. */
void selection_draw_invalid(Canvas *canvas, Box box, double unit);

/* The ring that a spinner sweeps, with arrows; and a slider's way and its far end. */
void draw_spin_arrows(Canvas *canvas, Box box, double spin, double unit, Color color);
void draw_slide_track(Canvas *canvas, Box box, Vec2 slide, double unit, Color color);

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

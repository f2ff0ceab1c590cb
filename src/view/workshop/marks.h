/* What the workshop draws over a shape: its frame and handles, or that it breaks a rule. In court
   units, where `unit` is one window unit. */
#ifndef PONG_VIEW_WORKSHOP_MARKS_H
#define PONG_VIEW_WORKSHOP_MARKS_H

#include "physics/ground.h"
#include "view/draw/canvas.h"

/* In every theme. */
#define FAULT_COLOR ((Color)COLOR(0xFF5468))

typedef enum {
    HANDLE_BODY, /* the shape itself */
    HANDLE_CORNER,
    HANDLE_TURN,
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

#endif

/* Every mode's look. */
#ifndef PONG_VIEW_COURT_MODE_LOOK_H
#define PONG_VIEW_COURT_MODE_LOOK_H

#include "game/picture.h"
#include "view/draw/canvas.h"

/* How a mode looks. Each is one file, and one row in table.c. */

/* One player, about to be drawn. */
typedef struct {
    const Arena *arena;
    int side;
    Box body;
    Paint paint;             /* its colour, with any flash or stun */
    const BallPicture *ball; /* the first in play; NULL if there is none, or it is a blur */
    double stretch;          /* as in a Squash */
    bool would_flash;        /* it darts to and fro over too wide a path to be drawn bright */
} PlayerDrawing;

typedef struct {
    bool center_line;
    Vec2 goal_sparks; /* their heading when p1 scores; p2's are the mirror image */
    void (*draw_player)(Canvas *canvas, const PlayerDrawing *player);
    /* Optional: drawn before a ball, to help a player judge it. */
    void (*draw_ball_guide)(Canvas *canvas, const Arena *arena, Vec2 ball);
} ModeLook;

const ModeLook *mode_look(const Mode *mode);

#endif

/* What is drawn differently in each mode: the players, the centre line, and the shadow of the
   ball. */
#ifndef PONG_VIEW_COURT_MODE_LOOK_H
#define PONG_VIEW_COURT_MODE_LOOK_H

#include "game/picture.h"
#include "view/draw/canvas.h"

/* One player, about to be drawn. */
typedef struct {
    const Arena *arena;
    int player, side;
    Box body;
    Paint paint;             /* its colour, with any flash or stun */
    const BallPicture *ball; /* the first in play; NULL if there is none, or it is a blur */
    double stretch;          /* as in a Squash */
    bool would_flash;        /* it moves back and forth so fast that it must be drawn faint */
} PlayerDrawing;

typedef struct {
    bool center_line;
    Vec2 goal_sparks; /* the direction of the sparks when p1 scores; mirrored for p2 */
    void (*draw_player)(Canvas *canvas, const PlayerDrawing *player);
    /* Optional: drawn before a ball, to help a player judge it. */
    void (*draw_ball_guide)(Canvas *canvas, const Arena *arena, Vec2 ball);
} ModeLook;

const ModeLook *mode_look(const Mode *mode);

#endif

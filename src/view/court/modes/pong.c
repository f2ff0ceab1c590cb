/* Pong's look: plain paddles, and a line down the middle. */
#include "view/court/modes/look.h"
#include "view/draw/shapes.h"

static void draw_paddle(Canvas *canvas, const PlayerDrawing *player) {
    const Box body = player->body;
    const Vec2 size = vec2_scale(vec2_add(body.half, vec2(body.radius, body.radius)), 2);
    shape_box(canvas, shape_panel(canvas, body.center, size, body.radius), player->paint);
}

const ModeLook PONG_LOOK = {
    .center_line = true,
    .goal_sparks = {-1, 0},
    .draw_player = draw_paddle,
};

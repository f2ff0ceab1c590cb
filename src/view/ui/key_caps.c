#include "view/ui/key_caps.h"

#include "view/court/modes/table.h"
#include "view/court/signs.h"
#include "view/draw/shapes.h"
#include "view/draw/text.h"

static const double HEIGHT = 46;
static const double GAP = 8;

/* Draws one cap inwards from `edge`, and returns the edge of the next. */
static Vec2 draw_cap(Canvas *canvas, const char *label, Vec2 edge, int side, Color color) {
    const Vec2 inwards = {side_facing(side), 0};
    const Vec2 size = {real_max(HEIGHT, text_width(canvas, label, 24) + 26), HEIGHT};
    const Vec2 center = vec2_step(edge, inwards, size.x / 2);
    shape_box(canvas, shape_panel(canvas, center, size, 8), (Paint){.color = color, .stroke = 2});
    text_draw(canvas, label, center, (TextStyle){24, color, ALIGN_CENTER, 0});
    return vec2_step(edge, inwards, size.x + GAP);
}

/* They are laid from the end line inwards, so the right player's go last one first. */
void key_caps_draw(Canvas *canvas, const KeyCaps *caps, const Mode *mode, int side) {
    Vec2 edge = {side_x(side, 100), mode_look(mode)->keys_y};
    for (int i = 0; i < caps->move_count && caps->move_opacity > 0; i++)
        edge = draw_cap(canvas, caps->moves[side == 0 ? i : caps->move_count - 1 - i], edge, side,
                        color_fade(canvas->theme->quiet, caps->move_opacity));
    if (caps->action_opacity > 0)
        draw_cap(canvas, caps->action, edge, side,
                 color_fade(sign_color(canvas->theme, PICKUP_BLASTER), caps->action_opacity));
}

#include "view/ui/play_layout.h"

#include "view/ui/legend.h"

static const double LINE_HEIGHT = HINT_HEIGHT + 4;

static void place_court(PlayLayout *layout, const Canvas *canvas, Rect room, bool rotated) {
    layout->court = canvas_court_view(canvas, room, rotated);
    const SDL_Rect pixels = layout->court.area;
    layout->area = (Rect){
        viewport_from_pixel(&canvas->window_view, vec2(pixels.x, pixels.y)),
        viewport_from_pixel(&canvas->window_view, vec2(pixels.x + pixels.w, pixels.y + pixels.h))};
}

/* A horizontal strip across the safe area. */
static Rect strip(const Canvas *canvas, double top, double height) {
    return (Rect){{canvas->safe.min.x + GAP, top}, {canvas->safe.max.x - GAP, top + height}};
}

/* Leaves a strip above the court and one below. Only a court without gravity can be rotated. */
static void lay_out_portrait(PlayLayout *layout, const Canvas *canvas, const Mode *mode) {
    Rect room = canvas->safe;
    room.min.y += TOUCH_SIZE + 4;
    room.max.y -= LINE_HEIGHT * (mode->needs_ground ? 2 : 1);
    place_court(layout, canvas, room, !mode->needs_ground);
    layout->needs_landscape = mode->needs_ground;
    Rect header = strip(canvas, layout->area.min.y - TOUCH_SIZE - 2, TOUCH_SIZE);
    layout->pause = rect_cut_right(&header, TOUCH_SIZE);
    const int bottom = layout->court.rotated ? canvas->near_side : 0;
    if (bottom == 1)
        layout->court = viewport_flipped(layout->court);
    layout->footer = layout->lines[bottom] = strip(canvas, layout->area.max.y, LINE_HEIGHT);
    layout->lines[1 - bottom] =
        layout->court.rotated ? header : strip(canvas, layout->footer.max.y, LINE_HEIGHT);
}

/* Makes the court as large as possible. The pause button and the hints go outside the court if
   there is a margin left, and otherwise over it. */
static void lay_out_landscape(PlayLayout *layout, const Canvas *canvas) {
    place_court(layout, canvas, canvas->safe, false);
    const Rect area = layout->area;
    const double margin = canvas->safe.max.y - area.max.y;
    const double top = margin >= TOUCH_SIZE + 4 ? area.min.y - TOUCH_SIZE - 4 : area.min.y + 4;
    layout->pause = rect_centered(vec2(rect_center(area).x, top + TOUCH_SIZE / 2),
                                  vec2(TOUCH_SIZE, TOUCH_SIZE));
    layout->footer = strip(
        canvas, margin >= LINE_HEIGHT + 4 ? area.max.y + 4 : area.max.y - LINE_HEIGHT, LINE_HEIGHT);
    const double paddles = rect_width(area) * (PADDLE_INSET + 2 * PADDLE_RADIUS) / COURT_WIDTH;
    layout->footer.min.x = area.min.x + paddles;
    layout->footer.max.x = area.max.x - paddles;
    for (int side = 0; side < SIDES; side++)
        layout->lines[side] = rect_cell(layout->footer, SIDES, 1, side);
}

PlayLayout play_layout(const Canvas *canvas, const Mode *mode) {
    PlayLayout layout = {0};
    if (rect_is_portrait(canvas->safe))
        lay_out_portrait(&layout, canvas, mode);
    else
        lay_out_landscape(&layout, canvas);
    return layout;
}

SidePlace play_layout_side_place(const PlayLayout *layout, int side) {
    const SidePlace first = layout->court.rotated ? PLACE_BOTTOM : PLACE_LEFT;
    return (SidePlace)((int)first + (layout->court.flipped ? 1 - side : side));
}

const char *play_layout_side_name(const PlayLayout *layout, int side) {
    static const char *const names[PLACE_COUNT] = PLACE_NAMES("");
    return names[play_layout_side_place(layout, side)];
}

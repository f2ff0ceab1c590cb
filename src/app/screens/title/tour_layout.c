#include "app/screens/title/tour_layout.h"

#include "view/ui/panel.h"

static const Vec2 LARGEST_LEVEL = {940, 590};
static const Vec2 LARGEST_UPRIGHT = {520, 900};
static const double SHAPE = COURT_WIDTH / COURT_HEIGHT;
static const double CORNER_WIDTH = 96;  /* each side of the heading */
static const double ABOUT_HEIGHT = 140; /* under a picture */
static const double LEAST_PICTURE = 90;

/* The endless stage takes the last two. */
enum { CELLS = STAGE_COUNT + 1 };

static void place_stages(TourLayout *layout, Rect *room, int columns, double height) {
    const int rows = CELLS / columns;
    const Rect grid = rect_cut_bottom(room, rect_span(rows, round(height)));
    for (int stage = 0; stage < STAGE_COUNT; stage++)
        layout->stages[stage] = rect_cell(grid, columns, rows, stage);
    layout->stages[STAGE_ENDLESS].max = grid.max;
}

static void lay_out_level(TourLayout *layout, Rect room) {
    layout->roomy = rect_height(room) >= 400 && rect_width(room) >= 760;
    layout->records = rect_cut_bottom(&room, layout->roomy ? 26 : 16);
    place_stages(layout, &room, 6, real_clamp(rect_height(room) * 0.2, 50, 96));
    room.max.y -= layout->roomy ? GAP : 0;
    const double width = real_min(rect_height(room) * SHAPE, rect_width(room) * 0.48);
    layout->picture = rect_limit_size(rect_cut_left(&room, width), vec2(width, width / SHAPE));
    room.min.x += layout->roomy ? 2 * GAP : 0;
    layout->about = room;
}

static void lay_out_upright(TourLayout *layout, Rect room) {
    layout->records = rect_cut_bottom(&room, 38);
    place_stages(layout, &room, 3, real_clamp(rect_height(room) * 0.115, 56, 80));
    const double height =
        real_min(rect_height(room) - ABOUT_HEIGHT - GAP, rect_width(room) / SHAPE);
    if (height >= LEAST_PICTURE)
        layout->picture =
            rect_limit_size(rect_cut_top(&room, height), vec2(height * SHAPE, height));
    layout->about = room;
}

TourLayout tour_layout(const Canvas *canvas) {
    const bool upright = rect_is_portrait(panel_content_area(canvas));
    Rect room =
        rect_limit_size(panel_content_area(canvas), upright ? LARGEST_UPRIGHT : LARGEST_LEVEL);
    TourLayout layout = {.heading = rect_cut_top(&room, TOUCH_SIZE)};
    layout.back = rect_cut_left(&layout.heading, CORNER_WIDTH);
    layout.beaten = rect_cut_right(&layout.heading, CORNER_WIDTH);
    if (upright)
        lay_out_upright(&layout, room);
    else
        lay_out_level(&layout, room);
    return layout;
}

#include "app/screens/recordings/watch_layout.h"

#include "view/ui/legend.h"
#include "view/ui/timeline.h"

static const double WIDTH = 960; /* at the most */
static const double BACK_WIDTH = 60;
static const double SPEED_WIDTH = 124;
static const double REPLAY_WIDTH = 68;
static const double CLOCK_WIDTH = 68;  /* at the least */
static const double BUTTON_WIDTH = 72; /* at the most */

/* The buttons are in the middle of the row, unless the clock needs them to move over. */
static void share_row(WatchLayout *layout, Rect row) {
    const double width =
        real_min(rect_width(row) - CLOCK_WIDTH - GAP, rect_span(TRANSPORT_BUTTONS, BUTTON_WIDTH));
    const double beside = (rect_width(layout->timeline) - width) / 2 - BACK_WIDTH - 2 * GAP;
    layout->clock =
        rect_cut_left(&row, real_clamp(beside, CLOCK_WIDTH, rect_width(row) - width - GAP));
    layout->transport = rect_cut_left(&row, width);
}

WatchLayout watch_layout(const Canvas *canvas) {
    WatchLayout layout = {.match = canvas->safe};
    Rect room = rect_limit_size(rect_inset(canvas->safe, GAP), vec2(WIDTH, HUGE_VAL));
    const bool upright = rect_is_portrait(canvas->safe);
    Rect row = rect_cut_bottom(&room, TOUCH_SIZE);
    if (upright)
        layout.transport = rect_cut_bottom(&room, TOUCH_SIZE);
    room.max.y += GAP / 2;
    layout.timeline = rect_cut_bottom(&room, HINT_HEIGHT + TIMELINE_HEIGHT);
    layout.legend = layout.timeline;
    layout.legend.max.y -= TIMELINE_HEIGHT;
    layout.match.max.y = layout.timeline.min.y - 2;
    layout.back = rect_cut_left(&row, BACK_WIDTH);
    layout.speed = rect_cut_right(&row, SPEED_WIDTH);
    const double needed =
        CLOCK_WIDTH + (upright ? 0 : rect_span(TRANSPORT_BUTTONS, TOUCH_SIZE + 4));
    if (rect_width(row) >= needed + GAP + REPLAY_WIDTH)
        layout.replay = rect_cut_right(&row, REPLAY_WIDTH);
    layout.clock = row;
    if (!upright)
        share_row(&layout, row);
    return layout;
}

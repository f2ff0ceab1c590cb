#include "app/workshop/layout.h"

#include "app/common/column.h"

static const Vec2 LARGE = {860, 512};
static const double COURT_ASPECT = COURT_WIDTH / COURT_HEIGHT;
static const double STATUS_HEIGHT = 36;
static const double ONE_ROW_BAR = 470; /* a narrower bar has two rows */
static const double WIDE_ENOUGH_FOR_TOOLS = 560;

/* Makes the court as large as fits, with the status area just below it. */
static void place_court(WorkshopLayout *layout, Rect room) {
    const double width =
        real_min(rect_width(room), (rect_height(room) - STATUS_HEIGHT - GAP) * COURT_ASPECT);
    room = rect_limit_size(room, vec2(HUGE_VAL, width / COURT_ASPECT + GAP + STATUS_HEIGHT));
    layout->status = rect_cut_bottom(&room, STATUS_HEIGHT);
    layout->court = rect_limit_size(room, vec2(width, HUGE_VAL));
}

static double bar_height(Rect room) {
    return rect_span(rect_width(room) < ONE_ROW_BAR ? 2 : 1, TOUCH_SIZE);
}

static void lay_out_large(WorkshopLayout *layout, Rect room) {
    Rect side = rect_cut_left(&room, 92);
    layout->back = rect_cut_top(&side, TOUCH_SIZE);
    layout->palette = rect_cut_top(&side, rect_span(6, TOUCH_SIZE));
    layout->palette_columns = 1;
    layout->play = rect_cut_bottom(&side, TOUCH_SIZE);
    layout->link = rect_cut_bottom(&side, TOUCH_SIZE);
    layout->save = rect_cut_bottom(&side, TOUCH_SIZE);
    layout->panel = rect_cut_right(&room, 164);
    Rect top = rect_cut_top(&room, TOUCH_SIZE);
    layout->file = rect_cut_left(&top, 72);
    layout->undo = rect_cut_left(&top, 72);
    layout->redo = rect_cut_left(&top, 72);
    layout->arena = rect_cut_right(&top, 72);
    layout->mirror = rect_cut_right(&top, 164);
    layout->grid = rect_cut_right(&top, 84);
    layout->bar = rect_cut_bottom(&room, TOUCH_SIZE);
    place_court(layout, room);
}

static void lay_out_landscape(WorkshopLayout *layout, Rect room) {
    Rect *const buttons[] = {&layout->add,  &layout->arena, &layout->undo,
                             &layout->redo, &layout->file,  &layout->play};
    const Rect side = rect_limit_size(rect_cut_left(&room, 62), vec2(HUGE_VAL, 400));
    for (int i = 0; i < 6; i++)
        *buttons[i] = rect_cell(side, 1, 6, i);
    layout->bar = rect_cut_bottom(&room, bar_height(room));
    layout->panel = rect_cut_right(&room, 160);
    layout->palette_columns = 2;
    place_court(layout, room);
}

static void lay_out_portrait(WorkshopLayout *layout, Rect room) {
    const bool wide = rect_width(room) >= WIDE_ENOUGH_FOR_TOOLS && rect_is_portrait(room);
    Rect *const narrow_top[] = {&layout->add, &layout->arena, &layout->undo, &layout->redo};
    Rect *const wide_top[] = {&layout->undo, &layout->redo, &layout->grid, &layout->mirror};
    const Rect top = rect_cut_top(&room, TOUCH_SIZE);
    const Rect bottom = rect_cut_bottom(&room, TOUCH_SIZE);
    Rect *const ends[] = {&layout->back, &layout->file, &layout->save, &layout->play};
    for (int i = 0; i < 4; i++) {
        *(wide ? wide_top : narrow_top)[i] = rect_cell(top, 4, 1, i);
        *ends[i] = rect_cell(bottom, 4, 1, i);
    }
    if (wide)
        layout->palette = rect_cut_top(&room, TOUCH_SIZE);
    layout->palette_columns = wide ? 6 : 3;
    const double spare = rect_height(room) - bar_height(room) - rect_span(2, TOUCH_SIZE) - 2 * GAP;
    place_court(layout,
                rect_cut_top(&room, real_min(rect_width(room) / COURT_ASPECT + GAP + STATUS_HEIGHT,
                                             spare - 0.01)));
    layout->bar = rect_cut_top(&room, bar_height(room));
    layout->panel = room;
}

WorkshopLayout workshop_layout(const Canvas *canvas) {
    const Rect room =
        rect_inset(column_backstage(canvas), rect_height(canvas->safe) > 330 ? GAP : 6);
    WorkshopLayout layout = {0};
    if (rect_width(room) < 1.2 * rect_height(room))
        lay_out_portrait(&layout, room);
    else if (rect_width(room) >= LARGE.x && rect_height(room) >= LARGE.y)
        lay_out_large(&layout, room);
    else
        lay_out_landscape(&layout, room);
    if (canvas_has_large_text(canvas)) {
        const Rect pane = column_pane(canvas, 0);
        layout.court = rect_limit_size(
            pane, vec2(rect_height(pane) * COURT_ASPECT, rect_width(pane) / COURT_ASPECT));
    }
    layout.view = canvas_court_view(canvas, layout.court, false);
    return layout;
}

#include "view/ui/play_layout.h"

#include "base/translation.h"
#include "view/ui/floor_text.h"

static const double LINE_HEIGHT = HINT_HEIGHT + 4;
static const double FIGURES_WIDTH = 204;
static const double LANDSCAPE_LESSON_HEIGHT = 32; /* one line */
static const double PORTRAIT_LESSON_HEIGHT = 40;  /* two */
static const double MIN_FOOTER_WIDTH = 760;       /* outside the court, if the window allows */
static const double PAUSE_DEPTH = 0.137; /* of the court's height, to the button's middle */

static void place_court(PlayLayout *layout, const Canvas *canvas, Rect room, bool rotated) {
    layout->court = canvas_court_view(canvas, room, rotated);
    layout->area = viewport_place_in(&layout->court, &canvas->window_view);
}

/* A horizontal strip across the safe area. */
static Rect strip(const Canvas *canvas, double top, double height) {
    return (Rect){{canvas->safe.min.x + GAP, top}, {canvas->safe.max.x - GAP, top + height}};
}

/* Leaves two lines above the court, beside the pause button, and one below. Only a court without
   gravity can be rotated; any other has three lines below. */
static void lay_out_portrait(PlayLayout *layout, const Canvas *canvas, Rect room,
                             const Mode *mode) {
    room.min.y += 2 * HINT_HEIGHT;
    room.max.y -= LINE_HEIGHT * (mode->needs_ground ? 3 : 1);
    place_court(layout, canvas, room, !mode->needs_ground);
    layout->needs_landscape = mode->needs_ground;
    const Rect area = layout->area;
    Rect header = strip(canvas, area.min.y - TOUCH_SIZE - 2, TOUCH_SIZE);
    layout->pause = rect_cut_right(&header, TOUCH_SIZE);
    layout->footer = strip(canvas, area.max.y, LINE_HEIGHT);
    if (!layout->court.rotated) {
        layout->figures = rect_limit_size(layout->footer, vec2(FIGURES_WIDTH, HINT_HEIGHT));
        for (int side = 0; side < SIDES; side++)
            layout->lines[side] = strip(canvas, area.max.y + (side + 1) * LINE_HEIGHT, LINE_HEIGHT);
        return;
    }
    if (canvas->near_side == 1)
        layout->court = viewport_flipped(layout->court);
    layout->lines[canvas->near_side] = layout->footer;
    layout->lines[1 - canvas->near_side] =
        (Rect){{header.min.x, area.min.y - HINT_HEIGHT}, {header.max.x, area.min.y}};
    layout->figures = (Rect){{header.min.x, area.min.y - 2 * HINT_HEIGHT},
                             {header.min.x + FIGURES_WIDTH, area.min.y - HINT_HEIGHT}};
}

/* On a court that may have pieces, it stays clear of the bricks that can line the wall. */
static Rect pause_button_on_court(const Canvas *canvas, Rect area) {
    const double clear = canvas->margins == MARGINS_NONE ? 0 : rect_height(area) * PAUSE_DEPTH;
    return rect_centered(
        vec2(rect_center(area).x, area.min.y + real_max(clear, 4 + TOUCH_SIZE / 2)),
        vec2(TOUCH_SIZE, TOUCH_SIZE));
}

/* Makes the court as large as its margins allow. The pause button and the hints go outside the
   court if there is room left, and otherwise on it. */
static void lay_out_landscape(PlayLayout *layout, const Canvas *canvas, Rect room) {
    room.max.y -= canvas->margins == MARGINS_NONE ? 0 : LINE_HEIGHT;
    place_court(layout, canvas, room, false);
    const Rect area = layout->area;
    const double above = area.min.y - room.min.y;
    const double below = canvas->safe.max.y - area.max.y;
    layout->pause = above < TOUCH_SIZE + 4
                        ? pause_button_on_court(canvas, area)
                        : rect_centered(vec2(rect_center(area).x, area.min.y - 4 - TOUCH_SIZE / 2),
                                        vec2(TOUCH_SIZE, TOUCH_SIZE));
    layout->has_text_on_court = canvas->margins == MARGINS_NONE && below < LINE_HEIGHT;
    const double paddles = rect_width(area) * (PADDLE_INSET + 2 * PADDLE_RADIUS) / COURT_WIDTH;
    const double width = rect_width(area) - 2 * paddles;
    layout->footer = rect_limit_size(
        strip(canvas, area.max.y - (layout->has_text_on_court ? LINE_HEIGHT : 0), LINE_HEIGHT),
        vec2(layout->has_text_on_court ? width : real_max(width, MIN_FOOTER_WIDTH), LINE_HEIGHT));
    layout->figures = rect_limit_size(layout->footer, vec2(FIGURES_WIDTH, HINT_HEIGHT));
    layout->lines[0] = layout->lines[1] = layout->footer;
    layout->lines[0].max.x = layout->figures.min.x;
    layout->lines[1].min.x = layout->figures.max.x;
}

/* The part of `area` between two shares of its height. */
static Rect band(Rect area, double from, double to) {
    return (Rect){{area.min.x, area.min.y + from * rect_height(area)},
                  {area.max.x, area.min.y + to * rect_height(area)}};
}

/* The figures go above the court. A court that is not rotated leaves room for the rest below it. */
static void lay_out_large_portrait(PlayLayout *layout, const Canvas *canvas, const Mode *mode) {
    const double line = floor_text_line(canvas);
    Rect room = canvas->safe;
    layout->figures = strip(canvas, room.min.y, real_max(2 * line, TOUCH_SIZE));
    layout->pause =
        rect_limit_size(rect_cut_right(&layout->figures, TOUCH_SIZE), vec2(TOUCH_SIZE, TOUCH_SIZE));
    layout->needs_landscape = mode->needs_ground;
    room.min.y = layout->figures.max.y;
    if (mode->needs_ground) {
        room.min.y += line; /* for the names */
        const double height = rect_width(room) * COURT_HEIGHT / COURT_WIDTH;
        place_court(layout, canvas, rect_cut_top(&room, height), false);
        layout->footer = strip(canvas, room.min.y, rect_height(room));
        layout->lines[0] = band(layout->footer, 0, 0.28);
        layout->lines[1] = band(layout->footer, 0.28, 0.56);
        layout->lesson = band(layout->footer, 0.56, 1);
        return;
    }
    place_court(layout, canvas, room, true);
    if (canvas->near_side == 1)
        layout->court = viewport_flipped(layout->court);
    const Rect floor = strip(canvas, layout->area.min.y, rect_height(layout->area));
    layout->lines[canvas->near_side] = layout->footer = band(floor, 0.64, 0.95);
    layout->lines[1 - canvas->near_side] = band(floor, 0.07, 0.32);
    layout->lesson = band(floor, 0.05, 0.42);
}

/* The figures go below the court, or on it if it has no margins. The hints are under the score, and
   the lesson under the countdown. */
static void lay_out_large_landscape(PlayLayout *layout, const Canvas *canvas, const Mode *mode) {
    Rect room = canvas->safe;
    const double width = (FIGURES_WIDTH + 6 * GAP) * canvas->text_scale;
    const double height = floor_text_line(canvas) * (rect_width(room) < width ? 2 : 1);
    const double spare = rect_height(room) - rect_width(room) * COURT_HEIGHT / COURT_WIDTH;
    room.max.y -= canvas->margins == MARGINS_NONE ? real_clamp(spare, 0, height) : height;
    place_court(layout, canvas, room, false);
    const Rect area = layout->area;
    layout->pause = pause_button_on_court(canvas, area);
    layout->footer = strip(canvas, real_min(area.max.y, canvas->safe.max.y - height), height);
    layout->figures = rect_limit_size(layout->footer, vec2(width, HUGE_VAL));
    const Rect floor = rect_inset(area, GAP / 2);
    Rect hints = band(floor, 0.25, mode->needs_ground ? 0.8 : 0.66);
    layout->lines[0] = rect_cut_left(&hints, rect_width(area) * 0.44);
    layout->lines[1] = rect_cut_right(&hints, rect_width(area) * 0.44);
    layout->lesson = mode->needs_ground ? band(floor, 0.17, 0.44) : band(floor, 0.66, 1);
    layout->lesson.max.y = real_min(layout->lesson.max.y, layout->footer.min.y);
}

PlayLayout play_layout(const Canvas *canvas, const Mode *mode) {
    const bool portrait = rect_is_portrait(canvas->safe);
    PlayLayout layout = {0};
    Rect room = canvas->safe;
    double lesson = 0;
    if (canvas_has_large_text(canvas)) {
        if (portrait)
            lay_out_large_portrait(&layout, canvas, mode);
        else
            lay_out_large_landscape(&layout, canvas, mode);
        return layout;
    }
    if (canvas->margins == MARGINS_FOR_HINTS_AND_LESSONS)
        lesson = portrait ? PORTRAIT_LESSON_HEIGHT : LANDSCAPE_LESSON_HEIGHT;
    room.min.y += lesson;
    if (portrait)
        lay_out_portrait(&layout, canvas, room, mode);
    else
        lay_out_landscape(&layout, canvas, room);
    layout.lesson =
        strip(canvas, real_min(layout.area.min.y, layout.pause.min.y - 2) - lesson, lesson);
    return layout;
}

SidePlace play_layout_side_place(const PlayLayout *layout, int side) {
    const SidePlace first = layout->court.rotated ? PLACE_BOTTOM : PLACE_LEFT;
    return (SidePlace)((int)first + (layout->court.flipped ? 1 - side : side));
}

const char *place_name(SidePlace place) {
    static const char *const names[PLACE_COUNT] = {
        /* TRANSLATORS: a player, named after their edge of the screen. */
        TR_MARK("Left"), TR_MARK("Right"), TR_MARK("Bottom"), TR_MARK("Top")};
    return tr(names[place]);
}

const char *place_name_in_doubles(SidePlace place, bool is_forward) {
    static const char *const names[PLACE_COUNT][2] = {
        /* TRANSLATORS: a team's two players: one stands at the back, and one further forward. */
        {TR_MARK("Left back"), TR_MARK("Left forward")},
        {TR_MARK("Right back"), TR_MARK("Right forward")},
        {TR_MARK("Bottom back"), TR_MARK("Bottom forward")},
        {TR_MARK("Top back"), TR_MARK("Top forward")}};
    return tr(names[place][is_forward]);
}

const char *play_layout_side_name(const PlayLayout *layout, int side) {
    return place_name(play_layout_side_place(layout, side));
}

#include "app/screens/online/lobby_layout.h"

#include "view/ui/label.h"
#include "view/ui/panel.h"
#include "view/ui/widget.h"

static const Vec2 LARGEST_LEVEL = {920, 440};
static const Vec2 LARGEST_UPRIGHT = {460, 720};
static const double HEADING_HEIGHT = 36;
static const double PLAYER_HEIGHT = 32;
static const double LINE_HEIGHT = 20;
static const double LEAVE_WIDTH = 84;

static double card_height(double width) {
    return (width - 2 * TILE_RIM) * COURT_HEIGHT / COURT_WIDTH + 2 * TILE_RIM + CAPTION_HEIGHT;
}

static void cut_buttons(LobbyLayout *layout, Rect *rest) {
    layout->ready = rect_cut_bottom(rest, TOUCH_SIZE + 4);
    layout->leave = rect_cut_right(&layout->ready, LEAVE_WIDTH);
}

static void cut_steppers(LobbyLayout *layout, Rect *rest) {
    const Rect row = rect_cut_bottom(rest, TOUCH_SIZE);
    for (int i = 0; i < LOBBY_STEPPERS; i++)
        layout->steppers[i] = rect_cell(row, LOBBY_STEPPERS, 1, i);
}

/* The picture and the steppers are at the left, and the words and buttons at the right. */
static void lay_out_level(LobbyLayout *layout, Canvas *canvas, const char *rules, bool steps) {
    Rect room = rect_limit_size(panel_content_area(canvas), LARGEST_LEVEL);
    const double width = rect_width(room) * 0.58;
    const double height = card_height(width) + PLAYER_HEIGHT + GAP + steps * (TOUCH_SIZE + GAP);
    room = rect_limit_size(room, vec2(HUGE_VAL, real_max(height, 300)));
    Rect left = rect_cut_left(&room, width);
    room.min.x += rect_width(room) > 300 ? 2 * GAP : GAP / 2;
    if (steps)
        cut_steppers(layout, &left);
    layout->players = rect_cut_bottom(&left, PLAYER_HEIGHT);
    layout->card = left;
    cut_buttons(layout, &room);
    layout->round_trip = rect_cut_bottom(&room, LINE_HEIGHT);
    const double spare = rect_height(room) - HEADING_HEIGHT - GAP;
    layout->text_size =
        label_height(canvas, rules, 19, rect_width(room)) <= spare ? 19 : SMALL_TEXT;
    if (label_height(canvas, rules, layout->text_size, rect_width(room)) <= spare)
        layout->heading = rect_cut_top(&room, HEADING_HEIGHT);
    layout->rules = room;
}

static void lay_out_upright(LobbyLayout *layout, Canvas *canvas, const char *rules, bool steps) {
    Rect room = rect_limit_size(panel_content_area(canvas), LARGEST_UPRIGHT);
    const double width = rect_width(room);
    layout->text_size = rect_height(room) >= 640 ? 17 : SMALL_TEXT;
    const double words = label_height(canvas, rules, layout->text_size, width);
    const double height = card_height(width) + PLAYER_HEIGHT + words + LINE_HEIGHT + TOUCH_SIZE +
                          4 + steps * (TOUCH_SIZE + GAP) + 5 * GAP;
    room = rect_limit_size(room, vec2(width, height + HEADING_HEIGHT + GAP));
    if (rect_height(room) >= height + HEADING_HEIGHT)
        layout->heading = rect_cut_top(&room, HEADING_HEIGHT);
    cut_buttons(layout, &room);
    if (steps)
        cut_steppers(layout, &room);
    layout->round_trip = rect_cut_bottom(&room, LINE_HEIGHT);
    layout->rules = rect_cut_bottom(&room, words);
    room.max.y -= GAP;
    layout->players = rect_cut_bottom(&room, PLAYER_HEIGHT);
    layout->card = room;
}

LobbyLayout lobby_layout(Canvas *canvas, const char *rules, bool has_steppers) {
    LobbyLayout layout = {0};
    if (rect_is_portrait(panel_content_area(canvas)))
        lay_out_upright(&layout, canvas, rules, has_steppers);
    else
        lay_out_level(&layout, canvas, rules, has_steppers);
    return layout;
}

#include "view/ui/legend.h"

#include "view/draw/shapes.h"
#include "view/draw/transcript.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"

static const double KEY_HEIGHT = 20;
static const double SPACE = 6;
static const double DOT_SIZE = 12;
static const double MIN_LIST_WIDTH = 136;
static const double WRAP_HEIGHT = 15; /* of a hint's second line */
static const double TICK_WIDTH = 22;  /* after a heading, for a player who is ready */

static Color color_of_side(const Theme *theme, int side) {
    return side == NOBODY ? theme->muted : theme->sides[side];
}

static double key_width(Canvas *canvas, const Hint *hint) {
    return hint->key_label[0]
               ? real_max(text_width(canvas, hint->key_label, SMALL_TEXT) + 2 * SPACE, KEY_HEIGHT)
               : DOT_SIZE;
}

static double hint_width(Canvas *canvas, const Hint *hint) {
    return key_width(canvas, hint) + SPACE + text_width(canvas, hint->action, SMALL_TEXT) + 1;
}

TextBuffer legend_hint_words(const Hint *hint) {
    const char *gap = !*hint->key_label ? "" : hint->offers_another_way ? " " : ": ";
    TextBuffer words;
    text_set(&words, "%s%s%s", hint->key_label, gap, hint->action);
    return words;
}

/* Draws a key, or a dot for a mouse or finger, and then the action. If it `wraps`, the action goes
   under a key, or on two lines beside a dot. */
static void draw_hint(Canvas *canvas, const Hint *hint, Rect place, int side, bool wraps) {
    const Theme *theme = canvas->theme;
    const Color color = color_of_side(theme, side);
    const double width = real_min(key_width(canvas, hint), rect_width(place) * (wraps ? 1 : 0.7));
    const Vec2 middle = {place.min.x + width / 2, rect_center(place).y};
    const Rect key = rect_centered(middle, vec2(width, hint->key_label[0] ? KEY_HEIGHT : DOT_SIZE));
    shape_round_rect(canvas, key, hint->key_label[0] ? 5 : DOT_SIZE / 2,
                     panel_color(theme, color, hint->key_label[0] ? 0.3 : 1));
    transcript_begin(canvas, legend_hint_words(hint).text);
    label_draw(canvas, hint->key_label, key, (TextStyle){SMALL_TEXT, theme->text, ALIGN_CENTER, 0});
    const bool is_under = wraps && hint->key_label[0];
    place.min.x += (is_under ? 0 : width) + SPACE;
    place.min.y += wraps ? (HINT_HEIGHT - WRAP_HEIGHT) / 2 + is_under * WRAP_HEIGHT : 0;
    (wraps ? label_draw_lines : label_draw)(
        canvas, hint->action, place,
        (TextStyle){SMALL_TEXT, color_mix(theme->muted, theme->text, 0.5), ALIGN_LEFT, 0});
    transcript_end(canvas);
}

bool legend_fits(Canvas *canvas, const Legend *legend, Rect room) {
    return legend->count > 0 && hint_width(canvas, legend->hints) + 2 * SPACE <= rect_width(room);
}

Rect legend_draw_line(Canvas *canvas, const Legend *legend, Rect room, bool from_right) {
    double width = 0;
    int count = 0;
    for (; count < legend->count; count++) {
        const double next = hint_width(canvas, &legend->hints[count]) + 2 * SPACE;
        if (count > 0 && width + next > rect_width(room))
            break;
        width = real_min(width + next, rect_width(room));
    }
    room = rect_limit_size(room, vec2(HUGE_VAL, HINT_HEIGHT));
    const Rect panel = from_right ? rect_cut_right(&room, width) : rect_cut_left(&room, width);
    if (count > 0)
        shape_round_rect(canvas, panel, 7, canvas->theme->border);
    Rect rest = {{panel.min.x + SPACE - 2, panel.min.y}, panel.max};
    for (int i = 0; i < count; i++) {
        draw_hint(canvas, &legend->hints[i], rest, legend->side, false);
        rest.min.x += hint_width(canvas, &legend->hints[i]) + 2 * SPACE;
    }
    return panel;
}

static void draw_heading(Canvas *canvas, const Legend *legend, Rect place) {
    const Color color = color_of_side(canvas->theme, legend->side);
    place.max.x -= TICK_WIDTH;
    label_draw(canvas, legend->heading, place, (TextStyle){17, color, ALIGN_LEFT, 0});
    if (legend->is_ready) {
        const double width = real_min(text_width(canvas, legend->heading, 17), rect_width(place));
        const Vec2 corner = {place.min.x + width + 13, rect_center(place).y + 5};
        shape_stroke(canvas, vec2_add(corner, vec2(-4, -4)), corner, 2.5, color);
        shape_stroke(canvas, vec2_add(corner, vec2(8, -10)), corner, 2.5, color);
    }
}

/* Returns its height. */
static double draw_list(Canvas *canvas, const Legend *legend, Rect place, bool draw) {
    double height = 0;
    for (int i = legend->heading ? -1 : 0; i < legend->count; i++) {
        const Rect line = {{place.min.x, place.min.y + height},
                           {place.max.x, place.min.y + height + HINT_HEIGHT}};
        const bool wraps = i >= 0 && hint_width(canvas, &legend->hints[i]) > rect_width(place);
        if (draw && i < 0)
            draw_heading(canvas, legend, line);
        else if (draw)
            draw_hint(canvas, &legend->hints[i], line, legend->side, wraps);
        height += HINT_HEIGHT + wraps * WRAP_HEIGHT;
    }
    return height;
}

/* Two lists stay side by side even if a hint must wrap, as that takes less height. */
double legend_draw_lists(Canvas *canvas, const Legend *legends, int count, Rect room, bool draw) {
    double widest = MIN_LIST_WIDTH;
    for (const Legend *legend = legends; legend < legends + count; legend++) {
        for (int i = 0; i < legend->count; i++)
            widest = real_max(widest, hint_width(canvas, &legend->hints[i]));
    }
    const int least = rect_fit(rect_width(room), MIN_LIST_WIDTH) > 1 ? 2 : 1;
    const int columns = SDL_max(rect_fit(rect_width(room), widest), least);
    double height = -GAP;
    for (int first = 0; first < count; first += columns) {
        const int across = SDL_min(columns, count - first);
        double tallest = 0;
        for (int i = 0; i < across; i++)
            tallest = real_max(tallest, draw_list(canvas, &legends[first + i],
                                                  rect_cell(room, across, 1, i), draw));
        height += tallest + GAP;
        room.min.y += tallest + GAP;
    }
    return real_max(height, 0);
}

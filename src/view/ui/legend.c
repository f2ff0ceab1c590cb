#include "view/ui/legend.h"

#include "view/draw/shapes.h"
#include "view/draw/transcript.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"

static const double KEY_HEIGHT = 20;
static const double SPACE = 6;
static const double DOT_SIZE = 12;
static const double MIN_LIST_WIDTH = 136;
static const double TICK_WIDTH = 22; /* after a heading, for a player who is ready */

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
    TextBuffer words;
    text_set(&words, "%s%s%s", hint->key_label, *hint->key_label ? ": " : "", hint->action);
    return words;
}

/* Draws a key, or a dot for a mouse or finger, and then the action. */
static void draw_hint(Canvas *canvas, const Hint *hint, Rect place, int side) {
    const Theme *theme = canvas->theme;
    const Color color = color_of_side(theme, side);
    const double width = real_min(key_width(canvas, hint), rect_width(place) * 0.7);
    const Vec2 middle = {place.min.x + width / 2, rect_center(place).y};
    const Rect key = rect_centered(middle, vec2(width, hint->key_label[0] ? KEY_HEIGHT : DOT_SIZE));
    shape_round_rect(canvas, key, hint->key_label[0] ? 5 : DOT_SIZE / 2,
                     panel_color(theme, color, hint->key_label[0] ? 0.3 : 1));
    transcript_begin(canvas, legend_hint_words(hint).text);
    label_draw(canvas, hint->key_label, key, (TextStyle){SMALL_TEXT, theme->text, ALIGN_CENTER, 0});
    place.min.x += width + SPACE;
    label_draw(canvas, hint->action, place,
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
        draw_hint(canvas, &legend->hints[i], rest, legend->side);
        rest.min.x += hint_width(canvas, &legend->hints[i]) + 2 * SPACE;
    }
    return panel;
}

static void draw_list(Canvas *canvas, const Legend *legend, Rect place) {
    const Color color = color_of_side(canvas->theme, legend->side);
    place.max.y = place.min.y + HINT_HEIGHT;
    const Rect heading = {place.min, {place.max.x - TICK_WIDTH, place.max.y}};
    if (legend->heading) {
        label_draw(canvas, legend->heading, heading, (TextStyle){17, color, ALIGN_LEFT, 0});
    } else {
        place.min.y -= HINT_HEIGHT;
        place.max.y -= HINT_HEIGHT;
    }
    if (legend->is_ready) {
        const double width = real_min(text_width(canvas, legend->heading, 17), rect_width(heading));
        const Vec2 corner = {place.min.x + width + 13, rect_center(place).y + 5};
        shape_stroke(canvas, vec2_add(corner, vec2(-4, -4)), corner, 2.5, color);
        shape_stroke(canvas, vec2_add(corner, vec2(8, -10)), corner, 2.5, color);
    }
    for (int i = 0; i < legend->count; i++) {
        place.min.y += HINT_HEIGHT;
        place.max.y += HINT_HEIGHT;
        draw_hint(canvas, &legend->hints[i], place, legend->side);
    }
}

double legend_draw_lists(Canvas *canvas, const Legend *legends, int count, Rect room, bool draw) {
    double widest = MIN_LIST_WIDTH;
    for (const Legend *legend = legends; legend < legends + count; legend++) {
        for (int i = 0; i < legend->count; i++)
            widest = real_max(widest, hint_width(canvas, &legend->hints[i]));
    }
    const int columns = SDL_max(SDL_min(rect_fit(rect_width(room), widest), count), 1);
    double height = -GAP;
    for (int first = 0; first < count; first += columns) {
        const int across = SDL_min(columns, count - first);
        int lines = 0;
        for (int i = 0; i < across; i++) {
            lines = SDL_max(lines, (legends[first + i].heading != NULL) + legends[first + i].count);
            if (draw)
                draw_list(canvas, &legends[first + i], rect_cell(room, across, 1, i));
        }
        height += lines * HINT_HEIGHT + GAP;
        room.min.y += lines * HINT_HEIGHT + GAP;
    }
    return real_max(height, 0);
}

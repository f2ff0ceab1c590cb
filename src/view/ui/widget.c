#include "view/ui/widget.h"

#include "view/draw/kits.h"
#include "view/draw/shapes.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"

static const double TEXT_SIZE = 17;
static const double TITLE_SIZE = 25;
static const double PADDING = 14;
static const double ARROW_ROOM = 18;
static const double VALUE_WIDTH = 124; /* of the value in a WIDGET_ROW, with its arrows */
static const double ICON_WIDTH = 16;
static const double RING = 2;
static const double DETAIL_WIDTH = 256; /* a button this wide has room for its detail */

static Color tint_of(const Theme *theme, const Widget *widget) {
    if (widget->kit != KIT_NONE)
        return kit_color(theme, widget->kit);
    if (widget->accent == ACCENT_LEFT || widget->accent == ACCENT_RIGHT)
        return theme->sides[widget->accent == ACCENT_RIGHT];
    return widget->accent != ACCENT_NONE || widget->chosen || widget->kind == WIDGET_CARD
               ? theme->accent
               : theme->text;
}

static void draw_layer(Canvas *canvas, const Widget *widget, double outset, Color color) {
    const Rect place = rect_inset(widget->place, -outset);
    const bool framed = widget->kind == WIDGET_TILE || widget->kind == WIDGET_CARD;
    const double round = CORNER_RADIUS + outset - (framed ? RING : 0);

    shape_round_rect(canvas, place, round, color);
}

/* In high contrast a tint would hardly show, and would dim the words on it. The rim shows the
   shape, and is thick round what is chosen. */
static void draw_rimmed(Canvas *canvas, const Widget *widget) {
    const Theme *theme = canvas->theme;
    const bool is_tinted = widget->chosen || widget->accent || widget->is_hovered;
    draw_layer(canvas, widget, 0, is_tinted ? tint_of(theme, widget) : theme->line);
    draw_layer(canvas, widget,
               widget->chosen       ? -2.5 * RING
               : widget->is_hovered ? -1.5 * RING
                                    : -RING / 2,
               theme->background);
}

static void draw_background(Canvas *canvas, const Widget *widget, bool focused) {
    const Theme *theme = canvas->theme;
    const double share = (widget->chosen   ? 0.24
                          : widget->accent ? 0.16
                                           : 0.09) +
                         0.07 * focused + 0.12 * widget->is_hovered;
    const bool solid = widget->accent == ACCENT_MAIN || widget->kind == WIDGET_CARD ||
                       (widget->chosen && (widget->kind == WIDGET_TILE || widget->kit != KIT_NONE));
    if (focused) {
        draw_layer(canvas, widget, (theme->high_contrast ? 2.5 : 2) * RING,
                   theme->high_contrast ? theme->highlight : theme->text);
        draw_layer(canvas, widget, RING, theme->background);
    }
    if (widget->kind == WIDGET_BARE)
        return;
    if (theme->high_contrast && (widget->kind == WIDGET_TILE || !solid)) {
        draw_rimmed(canvas, widget);
        return;
    }
    draw_layer(canvas, widget, 0, panel_color(theme, tint_of(theme, widget), solid ? 1 : share));
    if (widget->kind == WIDGET_CARD || widget->kind == WIDGET_TILE)
        draw_layer(canvas, widget, -RING, panel_color(theme, theme->accent, 0.1));
}

/* Draws an arrow at each end of `place`, and returns what lies between them. */
static Rect draw_arrows(Canvas *canvas, Rect place, Color color) {
    const double y = rect_center(place).y;
    for (int direction = -1; direction <= 1; direction += 2) {
        const Vec2 tip = {direction < 0 ? place.min.x + 10 : place.max.x - 10, y};
        shape_stroke(canvas, vec2(tip.x - 5 * direction, y - 5), tip, 2.2, color);
        shape_stroke(canvas, vec2(tip.x - 5 * direction, y + 5), tip, 2.2, color);
    }
    return (Rect){{place.min.x + ARROW_ROOM, place.min.y}, {place.max.x - ARROW_ROOM, place.max.y}};
}

static Rect padded(Rect place, double by) {
    return (Rect){{place.min.x + by, place.min.y}, {place.max.x - by, place.max.y}};
}

/* A chosen one is filled with its colour, as a tint is too weak beside buttons of other colours. */
static void draw_kit_button(Canvas *canvas, const Widget *widget) {
    const Theme *theme = canvas->theme;
    Rect rest = padded(widget->place, GAP);
    const Rect paddle = rect_limit_size(rect_cut_left(&rest, 6), vec2(6, 26));
    shape_round_rect(canvas, paddle, 3,
                     widget->chosen ? theme->background : tint_of(theme, widget));
    label_draw(
        canvas, widget->label, rest,
        (TextStyle){TEXT_SIZE, widget->chosen ? theme->background : theme->text, ALIGN_CENTER, 0});
}

/* Words that are too wide for one line take two. */
static void draw_label(Canvas *canvas, const char *text, Rect place, TextStyle style) {
    const bool is_wide =
        SDL_strchr(text, ' ') && text_width(canvas, text, SMALL_TEXT) > rect_width(place);
    const double height = is_wide ? label_height(canvas, text, SMALL_TEXT, rect_width(place)) : 0;
    if (is_wide && height <= rect_height(place)) {
        style.size = SMALL_TEXT;
        label_draw_lines(canvas, text, rect_limit_size(place, vec2(HUGE_VAL, height)), style);
    } else {
        label_draw(canvas, text, place, style);
    }
}

static bool shows_detail(const Widget *widget) {
    return widget->kind == WIDGET_BUTTON && widget->detail &&
           rect_height(widget->place) >= DETAIL_HEIGHT - 0.5 &&
           rect_width(widget->place) >= DETAIL_WIDTH;
}

double widget_label_size(const Widget *widget) {
    return shows_detail(widget) ? TITLE_SIZE : TEXT_SIZE + (widget->accent == ACCENT_MAIN ? 3 : 0);
}

static void draw_button(Canvas *canvas, const Widget *widget) {
    const Theme *theme = canvas->theme;
    const bool is_main = widget->accent == ACCENT_MAIN;
    if (widget->icon != ICON_NONE) {
        const Vec2 middle = rect_center(widget->place);
        icon_draw(canvas, widget->icon, vec2(middle.x, middle.y - 9), theme->text);
        label_draw(canvas, widget->label,
                   rect_centered(vec2(middle.x, middle.y + 10),
                                 vec2(rect_width(widget->place) - 12, SMALL_TEXT)),
                   (TextStyle){SMALL_TEXT, theme->text, ALIGN_CENTER, 0});
        return;
    }
    if (!shows_detail(widget)) {
        draw_label(canvas, widget->label, padded(widget->place, 6),
                   (TextStyle){widget_label_size(widget), is_main ? theme->background : theme->text,
                               ALIGN_CENTER, 0});
        return;
    }
    Rect rest = rect_limit_size(padded(widget->place, PADDING + 4), vec2(HUGE_VAL, 38));
    label_draw(canvas, widget->label, rect_cut_top(&rest, 19),
               (TextStyle){TITLE_SIZE,
                           color_mix(theme->muted, theme->text, widget->chosen ? 1 : 0.6),
                           ALIGN_LEFT, 0});
    label_draw(canvas, widget->detail, rest,
               (TextStyle){SMALL_TEXT, color_mix(theme->muted, theme->text, 0.3 * widget->chosen),
                           ALIGN_LEFT, 0});
    if (widget->chosen) {
        Rect bar = rect_inset(widget->place, 10);
        bar.min.x = widget->place.min.x + 5;
        bar.max.x = bar.min.x + 4;
        shape_round_rect(canvas, bar, 2, theme->accent);
    }
}

static Rect value_part(const Widget *widget) {
    Rect rest = widget->place;
    return widget->kind == WIDGET_ROW ? rect_cut_right(&rest, VALUE_WIDTH) : rest;
}

static void draw_value(Canvas *canvas, const Widget *widget, Color color) {
    Rect place = value_part(widget);
    if (widget->steps)
        place = draw_arrows(canvas, place, color_mix(canvas->theme->muted, color, 0.4));
    label_draw(canvas, widget->value, place, (TextStyle){TEXT_SIZE, color, ALIGN_CENTER, 0});
}

static void draw_row(Canvas *canvas, const Widget *widget) {
    Rect rest = padded(widget->place, PADDING);
    if (widget->value[0] != '\0')
        rest.max.x = value_part(widget).min.x;
    if (widget->icon != ICON_NONE)
        icon_draw(canvas, widget->icon, rect_center(rect_cut_left(&rest, ICON_WIDTH)),
                  canvas->theme->text);
    label_draw(canvas, widget->label, rest,
               (TextStyle){TEXT_SIZE, canvas->theme->text, ALIGN_LEFT, 0});
    draw_value(canvas, widget, canvas->theme->accent);
}

static void draw_caption(Canvas *canvas, const Widget *widget) {
    const Theme *theme = canvas->theme;
    Rect rest = rect_inset(widget->place, RING);
    rest = rect_cut_bottom(&rest, CAPTION_HEIGHT);
    rest = widget->steps ? draw_arrows(canvas, rest, theme->text) : padded(rest, PADDING);
    const double name = text_width(canvas, widget->value, TEXT_SIZE) + 4;
    const double both = name + GAP + text_width(canvas, widget->detail, SMALL_TEXT) + 1;
    if (both <= rect_width(rest)) {
        rest = rect_limit_size(rest, vec2(both, HUGE_VAL));
        const Rect left = rect_cut_left(&rest, name);
        label_draw(canvas, widget->detail, rest,
                   (TextStyle){SMALL_TEXT, theme->muted, ALIGN_LEFT, 0});
        rest = left;
    }
    label_draw(canvas, widget->value, rest, (TextStyle){TEXT_SIZE, theme->text, ALIGN_CENTER, 0});
}

static void draw_icon(Canvas *canvas, const Widget *widget) {
    const Color color =
        widget->accent == ACCENT_MAIN ? canvas->theme->background : canvas->theme->text;
    const Vec2 middle = rect_center(widget->place);
    const bool has_text =
        text_width(canvas, widget->value, SMALL_TEXT) + 4 <= rect_width(widget->place);
    icon_draw(canvas, widget->icon, vec2(middle.x, middle.y - (has_text ? 8 : 0)), color);
    if (has_text)
        text_draw(canvas, widget->value, vec2(middle.x, middle.y + 11),
                  (TextStyle){SMALL_TEXT, color, ALIGN_CENTER, 0});
}

void widget_draw(Canvas *canvas, const Widget *widget, bool focused) {
    draw_background(canvas, widget, focused);
    switch (widget->kind) {
    case WIDGET_BUTTON:
        (widget->kit != KIT_NONE ? draw_kit_button : draw_button)(canvas, widget);
        break;
    case WIDGET_STEPPER:
        draw_value(canvas, widget, tint_of(canvas->theme, widget));
        break;
    case WIDGET_ROW:
        draw_row(canvas, widget);
        break;
    case WIDGET_ICON:
        draw_icon(canvas, widget);
        break;
    case WIDGET_BARE:
    case WIDGET_TILE:
        break;
    case WIDGET_CARD:
        draw_caption(canvas, widget);
        break;
    }
}

double widget_stepper_width(Canvas *canvas, const char *value) {
    return real_max(ceil(text_width(canvas, value, SMALL_TEXT)) + 2 * ARROW_ROOM, 2 * TOUCH_SIZE);
}

Rect widget_back_part(const Widget *widget) {
    Rect part = value_part(widget);
    /* A row's back arrow is in mid-row, so a finger may miss it on either side. */
    if (widget->kind == WIDGET_ROW)
        part.min.x -= GAP;
    return rect_cut_left(&part, real_max(rect_width(part) / 3, TOUCH_SIZE));
}

Rect widget_picture(const Widget *widget) {
    Rect picture = rect_inset(widget->place, TILE_RIM);
    if (widget->kind == WIDGET_CARD)
        picture.max.y -= CAPTION_HEIGHT;
    const double shape = COURT_WIDTH / COURT_HEIGHT;
    return rect_limit_size(picture,
                           vec2(rect_height(picture) * shape, rect_width(picture) / shape));
}

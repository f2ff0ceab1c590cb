#include "app/common/column.h"

#include "view/ui/label.h"

#include <string.h>

/* These are multiplied by the canvas's `text_scale`. */
static const double MAX_WIDTH = 400;
static const double ITEM_TEXT = 17, HEADING_TEXT = 30;

static const double PADDING = 6;
static const double RIM = 5; /* around the items, for the focus ring */
/* The most that a picture takes of the height in view: by itself, and on an item. */
static const double PICTURE_SHARE = 0.6, ITEM_PICTURE_SHARE = 0.4;
static const double PANE_SHARE = 0.55; /* of the window, at the most */

enum { NO_ITEM = -1, WORD_SIZE = 128, LINE_BYTES = 32, NEAR_THE_TOP = 4 /* items */ };

enum { TEXTS_UNDER_PICTURE = TEXTS_LAST + 1 }; /* a TextsPlace that no screen asks for */

typedef struct {
    Column *column;
    const Menu *listed;
    const Transcript *transcript;
    Canvas *canvas;
    Rect rest; /* it has no bottom */
    int count;
    int order[ITEM_LIMIT];
    int pictured; /* the item that the picture belongs to, or NO_ITEM */
} Builder;

Rect column_view(const Column *column) {
    return rect_inset(column->room, -RIM);
}

Rect column_pane(const Canvas *canvas, double extra) {
    Rect room = rect_inset(canvas->safe, RIM);
    if (!rect_is_portrait(room))
        return rect_cut_left(&room, rect_width(room) * PANE_SHARE);
    return rect_cut_top(&room, real_min(rect_width(room) * COURT_HEIGHT / COURT_WIDTH + extra,
                                        rect_height(room) * PANE_SHARE));
}

Rect column_backstage(const Canvas *canvas) {
    return rect_moved(canvas->safe,
                      vec2(0, canvas_has_large_text(canvas) ? 2 * canvas->size.y : 0));
}

/* Texts ---------------------------------------------------------------------------------------- */

/* The size at which no word is broken, but no less than that of small text. */
static double size_for_words(Canvas *canvas, const char *text, double size, double width) {
    const double least = SMALL_TEXT * canvas->text_scale;
    while (*text && size > least) {
        char word[WORD_SIZE];
        const size_t length = strcspn(text, " \n");
        (void)snprintf(word, sizeof word, "%.*s", (int)length, text);
        if ((double)SDL_utf8strlen(word) * size > width &&
            text_fit(canvas, word, size, width) < strlen(word))
            size = real_max(floor(size * 0.92), least);
        else
            text += length + (text[length] != '\0');
    }
    return size;
}

/* Cuts its place off the top of `rest`, with no gap. `size` is what it would be at 100%. What is
   larger than a heading grows less. */
static void add_text(Builder *builder, Rect *rest, const char *text, double size, Color color) {
    Column *column = builder->column;
    Canvas *canvas = builder->canvas;
    if (!text || *text == '\0' || column->text_count == COLUMN_TEXT_LIMIT)
        return;
    const double grown = real_clamp(size, SMALL_TEXT, HEADING_TEXT) * canvas->text_scale;
    size = size > grown && !strchr(text, ' ') ? size : grown;
    /* A line's width is cached, whereas wrapping measures it again. */
    const bool is_one_line = strlen(text) < LINE_BYTES && !strchr(text, '\n') &&
                             text_width(canvas, text, size) + 2 < rect_width(*rest);
    size = is_one_line ? size : size_for_words(canvas, text, size, rect_width(*rest));
    const double height =
        is_one_line ? size * TEXT_LINE_HEIGHT : label_height(canvas, text, size, rect_width(*rest));
    column->texts[column->text_count++] =
        (ColumnText){text, rect_cut_top(rest, height), size, color};
    rest->min.y -= GAP;
}

static void add_paragraph(Builder *builder, const char *text, double size, Color color) {
    Canvas *canvas = builder->canvas;
    const double top = builder->rest.min.y;
    const char *slash = text && !strchr(text, ' ') ? strrchr(text, '/') : NULL;
    if (slash &&
        text_width(canvas, text, SMALL_TEXT * canvas->text_scale) > rect_width(builder->rest)) {
        TextBuffer start; /* of a link, whose code is then not broken */
        text_set(&start, "%.*s", (int)(slash + 1 - text), text);
        add_text(builder, &builder->rest, menu_keep(&builder->column->menu, start.text), size,
                 color);
        text = slash + 1;
    }
    add_text(builder, &builder->rest, text, size, color);
    builder->rest.min.y += builder->rest.min.y > top ? GAP : 0;
}

static void add_picture(Builder *builder, Rect *rest) {
    Column *column = builder->column;
    const Vec2 size = vec2_sub(column->excerpt.max, column->excerpt.min);
    const double share = builder->pictured == NO_ITEM ? PICTURE_SHARE : ITEM_PICTURE_SHARE;
    const double scale =
        real_min(rect_width(*rest) / size.x, rect_height(column->room) * share / size.y);
    column->picture = rect_limit_size(rect_cut_top(rest, size.y * scale), vec2_scale(size, scale));
}

/* The item that a passage is drawn on, or NO_ITEM. */
static int item_under(const Menu *listed, const Passage *passage) {
    for (int i = 0; i < listed->count; i++) {
        if (menu_shows(listed, i) &&
            rect_contains(listed->widgets[i].place, rect_center(passage->place)))
            return i;
    }
    return NO_ITEM;
}

static bool has_passages(const Builder *builder, int index) {
    for (int i = 0; i < builder->transcript->count; i++) {
        if (item_under(builder->listed, &builder->transcript->passages[i]) == index)
            return true;
    }
    return false;
}

static bool has_pictured_tile(const Builder *builder) {
    return builder->pictured != NO_ITEM &&
           builder->listed->widgets[builder->pictured].kind == WIDGET_TILE;
}

/* What is level with the heading stays at the top, a tile's caption under it, and what is under
   every item at the end. */
static int place_of(const Builder *builder, const Passage *passage) {
    const Menu *listed = builder->listed;
    const double y = rect_center(passage->place).y;
    bool is_last = listed->count > 0 && rect_width(listed->pane) == 0;
    for (int i = 0; i < listed->count; i++)
        is_last &= y > listed->widgets[i].place.max.y;
    if (listed->texts_go == TEXTS_UNDER_FOCUS && y < listed->heading_place.max.y)
        return TEXTS_FIRST;
    if (has_pictured_tile(builder) && y > builder->column->excerpt.max.y)
        return TEXTS_UNDER_PICTURE;
    return is_last ? TEXTS_LAST : (int)listed->texts_go;
}

/* Text that was dark on a bright panel has no panel here. */
static Color color_of(const Theme *theme, const Passage *passage) {
    const bool is_dark = memcmp(&passage->color, &theme->background, sizeof(Color)) == 0;
    return is_dark ? theme->text : passage->color;
}

/* A picture that is on no item follows the heading; or if there is none, the first text. */
static void add_loose_picture(Builder *builder) {
    const Column *column = builder->column;
    if (rect_width(column->excerpt) > 0 && builder->pictured == NO_ITEM &&
        rect_width(column->picture) == 0 && column->text_count > 0)
        add_picture(builder, &builder->rest);
}

/* Is this the focused item's label, or a text that is drawn on it? */
static bool focus_says(const Builder *builder, const char *text) {
    const Menu *listed = builder->listed;
    for (int i = 0; i < builder->transcript->count; i++) {
        const Passage *passage = &builder->transcript->passages[i];
        if (strcmp(passage->text, text) == 0 && item_under(listed, passage) == listed->state->focus)
            return true;
    }
    return strcmp(text, listed->items[listed->state->focus].label) == 0;
}

static void add_passages(Builder *builder, int place) {
    const Menu *listed = builder->listed;
    const Transcript *transcript = builder->transcript;
    for (int i = 0; i < transcript->count; i++) {
        const Passage *passage = &transcript->passages[i];
        const bool is_repeated = place == TEXTS_UNDER_FOCUS && focus_says(builder, passage->text);
        if (place_of(builder, passage) == place && !is_repeated &&
            item_under(listed, passage) == NO_ITEM &&
            !rect_contains(listed->pane, rect_center(passage->place)))
            add_paragraph(builder, passage->text, passage->size,
                          color_of(builder->canvas->theme, passage));
        add_loose_picture(builder);
    }
}

/* Items ---------------------------------------------------------------------------------------- */

static bool has_value(const Widget *widget) {
    return widget->value[0] != '\0' && widget->kind != WIDGET_ICON;
}

/* The width of a button that has only a label; or more than any, for other items. */
static double least_width(const Builder *builder, int index) {
    const Widget *widget = &builder->listed->widgets[index];
    if (widget->steps || has_value(widget) || widget->detail || index == builder->pictured ||
        widget->kind == WIDGET_BARE || widget->kind == WIDGET_TILE ||
        column_shows_icon(&builder->listed->items[index]))
        return HUGE_VAL;
    const double size = widget_label_size(widget) * builder->canvas->text_scale;
    const double paddle = widget->kit != KIT_NONE ? 4 * GAP : 0;
    return real_max(text_width(builder->canvas, widget->label, size) + 2 * PADDING + paddle + 2,
                    TOUCH_SIZE);
}

/* The label and the value share a line if both fit. A value that says the label stands alone. */
static void add_label_and_value(Builder *builder, int index, Rect *rest, Color color) {
    const Widget *widget = &builder->listed->widgets[index];
    Canvas *canvas = builder->canvas;
    const double size = ITEM_TEXT * canvas->text_scale;
    const double arrow = widget->steps ? COLUMN_ARROW_ROOM * canvas->text_scale : 0;
    const bool says_label =
        widget->kind != WIDGET_ROW && (!widget->steps || strstr(widget->value, widget->label) ||
                                       builder->listed->items[index].value_says_label);
    const char *label = says_label ? "" : widget->label;
    const double label_width = text_width(canvas, label, size) + size / 2;
    const double both = label_width + GAP + text_width(canvas, widget->value, size) + size / 2;
    Rect value = rect_limit_size(*rest, vec2(rect_width(*rest) - 2 * arrow, HUGE_VAL));
    if (!says_label && both <= rect_width(value)) {
        value = rect_limit_size(value, vec2(both, HUGE_VAL));
        Rect left = rect_cut_left(&value, label_width);
        add_text(builder, &left, label, ITEM_TEXT, canvas->theme->text);
    } else {
        add_text(builder, rest, label, ITEM_TEXT, canvas->theme->text);
        value.min.y = rest->min.y;
    }
    const double top = value.min.y;
    add_text(builder, &value, widget->value, ITEM_TEXT, color);
    builder->column->arrows[index] = (Rect){{rest->min.x, top}, {rest->max.x, value.min.y}};
    rest->min.y = value.min.y;
}

/* Lays out an item from the top of `cell`, and returns its height. */
static double add_item(Builder *builder, int index, Rect cell) {
    const Widget *widget = &builder->listed->widgets[index];
    const Transcript *transcript = builder->transcript;
    const Theme *theme = builder->canvas->theme;
    const bool is_solid =
        widget->accent == ACCENT_MAIN || (widget->chosen && widget->kit != KIT_NONE);
    const double indent = widget->kit != KIT_NONE ? 2 * GAP : 0;
    const double arrow = widget->steps ? COLUMN_ARROW_ROOM * builder->canvas->text_scale : 0;
    Rect rest = rect_inset(cell, PADDING);
    rest.min.x += indent;
    if (column_shows_icon(&builder->listed->items[index]))
        rest.min.y += COLUMN_ICON_ROOM * builder->canvas->text_scale;
    builder->column->arrows[index] = (Rect){rest.min, {rest.max.x, rest.min.y + TOUCH_SIZE}};
    if (index == builder->pictured)
        add_picture(builder, &rest);
    if (has_value(widget)) {
        const bool has_side = widget->accent == ACCENT_LEFT || widget->accent == ACCENT_RIGHT;
        add_label_and_value(builder, index, &rest,
                            is_solid   ? theme->background
                            : has_side ? theme->sides[widget->accent == ACCENT_RIGHT]
                                       : theme->accent);
    } else if (widget->kind != WIDGET_BARE || !has_passages(builder, index)) {
        Rect line = rect_limit_size(rest, vec2(rect_width(rest) - 2 * arrow, HUGE_VAL));
        add_text(builder, &line, widget->label, widget_label_size(widget),
                 is_solid ? theme->background : theme->text);
        builder->column->arrows[index] = (Rect){rest.min, {rest.max.x, line.min.y}};
        rest.min.y = line.min.y;
    }
    if (widget->kind == WIDGET_BARE)
        rest = rect_limit_size(rest, vec2(rect_width(rest) - 2 * arrow, HUGE_VAL));
    add_text(builder, &rest, widget->detail, SMALL_TEXT,
             is_solid ? theme->background : theme->muted);
    for (int i = 0; i < transcript->count; i++) {
        const Passage *passage = &transcript->passages[i];
        if (item_under(builder->listed, passage) == index &&
            (widget->kind == WIDGET_BARE || strcmp(passage->text, widget->label) != 0))
            add_text(builder, &rest, passage->text, passage->size, color_of(theme, passage));
    }
    return real_max(rest.min.y + PADDING - cell.min.y, TOUCH_SIZE);
}

/* A row is as tall as its tallest item. Returns whether the focus is in it. */
static bool add_row(Builder *builder, const int *items, int count, Rect row) {
    Widget *widgets = builder->column->menu.widgets;
    double height = 0;
    bool has_focus = false;
    for (int i = 0; i < count; i++)
        height = real_max(height, add_item(builder, items[i], rect_cell(row, count, 1, i)));
    row.max.y = row.min.y + height;
    for (int i = 0; i < count; i++) {
        widgets[items[i]].place = rect_cell(row, count, 1, i);
        has_focus |= items[i] == builder->listed->state->focus;
    }
    builder->rest.min.y = row.max.y + GAP;
    builder->column->focus = has_focus ? row : builder->column->focus;
    return has_focus;
}

/* How many items from `first` on share a row. Buttons that the screen has side by side stay so, in
   as few rows of even length as they need. Beside a pane, where height is short, so may any
   neighbours. */
static int row_length(const Builder *builder, int first) {
    const Widget *widgets = builder->listed->widgets;
    const int *order = builder->order;
    double widest = least_width(builder, order[first]);
    const bool keeps_rows = rect_width(builder->listed->pane) == 0 || builder->listed->keeps_column;
    int count = 1;
    for (; first + count < builder->count; count++) {
        const int next = order[first + count];
        const double width = least_width(builder, next);
        const Rect before = widgets[order[first + count - 1]].place;
        const bool is_neighbour =
            keeps_rows ? widgets[next].place.min.y == before.min.y
                       : rect_intersects(widgets[next].place, rect_inset(before, -2 * GAP));
        if (!is_neighbour || widgets[next].kind == WIDGET_ROW ||
            2 * width + GAP > rect_width(builder->rest))
            break;
        widest = real_max(widest, width);
    }
    const int most = SDL_max(rect_fit(rect_width(builder->rest), widest), 1);
    return (count - 1) / ((count - 1) / most + 1) + 1;
}

static void add_items(Builder *builder) {
    const Menu *listed = builder->listed;
    for (int first = 0, count = 0; first < builder->count; first += count) {
        count = row_length(builder, first);
        const bool has_focus = add_row(builder, builder->order + first, count, builder->rest);
        if (builder->order[first] == builder->pictured)
            add_passages(builder, TEXTS_UNDER_PICTURE);
        if (!has_focus)
            continue;
        const MenuItem *item = &listed->items[listed->state->focus];
        if (item->help != item->detail)
            add_paragraph(builder, item->help, SMALL_TEXT, builder->canvas->theme->muted);
        add_passages(builder, TEXTS_UNDER_FOCUS);
        builder->column->focus.max.y = builder->rest.min.y - GAP;
    }
}

/* Back stays at the top, with the heading beside it if that fits. */
static void add_header(Builder *builder, int back) {
    const char *heading = builder->listed->heading;
    Canvas *canvas = builder->canvas;
    Rect beside = builder->rest;
    if (back != NO_ITEM) {
        const double width = real_min(least_width(builder, back) + GAP, rect_width(beside));
        add_row(builder, &back, 1, rect_cut_left(&beside, width));
        if (text_width(canvas, heading, HEADING_TEXT * canvas->text_scale) + GAP <
            rect_width(beside)) {
            beside.min.y -= GAP;
            add_text(builder, &beside, heading, HEADING_TEXT, canvas->theme->text);
            builder->rest.min.y = real_max(builder->rest.min.y, beside.min.y + GAP);
            return;
        }
    }
    add_paragraph(builder, heading, HEADING_TEXT, canvas->theme->text);
}

/* Puts the items in order, and returns the header's Back, or NO_ITEM. Pages of items become one
   list, and a main button that would be far down comes first. */
static int choose_items(Builder *builder) {
    const Menu *listed = builder->listed;
    Menu *menu = &builder->column->menu;
    bool has_pages = false;
    int back = NO_ITEM;
    for (int i = 0; i < listed->count; i++)
        has_pages |= listed->pages[i] >= 0;
    menu->page_count = has_pages ? 1 : listed->page_count;
    for (int i = 0; i < listed->count; i++) {
        const MenuItem *item = &listed->items[i];
        const Rect place = listed->widgets[i].place;
        menu->pages[i] = -1;
        menu->widgets[i].kind = WIDGET_STEPPER; /* so that a click at its left steps back */
        menu->widgets[i].place = (Rect){0};
        if ((item->turns_page && has_pages) || (item->pointer_only && item->kind == WIDGET_BARE))
            continue;
        if (listed->heading && place.max.x <= listed->heading_place.min.x &&
            place.min.y == listed->heading_place.min.y) {
            back = i;
            continue;
        }
        const bool is_first = item->is_default && item->accent == ACCENT_MAIN &&
                              (i >= NEAR_THE_TOP || builder->pictured != NO_ITEM);
        const int at = is_first ? 0 : builder->count;
        memmove(builder->order + at + 1, builder->order + at,
                (size_t)(builder->count++ - at) * sizeof *builder->order);
        builder->order[at] = i;
    }
    return back;
}

static void find_picture(Builder *builder) {
    const Menu *listed = builder->listed;
    Rect *excerpt = &builder->column->excerpt;
    *excerpt =
        rect_height(builder->transcript->picture) > 0 ? builder->transcript->picture : (Rect){0};
    builder->pictured = NO_ITEM;
    for (int i = 0; i < listed->count; i++) {
        if (listed->widgets[i].kind == WIDGET_CARD)
            *excerpt = widget_picture(&listed->widgets[i]);
        if (rect_width(*excerpt) > 0 &&
            rect_contains(listed->widgets[i].place, rect_center(*excerpt)))
            builder->pictured = i;
    }
}

/* The window, or what the screen's pane leaves of it. */
static Rect room_beside(const Canvas *canvas, Rect pane) {
    Rect room = rect_inset(canvas->safe, RIM);
    room.max.x -= COLUMN_BAR_WIDTH;
    if (rect_width(pane) > rect_width(room) * 0.9)
        room.min.y = pane.max.y + GAP + RIM;
    else if (rect_width(pane) > 0)
        room.min.x = pane.max.x + GAP;
    return rect_limit_size(room, vec2(MAX_WIDTH * canvas->text_scale, HUGE_VAL));
}

static void move_down(Column *column, double by) {
    Rect *const parts[] = {&column->whole, &column->focus, &column->picture};
    for (size_t i = 0; i < SDL_arraysize(parts); i++)
        *parts[i] = rect_moved(*parts[i], vec2(0, by));
    for (int i = 0; i < column->text_count; i++)
        column->texts[i].place = rect_moved(column->texts[i].place, vec2(0, by));
    for (int i = 0; i < column->menu.count; i++) {
        column->menu.widgets[i].place = rect_moved(column->menu.widgets[i].place, vec2(0, by));
        column->arrows[i] = rect_moved(column->arrows[i], vec2(0, by));
    }
}

/* How far the column must be scrolled to show the focus: as near to `scroll` as that allows. */
static double reveal_focus(const Column *column, double scroll) {
    return real_min(real_max(scroll, column->focus.max.y - column->room.max.y),
                    column->focus.min.y - column->room.min.y);
}

/* Is the focus still where the screen put it when it opened? */
static bool has_first_focus(const Menu *menu) {
    int first = 0;
    for (int i = 0; i < menu->count; i++)
        first = menu->items[i].is_default ? i : first;
    return menu->state->focus == first;
}

/* Returns how far the column is scrolled, and notes that. A column that begins with something to
   read opens at its top, unless the user had moved the focus before the screen became a column. */
static double settle(const Column *column, bool opens_with_text) {
    const OpenScreen *state = column->menu.state;
    ColumnScroll *scroll = &column->menu.state->scroll;
    const double height = rect_height(column->room);
    const double focus = column->focus.min.y - column->room.min.y;
    const double shape = height * column->menu.canvas->text_scale;
    const double length = real_max(rect_height(column->whole) - height, 0);
    double by = scroll->is_at_top ? 0 : focus - scroll->focus_y;
    const bool had_moved = scroll->shape == 0 && !has_first_focus(&column->menu);
    if (scroll->shape == 0 || scroll->was_asking != state->is_asking)
        by = opens_with_text && !had_moved ? 0 : reveal_focus(column, 0);
    else if (scroll->focus != state->focus)
        by = reveal_focus(column, scroll->by);
    else if (scroll->shape != shape || scroll->must_reveal)
        by = reveal_focus(column, by);
    scroll->screenfuls = 1 + (int)ceil(length / (height * COLUMN_PAGE));
    if (column->menu.count == 0)
        by = state->page * height * COLUMN_PAGE;
    scroll->by = real_clamp(by, 0, length);
    scroll->speed *= by >= 0 && by <= length;
    scroll->focus_y = focus - scroll->by;
    scroll->is_at_top = scroll->by == 0;
    scroll->must_reveal = false;
    scroll->focus = state->focus;
    scroll->shape = shape;
    scroll->was_asking = state->is_asking;
    return scroll->by;
}

void column_lay_out(Column *column, const Menu *listed, const Transcript *transcript) {
    Canvas *canvas = listed->canvas;
    column->menu = *listed;
    column->text_count = 0;
    column->room = column->whole = room_beside(canvas, listed->pane);
    column->focus = column->picture = (Rect){column->room.min, column->room.min};
    memset(column->arrows, 0, sizeof column->arrows);
    Builder builder = {column, listed, transcript, canvas, .rest = column->room};
    builder.rest.max.y = 1e6;
    find_picture(&builder);
    const int back = choose_items(&builder);
    add_header(&builder, back);
    const double header = builder.rest.min.y;
    add_paragraph(&builder, listed->question, ITEM_TEXT, canvas->theme->muted);
    add_loose_picture(&builder);
    add_passages(&builder, TEXTS_FIRST);
    const bool opens_with_text = builder.rest.min.y > header && listed->texts_go == TEXTS_FIRST;
    add_items(&builder);
    add_passages(&builder, TEXTS_LAST);
    column->whole.max.y = builder.rest.min.y - GAP;
    const double spare = rect_height(column->room) - rect_height(column->whole);
    const double scroll = settle(column, opens_with_text);
    const double by = spare > 0 && rect_width(listed->pane) == 0 ? spare / 2 : -scroll;
    move_down(column, round(by * canvas->window_view.scale) / canvas->window_view.scale);
}

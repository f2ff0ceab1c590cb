#include "view/ui/message_page.h"

#include "view/ui/label.h"
#include "view/ui/panel.h"

#include <assert.h>
#include <string.h>

static const double MAX_WIDTH = 860;
static const double MAX_BUTTON_WIDTH = 190;
static const double ROOMY_HEIGHT = 400; /* a page at least this tall has wider spacing */
static const double MAX_LINK_SIZE = 48, MIN_ONE_LINE_SIZE = 26;
static const double PADDING = 10;

enum { PARAGRAPH_SIZE = 512 };

typedef struct {
    Rect heading, link, body, buttons;
    double text_size;
    int columns;
} PageLayout;

/* A link that is too long for one line is broken after its last slash, before the room's code. */
typedef struct {
    char start[PARAGRAPH_SIZE];
    const char *code; /* "" if the whole link is in `start` */
    double start_size, code_size, start_height;
} LinkLines;

void message_page_add(MessagePage *page, Tone tone, const char *text) {
    assert(page->count < PARAGRAPH_LIMIT);
    page->tones[page->count] = tone;
    page->paragraphs[page->count] = text;
    page->count += text != NULL;
}

static double size_to_fit(Canvas *canvas, const char *text, double width) {
    const double size = MAX_LINK_SIZE * width * 0.96 / text_width(canvas, text, MAX_LINK_SIZE);
    return floor(real_clamp(size, SMALL_TEXT, MAX_LINK_SIZE));
}

static LinkLines break_link(Canvas *canvas, const char *link, double width) {
    LinkLines lines = {.code = ""};
    if (size_to_fit(canvas, link, width) < MIN_ONE_LINE_SIZE && strrchr(link, '/')) {
        lines.code = strrchr(link, '/') + 1;
        lines.code_size = real_min(size_to_fit(canvas, lines.code, width), 36);
    }
    (void)snprintf(lines.start, sizeof lines.start, "%.*s",
                   (int)(strlen(link) - strlen(lines.code)), link);
    lines.start_size = size_to_fit(canvas, lines.start, width);
    if (*lines.code)
        lines.start_size = real_min(lines.start_size, MIN_ONE_LINE_SIZE);
    lines.start_height = label_height(canvas, lines.start, lines.start_size, width);
    return lines;
}

static double link_height(Canvas *canvas, const char *link, double width) {
    const LinkLines lines = break_link(canvas, link, width - 2 * PADDING);
    return lines.start_height + lines.code_size * TEXT_LINE_HEIGHT + 2 * PADDING;
}

static double body_height(Canvas *canvas, const MessagePage *page, double size, double width) {
    char body[PARAGRAPH_SIZE];
    double height = 0;
    for (int i = 0; i < page->count; i++) {
        text_elide(canvas, page->paragraphs[i], body, sizeof body);
        height += label_height(canvas, body, size, width) + (i > 0 ? GAP / 2 : 0);
    }
    return height;
}

static PageLayout lay_out(Canvas *canvas, const MessagePage *page) {
    Rect room = rect_limit_size(panel_content_area(canvas), vec2(MAX_WIDTH, HUGE_VAL));
    const double width = rect_width(room);
    const double spacing = rect_height(room) >= ROOMY_HEIGHT ? 2 * GAP : 0;
    PageLayout layout = {.columns = width < 500 ? SDL_min(page->buttons, 2) : page->buttons};
    const double buttons = rect_span((page->buttons - 1) / layout.columns + 1, TOUCH_SIZE + 4);
    const double link = page->link ? link_height(canvas, page->link, width) + GAP + spacing : 0;
    const double fixed = 32 + link + buttons + 2 * (GAP + spacing);
    const bool is_large = fixed + body_height(canvas, page, 19, width) <= rect_height(room);
    layout.text_size = is_large ? (width < 500 ? 17 : 19) : SMALL_TEXT;
    room = rect_limit_size(
        room, vec2(width, fixed + body_height(canvas, page, layout.text_size, width) + 1));
    layout.heading = rect_cut_top(&room, 32);
    room.min.y += spacing;
    if (page->link) {
        layout.link = rect_cut_top(&room, link - GAP - spacing);
        room.min.y += spacing;
    }
    layout.buttons = rect_limit_size(rect_cut_bottom(&room, buttons),
                                     vec2(rect_span(layout.columns, MAX_BUTTON_WIDTH), HUGE_VAL));
    layout.body = room;
    return layout;
}

/* A last button that is alone in its row takes the whole width. */
Rect message_page_button(Canvas *canvas, const MessagePage *page, int index) {
    const PageLayout layout = lay_out(canvas, page);
    const int rows = (page->buttons - 1) / layout.columns + 1;
    if (index == page->buttons - 1 && index % layout.columns == 0)
        return rect_cell(layout.buttons, 1, rows, rows - 1);
    return rect_cell(layout.buttons, layout.columns, rows, index);
}

static void draw_link(Canvas *canvas, const char *link, Rect place) {
    const Theme *theme = canvas->theme;
    Rect rest = rect_inset(place, PADDING);
    const LinkLines lines = break_link(canvas, link, rect_width(rest));
    panel_draw_card(canvas, place, theme->sides[0]);
    label_draw_lines(canvas, lines.start, rest,
                     (TextStyle){lines.start_size, theme->text, ALIGN_CENTER, 0});
    rest.min.y += lines.start_height;
    if (*lines.code)
        label_draw(canvas, lines.code, rest,
                   (TextStyle){lines.code_size, theme->text, ALIGN_CENTER, 0});
}

void message_page_draw(Canvas *canvas, const MessagePage *page) {
    const Theme *theme = canvas->theme;
    const Color colors[] = {
        [TONE_PLAIN] = theme->text, [TONE_QUIET] = theme->muted, [TONE_ALERT] = theme->highlight};
    PageLayout layout = lay_out(canvas, page);
    char body[PARAGRAPH_SIZE];
    label_draw(canvas, page->heading, layout.heading,
               (TextStyle){30, theme->text, ALIGN_CENTER, 0});
    if (page->link)
        draw_link(canvas, page->link, layout.link);
    for (int i = 0; i < page->count; i++) {
        text_elide(canvas, page->paragraphs[i], body, sizeof body);
        const double height = label_height(canvas, body, layout.text_size, rect_width(layout.body));
        if (height > rect_height(layout.body))
            return;
        label_draw_lines(canvas, body, layout.body,
                         (TextStyle){layout.text_size, colors[page->tones[i]], ALIGN_CENTER, 0});
        layout.body.min.y += height + GAP / 2;
    }
}

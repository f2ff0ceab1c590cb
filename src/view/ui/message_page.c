#include "view/ui/message_page.h"

#include "view/draw/transcript.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"
#include "view/ui/qr_code.h"

#include <assert.h>
#include <string.h>

static const double MAX_WIDTH = 860;
static const double MIN_BUTTON_WIDTH = 100, MAX_BUTTON_WIDTH = 190, SQUEEZED_WIDTH = 64;
static const double NARROW_WIDTH =
    500; /* a narrower page has one column of text, and two of buttons */
static const double MAX_QR_SIDE = 240;
static const double ROOMY_HEIGHT = 400; /* a page at least this tall has wider spacing */
static const double MAX_LINK_SIZE = 48, MIN_ONE_LINE_SIZE = 26;
static const double MIN_LOW_LINE_SIZE = 17; /* the same on a page that is not roomy */
static const double PADDING = 10;

enum { PARAGRAPH_SIZE = 512, MOST_ROWS = 3 };

typedef struct {
    Rect heading, qr_code, link, body, buttons;
    double text_size;
    int columns;
} PageLayout;

/* A link that is too long for one line is broken after its last slash, before the room's code.
   If its start is still too long, it loses "http://", which nobody needs to type. */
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
    static const char scheme[] = "http://";
    LinkLines lines = {.code = ""};
    const bool is_roomy = rect_height(panel_content_area(canvas)) >= ROOMY_HEIGHT;
    if (size_to_fit(canvas, link, width) < (is_roomy ? MIN_ONE_LINE_SIZE : MIN_LOW_LINE_SIZE) &&
        strrchr(link, '/')) {
        lines.code = strrchr(link, '/') + 1;
        lines.code_size = real_min(size_to_fit(canvas, lines.code, width), is_roomy ? 36 : 22);
    }
    (void)snprintf(lines.start, sizeof lines.start, "%.*s",
                   (int)(strlen(link) - strlen(lines.code)), link);
    if (text_width(canvas, lines.start, SMALL_TEXT) > width &&
        strncmp(link, scheme, sizeof scheme - 1) == 0)
        memmove(lines.start, lines.start + sizeof scheme - 1,
                sizeof lines.start - (sizeof scheme - 1));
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
    double height = 0;
    for (int i = 0; i < page->count; i++) {
        const char *body = page->paragraphs[i];
        height += label_height(canvas, body, size, width) + (i > 0 ? GAP / 2 : 0);
    }
    return height;
}

/* Places the QR code, the link and the paragraphs from the top of `room` down, and returns the
   height that they take. The code is beside them both on a wide page. On a narrow one it is above
   the link if there is room, and otherwise beside the link alone. */
static double place_content(Canvas *canvas, const MessagePage *page, Rect room, double spacing,
                            PageLayout *layout) {
    const double top = room.min.y, width = rect_width(room);
    const bool has_code = page->link && page->has_qr_code && qr_code_is_available();
    double side = 0;
    if (has_code && width >= NARROW_WIDTH) {
        side = real_min(real_min(MAX_QR_SIDE, width * 0.28), rect_height(room));
        layout->qr_code = rect_cut_right(&room, side);
        layout->qr_code.max.y = top + side;
        room.max.x -= spacing / 2;
    }
    const double body = body_height(canvas, page, layout->text_size, rect_width(room));
    if (page->link) {
        const double link = link_height(canvas, page->link, rect_width(room));
        const double spare = rect_height(room) - link - body - 2 * (GAP + spacing) - 1;
        if (has_code && width < NARROW_WIDTH && spare < QR_CODE_MIN_SIDE) {
            const double beside = link_height(canvas, page->link, width - QR_CODE_MIN_SIDE - GAP);
            layout->link = rect_cut_top(&room, real_max(beside, QR_CODE_MIN_SIDE));
            layout->qr_code = rect_cut_right(&layout->link, QR_CODE_MIN_SIDE);
        } else {
            if (has_code && width < NARROW_WIDTH) {
                layout->qr_code = rect_cut_top(&room, real_min(spare, MAX_QR_SIDE));
                room.min.y += spacing;
            }
            layout->link = rect_cut_top(&room, link);
        }
        room.min.y += spacing;
    }
    layout->body = room;
    return real_max(side, room.min.y + body + 1 - top);
}

/* As few rows as will do, of even length. */
static int count_columns(int buttons, double width) {
    const int most = width < NARROW_WIDTH ? 2 : rect_fit(width, MIN_BUTTON_WIDTH);
    return (buttons - 1) / ((buttons - 1) / most + 1) + 1;
}

/* A last button, which goes back, is squeezed into the row above if it would be alone in a fourth.
 */
static int count_rows(int buttons, int columns) {
    return buttons == MOST_ROWS * columns + 1 ? MOST_ROWS : (buttons - 1) / columns + 1;
}

static PageLayout lay_out(Canvas *canvas, const MessagePage *page) {
    Rect room = rect_limit_size(panel_content_area(canvas), vec2(MAX_WIDTH, HUGE_VAL));
    const double width = rect_width(room);
    const bool is_crowded =
        width < NARROW_WIDTH && page->has_qr_code && rect_height(room) < ROOMY_HEIGHT + MAX_QR_SIDE;
    const double spacing = rect_height(room) >= ROOMY_HEIGHT && !is_crowded ? 2 * GAP : 0;
    PageLayout layout = {.text_size = width < NARROW_WIDTH ? 17 : 19,
                         .columns = count_columns(page->buttons, width)};
    const double buttons = rect_span(count_rows(page->buttons, layout.columns),
                                     spacing > 0 ? TOUCH_SIZE + 4 : TOUCH_SIZE);
    layout.heading = rect_cut_top(&room, 32);
    layout.buttons = rect_limit_size(rect_cut_bottom(&room, buttons),
                                     vec2(rect_span(layout.columns, MAX_BUTTON_WIDTH), HUGE_VAL));
    room.min.y += spacing;
    room.max.y -= spacing;
    double height = place_content(canvas, page, room, spacing, &layout);
    if (height > rect_height(room)) {
        layout.text_size = SMALL_TEXT;
        height = place_content(canvas, page, room, spacing, &layout);
    }
    /* What is left over goes above and below the whole. */
    const double margin = real_max(rect_height(room) - height, 0) / 2;
    Rect *const upper[] = {&layout.heading, &layout.qr_code, &layout.link, &layout.body};
    for (size_t i = 0; i < SDL_arraysize(upper); i++) {
        upper[i]->min.y += margin;
        upper[i]->max.y += margin;
    }
    layout.buttons.min.y -= margin;
    layout.buttons.max.y -= margin;
    return layout;
}

/* A last button that is alone in its row takes the whole width. */
Rect message_page_button(Canvas *canvas, const MessagePage *page, int index) {
    const PageLayout layout = lay_out(canvas, page);
    const int rows = count_rows(page->buttons, layout.columns);
    if (page->buttons > rows * layout.columns && index >= (rows - 1) * layout.columns) {
        Rect row = rect_cell(layout.buttons, 1, rows, rows - 1);
        const Rect last = rect_cut_right(&row, SQUEEZED_WIDTH);
        return index == page->buttons - 1
                   ? last
                   : rect_cell(row, layout.columns, 1, index % layout.columns);
    }
    if (index == page->buttons - 1 && index % layout.columns == 0)
        return rect_cell(layout.buttons, 1, rows, rows - 1);
    return rect_cell(layout.buttons, layout.columns, rows, index);
}

static void draw_link(Canvas *canvas, const char *link, Rect place) {
    const Theme *theme = canvas->theme;
    Rect rest = rect_inset(place, PADDING);
    const LinkLines lines = break_link(canvas, link, rect_width(rest));
    panel_draw_card(canvas, place, theme->accent);
    rest = rect_limit_size(rest,
                           vec2(HUGE_VAL, lines.start_height + lines.code_size * TEXT_LINE_HEIGHT));
    transcript_begin(canvas, link);
    label_draw_lines(canvas, lines.start, rest,
                     (TextStyle){lines.start_size, theme->text, ALIGN_CENTER, 0});
    rest.min.y += lines.start_height;
    if (*lines.code)
        label_draw(canvas, lines.code, rest,
                   (TextStyle){lines.code_size, theme->text, ALIGN_CENTER, 0});
    transcript_end(canvas);
}

void message_page_draw(Canvas *canvas, const MessagePage *page) {
    const Theme *theme = canvas->theme;
    const Color colors[] = {
        [TONE_PLAIN] = theme->text, [TONE_QUIET] = theme->muted, [TONE_ALERT] = theme->highlight};
    PageLayout layout = lay_out(canvas, page);
    label_draw(canvas, page->heading, layout.heading,
               (TextStyle){30, theme->text, ALIGN_CENTER, 0});
    transcript_mark_heading(canvas);
    if (page->link)
        draw_link(canvas, page->link, layout.link);
    if (rect_width(layout.qr_code) > 0)
        qr_code_draw(canvas, page->link, layout.qr_code);
    for (int i = 0; i < page->count; i++) {
        const char *body = page->paragraphs[i];
        const double height = label_height(canvas, body, layout.text_size, rect_width(layout.body));
        if (height > rect_height(layout.body))
            return;
        label_draw_lines(canvas, body, layout.body,
                         (TextStyle){layout.text_size, colors[page->tones[i]], ALIGN_CENTER, 0});
        layout.body.min.y += height + GAP / 2;
    }
}

#include "view/ui/label.h"

#include "base/letters.h"
#include "view/draw/transcript.h"
#include "view/ui/panel.h"

#include <string.h>

enum { LINE_SIZE = 256, PARAGRAPH_SIZE = 512 };

static const double PADDING = 8;

static double anchor(Rect place, Align align) {
    return place.min.x - text_left_edge(0, rect_width(place), align);
}

double label_size_for_width(Canvas *canvas, const char *text, double size, double width) {
    for (double now; size > SMALL_TEXT && (now = text_width(canvas, text, size)) > width;)
        size = real_max(SMALL_TEXT, real_min(floor(size * width / now), size - 1));
    return size;
}

void label_draw(Canvas *canvas, const char *text, Rect place, TextStyle style) {
    char line[LINE_SIZE];
    transcript_begin(canvas, text);
    if (text_width(canvas, text, style.size) > rect_width(place))
        style.size = label_size_for_width(
            canvas, text, real_max(SMALL_TEXT, round(style.size * 0.7)), rect_width(place));
    if (text_width(canvas, text, style.size) > rect_width(place)) {
        const size_t length = text_fit(canvas, text, style.size, rect_width(place) - style.size);
        (void)snprintf(line, sizeof line, "%.*s" TEXT_ELLIPSIS, (int)length, text);
        text = line;
    }
    text_draw(canvas, text, vec2(anchor(place, style.align), rect_center(place).y), style);
    transcript_end(canvas);
}

void label_draw_lines(Canvas *canvas, const char *text, Rect place, TextStyle style) {
    const Vec2 at = {anchor(place, style.align), place.min.y + style.size * TEXT_LINE_HEIGHT / 2};
    text_draw_wrapped(canvas, text, at, style, rect_width(place));
}

double label_height(Canvas *canvas, const char *text, double size, double width) {
    return text_draw_wrapped(canvas, text, vec2(0, 0), (TextStyle){.size = size}, width) * size *
           TEXT_LINE_HEIGHT;
}

double label_size_to_fit(Canvas *canvas, const char *text, double size, Vec2 room) {
    while (size > SMALL_TEXT && label_height(canvas, text, size, room.x) > room.y)
        size--;
    return size;
}

void label_draw_paragraph(Canvas *canvas, const char *text, Rect *room, TextStyle style) {
    char shown[PARAGRAPH_SIZE];
    SDL_utf8strlcpy(shown, text, sizeof shown);
    style.size = label_size_to_fit(canvas, shown, style.size, vec2_sub(room->max, room->min));
    for (size_t length = strlen(shown); length > 0;) {
        const double height = label_height(canvas, shown, style.size, rect_width(*room));
        if (height <= rect_height(*room)) {
            transcript_begin(canvas, text);
            label_draw_lines(canvas, shown, rect_cut_top(room, height), style);
            transcript_end(canvas);
            return;
        }
        length = letters_prefix_length(shown, length * 7 / 8);
        SDL_strlcpy(shown + length, TEXT_ELLIPSIS, sizeof shown - length);
    }
}

static double widest_line(Canvas *canvas, const char *text, double size) {
    char line[LINE_SIZE];
    double widest = 0;
    while (*text) {
        const size_t length = strcspn(text, "\n");
        (void)snprintf(line, sizeof line, "%.*s", (int)length, text);
        widest = real_max(widest, text_width(canvas, line, size));
        text += length + (text[length] == '\n');
    }
    return widest;
}

Vec2 label_card_size(Canvas *canvas, const char *text, double size, double width) {
    const double inner = real_min(widest_line(canvas, text, size) + size, width - 2 * PADDING);
    return vec2(inner + 2 * PADDING, label_height(canvas, text, size, inner) + 2 * PADDING);
}

void label_draw_card(Canvas *canvas, const char *text, Rect place, double size, Color rim) {
    panel_draw_card(canvas, place, rim);
    label_draw_lines(canvas, text, rect_inset(place, PADDING),
                     (TextStyle){size, canvas->theme->text, ALIGN_CENTER, 0});
}

#include "view/ui/panel.h"

#include "game/arena.h"
#include "view/draw/shapes.h"

static const double MIDDLE = COURT_WIDTH / 2;
static const double WIDTH = 700;
static const double PADDING = 34;
static const double VALUE_WIDTH = 210; /* from one arrow to the other */
static const double LAST_ROW_Y = 762;
static const double NOTICE_WIDTH = 1300;

static double row_height(const Panel *panel) {
    return real_min(64, (LAST_ROW_Y - panel->top) / real_max(panel->count - 1, 1));
}

static double value_middle(void) {
    return MIDDLE + WIDTH / 2 - PADDING - VALUE_WIDTH / 2;
}

/* Shortens a text to fit, by whole characters. */
static void shorten(Canvas *canvas, char *text, double size, double width) {
    if (text_width(canvas, text, size) <= width)
        return;
    /* Each try renders the text, so they start from the most that could fit. */
    const size_t most = text_fit(canvas, text, size, width) + 4;
    size_t length = SDL_min(SDL_strlen(text), most);
    while (length > 4 && text_width(canvas, text, size) > width) {
        length -= 4;
        while (length > 0 && (text[length] & 0xC0) == 0x80)
            length--;
        SDL_memcpy(text + length, "...", 4);
        length += 3;
    }
}

static void draw_row(Canvas *canvas, Row row, double y, double height, bool selected) {
    const Theme *theme = canvas->theme;
    const Color accent = theme->sides[0];
    Color color = color_mix(theme->quiet, theme->text, selected ? 1 : 0.4);
    if (selected) {
        const Box plate = shape_panel(canvas, vec2(MIDDLE, y), vec2(WIDTH, height - 6), 10);
        const Box bar =
            shape_panel(canvas, vec2(MIDDLE - WIDTH / 2 + 3, y), vec2(6, height - 6), 3);
        shape_box(canvas, plate, (Paint){.color = color_mix(theme->edge, accent, 0.18)});
        shape_box(canvas, bar, (Paint){.color = accent});
    }
    text_draw(canvas, row.label, vec2(MIDDLE - WIDTH / 2 + PADDING, y),
              (TextStyle){36, color, ALIGN_LEFT, 0});
    color = selected ? accent : theme->quiet;
    shorten(canvas, row.value, 32, VALUE_WIDTH - 24);
    text_draw(canvas, row.value, vec2(value_middle(), y), (TextStyle){32, color, ALIGN_CENTER, 0});
    for (int step = -1; step <= 1 && row.adjustable; step += 2)
        shape_chevron(canvas, vec2(value_middle() + step * VALUE_WIDTH / 2, y), vec2(step, 0), 8,
                      color_mix(theme->edge, color, selected ? 1 : 0.6));
}

void panel_draw(Canvas *canvas, const Panel *panel) {
    const double height = row_height(panel);
    const Row *selected = &panel->rows[panel->selected];
    char help[ARENA_TEXT_SIZE];
    SDL_strlcpy(help, selected->help ? selected->help : "", sizeof help);
    shorten(canvas, help, 26, NOTICE_WIDTH);
    if (panel->heading)
        text_draw(canvas, panel->heading, vec2(MIDDLE, panel->top - 92),
                  (TextStyle){64, canvas->theme->text, ALIGN_CENTER, 0});
    for (int i = 0; i < panel->count; i++)
        draw_row(canvas, panel->rows[i], panel->top + i * height, height, i == panel->selected);
    text_draw(canvas, help, vec2(MIDDLE, 820),
              (TextStyle){26, color_mix(canvas->theme->quiet, canvas->theme->text, 0.4),
                          ALIGN_CENTER, 0});
    text_draw(canvas, panel->footer, vec2(MIDDLE, 866),
              (TextStyle){24, canvas->theme->quiet, ALIGN_CENTER, 0});
}

int panel_row_at(const Panel *panel, Vec2 position, int *step) {
    const double row = round((position.y - panel->top) / row_height(panel));
    if (row < 0 || row >= panel->count || fabs(position.x - MIDDLE) > WIDTH / 2)
        return -1;
    const double offset = position.x - value_middle();
    const bool on_arrow = fabs(fabs(offset) - VALUE_WIDTH / 2) < VALUE_WIDTH / 4;
    *step = panel->rows[(int)row].adjustable && on_arrow ? (int)copysign(1, offset) : 0;
    return (int)row;
}

void panel_draw_notice(Canvas *canvas, const char *text) {
    TextStyle style = {.size = 26, .align = ALIGN_CENTER};
    const int lines = text_draw_wrapped(canvas, text, vec2(0, 0), style, NOTICE_WIDTH);
    const double width = lines == 1 ? text_width(canvas, text, style.size) : NOTICE_WIDTH;
    const Vec2 size = {width + 56, lines * style.size * TEXT_LINE_HEIGHT + 24};
    const Box plate = shape_panel(canvas, vec2(MIDDLE, 16 + size.y / 2), size, 12);
    shape_box(canvas, plate, (Paint){.color = canvas->theme->border});
    shape_box(canvas, plate, (Paint){.color = canvas->theme->highlight, .stroke = 2});
    style.color = canvas->theme->text;
    text_draw_wrapped(canvas, text, vec2(MIDDLE, 28 + style.size * TEXT_LINE_HEIGHT / 2), style,
                      NOTICE_WIDTH);
}

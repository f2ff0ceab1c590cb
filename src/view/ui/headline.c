#include "view/ui/headline.h"

#include "base/words.h"
#include "view/draw/shapes.h"

#include <string.h>

enum { COLUMNS = 4, ROWS = 7 };

static const char GLYPHS[] = "0123456789PONG";

/* A bitmap for each of GLYPHS. Each hexadecimal digit is a row, from the top, and its highest bit
   is the left block. */
static const uint32_t BLOCKS[] = {0xF99999F, 0x2222222, 0xF11F88F, 0xF11F11F, 0x999F111,
                                  0xF88F11F, 0x888F99F, 0xF111111, 0xF99F99F, 0xF99F111,
                                  0xF99F888, 0xF99999F, 0x9DDBB99, 0xF88B99F};

static void draw_blocks(Canvas *canvas, uint32_t blocks, Vec2 corner, double block, Color color) {
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            const Vec2 min = vec2_step(corner, vec2(column, row), block);
            const Vec2 max = vec2_step(corner, vec2(column + 1, row + 1), block);
            if (blocks >> (ROWS * COLUMNS - 1 - row * COLUMNS - column) & 1)
                shape_fill(canvas, (Bounds){min, max}, color);
        }
    }
}

static void draw_in_blocks(Canvas *canvas, const char *text, Vec2 at, TextStyle style) {
    const Viewport view = canvas->view;
    canvas->view = viewport_upright(&view, at);
    const double block = round(style.size / 9 * canvas->view.scale) / canvas->view.scale;
    const double advance = (COLUMNS + 1.5) * block;
    const double width = advance * (double)strlen(text) - 1.5 * block;
    Vec2 corner = {text_left_edge(at.x, width, style.align), at.y - block * ROWS / 2};
    for (; *text; text++) {
        const char *glyph = strchr(GLYPHS, *text);
        if (glyph)
            draw_blocks(canvas, BLOCKS[glyph - GLYPHS], corner, block, style.color);
        corner.x += advance;
    }
    canvas->view = view;
}

void headline_draw_text(Canvas *canvas, const char *text, Vec2 at, TextStyle style) {
    if (canvas->theme->arcade)
        draw_in_blocks(canvas, text, at, style);
    else
        text_draw(canvas, text, at, style);
}

void headline_draw_number(Canvas *canvas, int number, Vec2 at, TextStyle style) {
    char buffer[NUMBER_SIZE];
    const char *digits = words_format_number(number, buffer);
    if (canvas->theme->arcade)
        draw_in_blocks(canvas, digits, at, style);
    else
        text_draw_spaced(canvas, digits, at, style, 0);
}

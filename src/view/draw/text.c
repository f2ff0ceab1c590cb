#include "view/draw/text.h"

#include "base/text.h"
#include "embedded_font.h"
#include "view/draw/shapes.h"

#include <string.h>

enum { TEXT_LIMIT = 512, HALO_ALPHA = 153, LARGE_FONT_PIXELS = 64 };

static const double DIGIT_WIDTH = 0.58; /* times the size */
static const double CAP_HEIGHT = 0.7;   /* times the size */

static const double PROBE_SIZE = 24;      /* any size will do to ask the font for a character */
static const double LEGIBLE_SHARE = 0.75; /* of the characters other than spaces */

/* A font keeps every glyph that it has rendered, which at a large size takes much memory. */
static void close_idle_large_fonts(Canvas *canvas) {
    for (Font *font = canvas->fonts; font < canvas->fonts + FONT_LIMIT; font++) {
        if (font->face && font->pixels >= LARGE_FONT_PIXELS && font->used_in + 1 < canvas->frame) {
            TTF_CloseFont(font->face);
            font->face = NULL;
        }
    }
}

static const Font *font_for(Canvas *canvas, double size) {
    const int pixels = (int)real_max(round(size * canvas->view.scale), 1);
    for (Font *font = canvas->fonts; font < canvas->fonts + FONT_LIMIT; font++) {
        if (font->face && font->pixels == pixels) {
            font->used_in = canvas->frame;
            return font;
        }
    }
    close_idle_large_fonts(canvas);
    Font *font = &canvas->fonts[canvas->next_font];
    canvas->next_font = (canvas->next_font + 1) % FONT_LIMIT;
    if (font->face)
        TTF_CloseFont(font->face);
    SDL_RWops *bytes = SDL_RWFromConstMem(embedded_font_bytes[0], (int)embedded_font_sizes[0]);
    *font = (Font){
        .face = TTF_OpenFontRW(bytes, 1, pixels), .pixels = pixels, .used_in = canvas->frame};
    if (!font->face)
        return NULL;
    int cap_height = 0;
    TTF_SetFontHinting(font->face, TTF_HINTING_LIGHT_SUBPIXEL);
    TTF_GlyphMetrics32(font->face, 'H', NULL, NULL, NULL, &cap_height, NULL);
    font->cap_middle = TTF_FontAscent(font->face) - cap_height / 2;
    return font;
}

/* Decodes the first character of `text`, and returns its length in bytes. An invalid byte has
   length 1 and `code` 0. */
static size_t read_character(const char *text, uint32_t *code) {
    const int size = utf8_decode(text, UTF8_LONGEST, code);
    if (size == 0)
        *code = 0;
    return (size_t)SDL_max(size, 1);
}

static size_t character_size(const char *text) {
    uint32_t code = 0;
    return read_character(text, &code);
}

static bool font_has(const Font *font, const char *character) {
    uint32_t code = 0;
    read_character(character, &code);
    return code >= ' ' && TTF_GlyphIsProvided32(font->face, code);
}

/* Copies as much of `text` as fits, with '?' for each character that the font lacks. */
static void make_drawable(const Font *font, const char *text, char out[TEXT_LIMIT]) {
    size_t length = 0;
    for (; *text && length + 4 < TEXT_LIMIT; text += character_size(text)) {
        if (font_has(font, text)) {
            memcpy(out + length, text, character_size(text));
            length += character_size(text);
        } else {
            out[length++] = *text == '\t' ? ' ' : '?';
        }
    }
    out[length] = '\0';
}

bool text_can_draw(Canvas *canvas, const char *text) {
    const Font *font = font_for(canvas, PROBE_SIZE);
    while (font && *text && font_has(font, text))
        text += character_size(text);
    return *text == '\0';
}

bool text_is_legible(Canvas *canvas, const char *text) {
    const Font *font = font_for(canvas, PROBE_SIZE);
    int count = 0;
    int drawn = 0;
    for (; font && *text; text += character_size(text)) {
        if (*text != ' ' && *text != '\t') {
            count++;
            drawn += font_has(font, text);
        }
    }
    return drawn >= LEGIBLE_SHARE * count;
}

void text_elide(Canvas *canvas, const char *text, char *out, size_t size) {
    const Font *font = font_for(canvas, PROBE_SIZE);
    size_t length = 0;
    bool eliding = false;
    for (; *text; text += character_size(text)) {
        const bool lacking = font && *text != '\n' && *text != '\t' && !font_has(font, text);
        const size_t bytes = lacking ? (eliding ? 0 : strlen(TEXT_ELLIPSIS)) : character_size(text);
        if (length + bytes >= size)
            break;
        memcpy(out + length, lacking ? TEXT_ELLIPSIS : text, bytes);
        length += bytes;
        eliding = lacking;
    }
    out[length] = '\0';
}

/* Returns a blurred copy of `sharp` with a margin of `radius`, and frees `sharp`. */
static SDL_Surface *halo(SDL_Surface *sharp, int radius) {
    SDL_Surface *soft = sharp ? raster_surface(sharp->w + 2 * radius, sharp->h + 2 * radius) : NULL;
    if (soft) {
        SDL_Rect place = {radius, radius, 0, 0};
        SDL_SetSurfaceBlendMode(sharp, SDL_BLENDMODE_NONE);
        SDL_SetSurfaceAlphaMod(sharp, HALO_ALPHA);
        SDL_BlitSurface(sharp, NULL, soft, &place);
        raster_blur(soft, radius);
    }
    SDL_FreeSurface(sharp);
    return soft;
}

/* Sprites are white, and tinted as they are drawn. */
static const Sprite *sprite_of(Canvas *canvas, const Font *font, const char *text, int blur) {
    const int variant[] = {font->pixels, blur};
    const uint64_t key = sprite_key(sprite_key('t', variant, sizeof variant), text, strlen(text));
    const Sprite *sprite = sprite_cache_find(&canvas->cache, key);
    if (sprite || *text == '\0')
        return sprite;
    char drawable[TEXT_LIMIT];
    make_drawable(font, text, drawable);
    SDL_Surface *surface =
        TTF_RenderUTF8_Blended(font->face, drawable, (SDL_Color){255, 255, 255, 255});
    return canvas_add_sprite(canvas, key, blur > 0 ? halo(surface, blur) : surface);
}

double text_width(Canvas *canvas, const char *text, double size) {
    const Font *font = font_for(canvas, size);
    const Sprite *sprite = font ? sprite_of(canvas, font, text, 0) : NULL;
    return sprite ? sprite->width / canvas->view.scale : 0;
}

double text_left_edge(double x, double width, Align align) {
    switch (align) {
    case ALIGN_LEFT:
        break;
    case ALIGN_CENTER:
        return x - width / 2;
    case ALIGN_RIGHT:
        return x - width;
    }
    return x;
}

/* Does `place` overlap the canvas's `covered` area? Text taller than that area can still be read,
   so it does not count. */
static bool is_covered(const Canvas *canvas, Bounds place) {
    const Bounds cover = canvas->covered;
    return place.max.y - place.min.y < cover.max.y - cover.min.y && place.min.x < cover.max.x &&
           cover.min.x < place.max.x && place.min.y < cover.max.y && cover.min.y < place.max.y;
}

/* SDL_ttf moves a line down to make room for what rises above the font's ascent. Returns how many
   pixels of that are due to accents. */
static int accent_height(const Font *font, const char *text) {
    const char *rest = text;
    while (*rest && (unsigned char)*rest < 0x80)
        rest++;
    if (*rest == '\0')
        return 0;
    int plain_top = TTF_FontAscent(font->face);
    int top = plain_top;
    for (uint32_t code = 0; *text;) {
        int height = 0;
        const bool is_drawn = font_has(font, text);
        text += read_character(text, &code);
        if (is_drawn)
            TTF_GlyphMetrics32(font->face, code, NULL, NULL, NULL, &height, NULL);
        top = SDL_max(top, height);
        plain_top = code < 0x80 ? SDL_max(plain_top, height) : plain_top;
    }
    return top - plain_top;
}

void text_draw(Canvas *canvas, const char *text, Vec2 at, TextStyle style) {
    const Font *font = font_for(canvas, style.size);
    if (!font || *text == '\0' || style.color.a == 0)
        return;
    const double width = text_width(canvas, text, style.size) * canvas->view.scale;
    const Vec2 pixel = canvas_to_pixel(canvas, at);
    const Vec2 corner = {round(text_left_edge(pixel.x, width, style.align)),
                         round(pixel.y) - font->cap_middle - accent_height(font, text)};
    const double half = CAP_HEIGHT * font->pixels / 2;
    const Bounds place = {{corner.x, pixel.y - half}, {corner.x + width, pixel.y + half}};
    if (is_covered(canvas, place))
        return;
    if (canvas->watcher.notify)
        canvas->watcher.notify(canvas->watcher.context, text, font->pixels, place);
    const int blur = canvas->theme->arcade ? 0 : (int)(style.glow * canvas->view.scale);
    if (blur > 0)
        canvas_draw_sprite(canvas, sprite_of(canvas, font, text, blur),
                           vec2_sub(corner, vec2(blur, blur)), style.color, SDL_BLENDMODE_BLEND);
    canvas_draw_sprite(canvas, sprite_of(canvas, font, text, 0), corner, style.color,
                       SDL_BLENDMODE_BLEND);
}

/* The direction in the viewport that points right on the screen. */
static Vec2 rightwards(const Canvas *canvas) {
    return canvas->view.rotated ? vec2(0, 1) : vec2(1, 0);
}

/* Takes the next cell from `*text` and returns its width. A cell is one character, or with no
   spacing, a digit or a run of other characters. */
static double next_cell(Canvas *canvas, const char **text, double size, double spacing,
                        char cell[TEXT_LIMIT]) {
    const size_t word = strcspn(*text, "0123456789");
    const size_t length = spacing == 0 && word > 0 ? word : 1;
    (void)snprintf(cell, TEXT_LIMIT, "%.*s", (int)length, *text);
    *text += length;
    return word == 0 ? size * DIGIT_WIDTH : text_width(canvas, cell, size);
}

void text_draw_spaced(Canvas *canvas, const char *text, Vec2 at, TextStyle style, double spacing) {
    char cell[TEXT_LIMIT];
    double total = -spacing;
    for (const char *rest = text; *rest;)
        total += next_cell(canvas, &rest, style.size, spacing, cell) + spacing;
    at = vec2_step(at, rightwards(canvas), text_left_edge(0, total, style.align));
    style.align = ALIGN_CENTER;
    while (*text) {
        const double width = next_cell(canvas, &text, style.size, spacing, cell);
        text_draw(canvas, cell, vec2_step(at, rightwards(canvas), width / 2), style);
        at = vec2_step(at, rightwards(canvas), width + spacing);
    }
}

/* The bytes of `text` that fit into `pixels`, but at least one character. */
static size_t bytes_that_fit(const Font *font, const char *text, int pixels) {
    char drawable[TEXT_LIMIT];
    int count = 0;
    make_drawable(font, text, drawable);
    TTF_MeasureUTF8(font->face, drawable, pixels, NULL, &count);
    size_t length = 0;
    for (int i = 0; i < SDL_max(count, 1) && text[length]; i++)
        length += character_size(text + length);
    return length;
}

size_t text_fit(Canvas *canvas, const char *text, double size, double width) {
    const Font *font = font_for(canvas, size);
    return font ? bytes_that_fit(font, text, (int)(width * canvas->view.scale)) : 0;
}

/* The length in bytes of the first wrapped line of `text`. It breaks at a space if it can, and
   otherwise in mid-word. */
static size_t first_line_length(const Font *font, const char *text, int pixels) {
    char line[TEXT_LIMIT];
    (void)snprintf(line, sizeof line, "%.*s", (int)strcspn(text, "\n"), text);
    const size_t length = bytes_that_fit(font, line, pixels);
    size_t space = length;
    while (space > 0 && line[space] != ' ' && line[space] != '\0')
        space--;
    return space > 0 ? space : length;
}

int text_draw_wrapped(Canvas *canvas, const char *text, Vec2 at, TextStyle style, double width) {
    int count = 0;
    for (const Font *font = font_for(canvas, style.size); font && *text; count++) {
        char line[TEXT_LIMIT];
        const size_t length = first_line_length(font, text, (int)(width * canvas->view.scale));
        (void)snprintf(line, sizeof line, "%.*s", (int)length, text);
        text_draw(
            canvas, line,
            vec2_step(at, vec2_perp(rightwards(canvas)), count * style.size * TEXT_LINE_HEIGHT),
            style);
        text += length + (text[length] == ' ' || text[length] == '\n');
    }
    return count;
}

enum { BLOCK_COLUMNS = 4, BLOCK_ROWS = 7 };

static const char BLOCK_GLYPHS[] = "0123456789PONG";

/* A bitmap for each of BLOCK_GLYPHS. Each hexadecimal digit is a row, from the top, and its highest
   bit is the left block. */
static const uint32_t BLOCKS[] = {0xF99999F, 0x2222222, 0xF11F88F, 0xF11F11F, 0x999F111,
                                  0xF88F11F, 0x888F99F, 0xF111111, 0xF99F99F, 0xF99F111,
                                  0xF99F888, 0xF99999F, 0x9DDBB99, 0xF88B99F};

static void draw_blocks(Canvas *canvas, uint32_t blocks, Vec2 corner, double block, Color color) {
    for (int row = 0; row < BLOCK_ROWS; row++) {
        for (int column = 0; column < BLOCK_COLUMNS; column++) {
            const Vec2 min = vec2_step(corner, vec2(column, row), block);
            const Vec2 max = vec2_step(corner, vec2(column + 1, row + 1), block);
            if (blocks >> (BLOCK_ROWS * BLOCK_COLUMNS - 1 - row * BLOCK_COLUMNS - column) & 1)
                shape_fill(canvas, (Bounds){min, max}, color);
        }
    }
}

static void draw_in_blocks(Canvas *canvas, const char *text, Vec2 at, TextStyle style) {
    const Viewport view = canvas->view;
    canvas->view = viewport_upright(&view, at);
    const double block = round(style.size / 9 * canvas->view.scale) / canvas->view.scale;
    const double advance = (BLOCK_COLUMNS + 1.5) * block;
    const double width = advance * (double)strlen(text) - 1.5 * block;
    Vec2 corner = {text_left_edge(at.x, width, style.align), at.y - block * BLOCK_ROWS / 2};
    for (; *text; text++) {
        const char *glyph = strchr(BLOCK_GLYPHS, *text);
        if (glyph)
            draw_blocks(canvas, BLOCKS[glyph - BLOCK_GLYPHS], corner, block, style.color);
        corner.x += advance;
    }
    canvas->view = view;
}

void text_draw_headline(Canvas *canvas, const char *text, Vec2 at, TextStyle style) {
    if (canvas->theme->arcade)
        draw_in_blocks(canvas, text, at, style);
    else
        text_draw(canvas, text, at, style);
}

void text_draw_headline_number(Canvas *canvas, int number, Vec2 at, TextStyle style) {
    char buffer[NUMBER_SIZE];
    const char *digits = words_format_number(number, buffer);
    if (canvas->theme->arcade)
        draw_in_blocks(canvas, digits, at, style);
    else
        text_draw_spaced(canvas, digits, at, style, 0);
}

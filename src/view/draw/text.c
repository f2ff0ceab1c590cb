#include "view/draw/text.h"

#include "base/letters.h"
#include "view/draw/shapes.h"
#include "view/draw/transcript.h"

#include <string.h>

enum { TEXT_LIMIT = 1024, HALO_ALPHA = 153, LARGE_FONT_PIXELS = 64 };

static const double DIGIT_WIDTH = 0.58; /* times the size */
static const double CAP_HEIGHT = 0.7;   /* times the size */

static const double PROBE_SIZE = 24; /* any size will do to ask the font for a character */

/* An open font takes about 100 kB, and Smash alone goes through eight large ones. */
static void close_idle_large_fonts(Canvas *canvas) {
    for (CachedFont *cached = canvas->fonts; cached < canvas->fonts + FONT_LIMIT; cached++) {
        if (cached->font.pixels >= LARGE_FONT_PIXELS && cached->used_in + 1 < canvas->frame)
            font_close(&cached->font);
    }
}

static Font *font_for(Canvas *canvas, double size) {
    const int pixels = (int)real_max(round(size * canvas->view.scale), 1);
    for (CachedFont *cached = canvas->fonts; cached < canvas->fonts + FONT_LIMIT; cached++) {
        if (cached->font.pixels == pixels) {
            cached->used_in = canvas->frame;
            return &cached->font;
        }
    }
    close_idle_large_fonts(canvas);
    CachedFont *cached = &canvas->fonts[canvas->next_font];
    canvas->next_font = (canvas->next_font + 1) % FONT_LIMIT;
    cached->used_in = canvas->frame;
    font_close(&cached->font);
    return font_open(&cached->font, pixels) ? &cached->font : NULL;
}

bool text_can_draw(Canvas *canvas, const char *text) {
    Font *font = font_for(canvas, PROBE_SIZE);
    return font && font_has(font, text);
}

bool text_lacks_font(Canvas *canvas, const char *text) {
    Font *font = font_for(canvas, PROBE_SIZE);
    return font && font_lacks(font, text);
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
static const Sprite *sprite_of(Canvas *canvas, Font *font, const char *text, int blur) {
    const int variant[] = {font->pixels, blur};
    const uint64_t key = sprite_key(sprite_key('t', variant, sizeof variant), text, strlen(text));
    const Sprite *sprite = sprite_cache_find(&canvas->cache, key);
    if (sprite || *text == '\0')
        return sprite;
    int baseline = 0;
    int trimmed = 0;
    SDL_Surface *surface = font_render(font, text, &baseline);
    if (surface && font->pixels >= LARGE_FONT_PIXELS) {
        font_forget_glyphs(font);
        surface = raster_trim_rows(surface, &trimmed); /* a line is much taller than its letters */
    }
    Sprite *made = canvas_add_sprite(canvas, key, blur > 0 ? halo(surface, blur) : surface);
    if (made)
        made->baseline = baseline - trimmed;
    return made;
}

double text_width(Canvas *canvas, const char *text, double size) {
    Font *font = font_for(canvas, size);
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

void text_draw(Canvas *canvas, const char *text, Vec2 at, TextStyle style) {
    if (style.color.a == 0) /* as when lines are counted, which may be before the first frame */
        return;
    style.color = theme_ink(canvas->theme, style.color);
    Font *font = font_for(canvas, style.size);
    const Sprite *sprite = font ? sprite_of(canvas, font, text, 0) : NULL;
    if (!sprite)
        return;
    const double width = sprite->width;
    const Vec2 pixel = canvas_to_pixel(canvas, at);
    const int above_middle = sprite->baseline - font->cap_height / 2;
    const Vec2 corner = {round(text_left_edge(pixel.x, width, style.align)),
                         round(pixel.y) - above_middle};
    const double half = CAP_HEIGHT * font->pixels / 2;
    const Bounds place = {{corner.x, pixel.y - half}, {corner.x + width, pixel.y + half}};
    transcript_note_drawn(canvas, text, place, style.size, style.color);
    if (is_covered(canvas, place))
        return;
    if (canvas->watcher.notify)
        canvas->watcher.notify(canvas->watcher.context, text, font->pixels, place);
    const int blur = canvas->theme->plain ? 0 : (int)(style.glow * canvas->view.scale);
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

/* At some sizes of large text, digits would touch unless their cells were rounded up. */
static double digit_width(const Canvas *canvas, double size) {
    const double scale = canvas->view.scale;
    return canvas_has_large_text(canvas) ? ceil(size * DIGIT_WIDTH * scale) / scale
                                         : size * DIGIT_WIDTH;
}

/* Takes the next cell from `*text` and returns its width. A cell is one letter, or with no
   spacing, a digit or a run of other characters. */
static double next_cell(Canvas *canvas, const char **text, double size, double spacing,
                        char cell[TEXT_LIMIT]) {
    const size_t word = strcspn(*text, "0123456789");
    const size_t length = spacing == 0 && word > 0 ? word : letter_read(*text).size;
    (void)snprintf(cell, TEXT_LIMIT, "%.*s", (int)length, *text);
    *text += length;
    return word == 0 ? digit_width(canvas, size) : text_width(canvas, cell, size);
}

double text_spaced_width(Canvas *canvas, const char *text, double size, double spacing) {
    char cell[TEXT_LIMIT];
    double total = -spacing;
    while (*text)
        total += next_cell(canvas, &text, size, spacing, cell) + spacing;
    return total;
}

void text_draw_spaced(Canvas *canvas, const char *text, Vec2 at, TextStyle style, double spacing) {
    char cell[TEXT_LIMIT];
    const double total = text_spaced_width(canvas, text, style.size, spacing);
    at = vec2_step(at, rightwards(canvas), text_left_edge(0, total, style.align));
    style.align = ALIGN_CENTER;
    transcript_begin(canvas, text);
    while (*text) {
        const double width = next_cell(canvas, &text, style.size, spacing, cell);
        text_draw(canvas, cell, vec2_step(at, rightwards(canvas), width / 2), style);
        at = vec2_step(at, rightwards(canvas), width + spacing);
    }
    transcript_end(canvas);
}

/* How many of the first `length` bytes of `text` fit into `pixels`, but at least one letter. */
static size_t bytes_that_fit(Canvas *canvas, Font *font, const char *text, size_t length,
                             double width) {
    const int sizes[] = {font->pixels, (int)(width * canvas->view.scale)};
    const uint64_t key = sprite_key(sprite_key('f', sizes, sizeof sizes), text, length);
    CachedFit *fit = &canvas->fits[key % FIT_LIMIT];
    if (fit->key != key || fit->length > length)
        *fit = (CachedFit){key, font_fit(font, text, length, sizes[1])};
    return fit->length > 0 || length == 0 ? fit->length : letter_read(text).size;
}

size_t text_fit(Canvas *canvas, const char *text, double size, double width) {
    Font *font = font_for(canvas, size);
    return font ? bytes_that_fit(canvas, font, text, strlen(text), width) : 0;
}

/* The length in bytes of the first wrapped line of `text`. It breaks at a space if it can, and
   otherwise in mid-word. */
static size_t first_line_length(Canvas *canvas, Font *font, const char *text, double width) {
    const size_t whole = strcspn(text, "\n");
    const size_t length = bytes_that_fit(canvas, font, text, SDL_min(whole, TEXT_LIMIT / 2), width);
    size_t space = length;
    while (space > 0 && space < whole && text[space] != ' ')
        space--;
    return space > 0 ? space : length;
}

int text_draw_wrapped(Canvas *canvas, const char *text, Vec2 at, TextStyle style, double width) {
    int count = 0;
    transcript_begin(canvas, text);
    for (Font *font = font_for(canvas, style.size); font && *text; count++) {
        char line[TEXT_LIMIT];
        const size_t length = first_line_length(canvas, font, text, width);
        (void)snprintf(line, sizeof line, "%.*s", (int)length, text);
        text_draw(
            canvas, line,
            vec2_step(at, vec2_perp(rightwards(canvas)), count * style.size * TEXT_LINE_HEIGHT),
            style);
        text += length + (text[length] == ' ' || text[length] == '\n');
    }
    transcript_end(canvas);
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
    if (canvas->theme->arcade && text[strspn(text, BLOCK_GLYPHS)] == '\0')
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

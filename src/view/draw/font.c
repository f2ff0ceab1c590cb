#include "view/draw/font.h"

#include "base/letters.h"
#include "base/translation.h"
#include "embedded_font.h"
#include "os/fetch.h"
#include "view/draw/raster.h"

#include <string.h>

enum {
    LINE_LIMIT = 512,   /* in characters */
    LIGATURE_LIMIT = 6, /* in a line; with more, it only breaks early */
    FULL_SIZE_DPI = 72,
    NOTO_DPI = 66 /* makes its capitals as tall as League Spartan's */
};

/* Faces ---------------------------------------------------------------------------------------- */

/* NULL while a page is still fetching the file. */
static SDL_RWops *open_file(Face face) {
    if (face < SDL_arraysize(embedded_font_bytes))
        return SDL_RWFromConstMem(embedded_font_bytes[face], (int)embedded_font_sizes[face]);
    size_t size = 0;
    const void *bytes = os_fetch(
        UNTRANSLATED(face == FACE_HANGUL ? "NotoSansKR-Bold.otf" : "NotoSans-Bold.ttf"), &size);
    return bytes ? SDL_RWFromConstMem(bytes, (int)size) : NULL;
}

static TTF_Font *open_face(Font *font, Face face) {
    SDL_RWops *bytes = font->faces[face] ? NULL : open_file(face);
    if (!bytes)
        return font->faces[face];
    const unsigned dpi = face == FACE_MAIN ? FULL_SIZE_DPI : NOTO_DPI;
    font->faces[face] = TTF_OpenFontDPIRW(bytes, 1, font->pixels, dpi, dpi);
    if (font->faces[face])
        TTF_SetFontHinting(font->faces[face], TTF_HINTING_LIGHT_SUBPIXEL);
    return font->faces[face];
}

bool font_open(Font *font, int pixels) {
    *font = (Font){.pixels = pixels};
    if (!open_face(font, FACE_MAIN)) {
        font_close(font);
        return false;
    }
    TTF_GlyphMetrics32(font->faces[FACE_MAIN], 'H', NULL, NULL, NULL, &font->cap_height, NULL);
    return true;
}

void font_close(Font *font) {
    for (int i = 0; i < FACE_COUNT; i++) {
        if (font->faces[i])
            TTF_CloseFont(font->faces[i]);
    }
    *font = (Font){0};
}

/* SDL_ttf has no call for this, but empties its cache whenever the hinting is set. */
void font_forget_glyphs(Font *font) {
    for (int i = 0; i < FACE_COUNT; i++) {
        if (font->faces[i])
            TTF_SetFontHinting(font->faces[i], TTF_HINTING_LIGHT_SUBPIXEL);
    }
}

/* Latin, Greek or Cyrillic, or their spaces and punctuation. */
static bool is_european(uint32_t code) {
    return code <= 0x52F || (code >= 0x1E00 && code <= 0x200A) ||
           (code >= 0x2010 && code <= 0x203A);
}

/* The face that draws `code`, or NULL for a box. A further face is opened, which on a page means a
   fetch, only for a letter of its own alphabets. */
static TTF_Font *face_for(Font *font, uint32_t code) {
    if (code >= ' ' && code <= '~')
        return font->faces[FACE_MAIN];
    if (text_is_control(code))
        return NULL;
    if (TTF_GlyphIsProvided32(font->faces[FACE_MAIN], code))
        return font->faces[FACE_MAIN];
    if (!letter_is_hangul(code) && !is_european(code))
        return NULL;
    TTF_Font *face = open_face(font, is_european(code) ? FACE_EUROPEAN : FACE_HANGUL);
    return face && TTF_GlyphIsProvided32(face, code) ? face : NULL;
}

bool font_has(Font *font, const char *text) {
    while (*text && face_for(font, letter_read(text).code))
        text += letter_read(text).size;
    return *text == '\0';
}

bool font_lacks(Font *font, const char *text) {
    for (; *text; text += letter_read(text).size) {
        const uint32_t code = letter_read(text).code;
        if (!letter_is_hangul(code) && !is_european(code) && !face_for(font, code))
            return true;
    }
    return false;
}

/* Runs ----------------------------------------------------------------------------------------- */

/* Letters in a row that one face draws, or one box. */
typedef struct {
    TTF_Font *face; /* NULL for a box */
    int count;      /* of characters */
    char text[LINE_LIMIT * UTF8_LONGEST + 1];
    const char *starts[LINE_LIMIT]; /* for each character, where its letter is in the line */
} Run;

/* What is left of a line. */
typedef struct {
    const char *text, *end;
    int room; /* for characters */
} Line;

/* Returns false at the end of the line. */
static bool take_run(Font *font, Line *line, Run *run) {
    char *out = run->text;
    run->count = 0;
    while (line->text < line->end && line->room > LETTER_ACCENT_LIMIT) {
        const Letter letter = letter_read(line->text);
        const uint32_t code = letter.code == '\t' || letter.code == 0x3000 ? ' ' : letter.code;
        TTF_Font *face = face_for(font, code);
        if (run->count > 0 && (!face || face != run->face))
            break;
        run->face = face;
        for (int i = -1; i < LETTER_ACCENT_LIMIT; i++) {
            const uint32_t part = i < 0 ? code : letter.accents[i];
            if (i < 0 || (part && face && TTF_GlyphIsProvided32(face, part))) {
                run->starts[run->count++] = line->text;
                out += utf8_encode(part, out);
                line->room--;
            }
        }
        line->text += letter.size;
    }
    *out = '\0';
    return run->count > 0;
}

static int box_width(const Font *font) {
    return font->cap_height + 1;
}

size_t font_fit(Font *font, const char *text, size_t length, int pixels) {
    Line line = {text, text + length, LINE_LIMIT};
    Run run;
    while (take_run(font, &line, &run)) {
        int width = box_width(font);
        int count = width <= pixels;
        if (run.face)
            TTF_MeasureUTF8(run.face, run.text, SDL_max(pixels, 1), &width, &count);
        /* A ligature counts as one, so a count that is a little short proves nothing. */
        if (run.face && count < run.count && count + LIGATURE_LIMIT >= run.count) {
            TTF_SizeUTF8(run.face, run.text, &width, NULL);
            count = width <= pixels ? run.count : count;
        }
        if (count < run.count)
            return (size_t)(run.starts[count] - text);
        pixels -= width;
    }
    return (size_t)(line.text - text);
}

/* Rendering ------------------------------------------------------------------------------------ */

static SDL_Surface *render_box(const Font *font) {
    SDL_Surface *box = raster_surface(box_width(font), SDL_max(font->cap_height, 1));
    if (!box)
        return NULL;
    const int line = SDL_max(font->pixels / 12, 1);
    const SDL_Rect outside = {line, 0, box->w - 2 * line, box->h};
    const SDL_Rect inside = {2 * line, line, outside.w - 2 * line, outside.h - 2 * line};
    SDL_FillRect(box, &outside, raster_pack(255, 255, 255, 255));
    SDL_FillRect(box, &inside, raster_pack(255, 255, 255, 0));
    return box;
}

static SDL_Surface *render_run(const Font *font, const Run *run, int *baseline) {
    *baseline = run->face ? TTF_FontAscent(run->face) : font->cap_height;
    if (!run->face)
        return render_box(font);
    /* SDL_ttf moves the text down to make room for what rises above the ascent. */
    for (const char *at = run->text; *at;) {
        uint32_t code = 0;
        int top = 0;
        at += utf8_decode(at, UTF8_LONGEST, &code);
        TTF_GlyphMetrics32(run->face, code, NULL, NULL, NULL, &top, NULL);
        *baseline = SDL_max(*baseline, top);
    }
    return TTF_RenderUTF8_Blended(run->face, run->text, (SDL_Color){255, 255, 255, 255});
}

typedef struct {
    SDL_Surface *surface;
    int baseline;
} Piece;

/* Returns the pieces side by side on one baseline, and frees them. */
static Piece join_pieces(Piece *pieces, int count) {
    int width = 0;
    int above = 0;
    int below = 0;
    for (int i = 0; i < count; i++) {
        width += pieces[i].surface->w;
        above = SDL_max(above, pieces[i].baseline);
        below = SDL_max(below, pieces[i].surface->h - pieces[i].baseline);
    }
    SDL_Surface *whole = count > 0 ? raster_surface(width, above + below) : NULL;
    if (whole) /* white where it is clear too, as SDL_ttf's are, or a halo would be grey */
        SDL_FillRect(whole, NULL, raster_pack(255, 255, 255, 0));
    for (int i = 0, x = 0; i < count; i++) {
        SDL_Rect place = {x, above - pieces[i].baseline, 0, 0};
        x += pieces[i].surface->w;
        SDL_SetSurfaceBlendMode(pieces[i].surface, SDL_BLENDMODE_NONE);
        if (whole)
            SDL_BlitSurface(pieces[i].surface, NULL, whole, &place);
        SDL_FreeSurface(pieces[i].surface);
    }
    return (Piece){whole, above};
}

SDL_Surface *font_render(Font *font, const char *text, int *baseline) {
    Line line = {text, text + strlen(text), LINE_LIMIT};
    Piece pieces[LINE_LIMIT];
    Run run;
    int count = 0;
    while (take_run(font, &line, &run)) {
        pieces[count].surface = render_run(font, &run, &pieces[count].baseline);
        count += pieces[count].surface != NULL;
    }
    const Piece whole = count == 1 ? pieces[0] : join_pieces(pieces, count);
    *baseline = whole.baseline;
    return whole.surface;
}

/* Draws UTF-8 text on a canvas. Each string is rendered at the output's resolution, and cached as a
   sprite. */
#ifndef PONG_VIEW_DRAW_TEXT_H
#define PONG_VIEW_DRAW_TEXT_H

#include "base/translation.h"
#include "base/words.h"
#include "view/draw/canvas.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;

typedef struct {
    double size; /* in the view's units */
    Color color;
    Align align;
    double glow; /* how far a halo reaches, or 0 */
} TextStyle;

/* The x at which something `width` wide starts, when it is aligned on `x`. */
double text_left_edge(double x, double width, Align align);

/* Draws one line. `at.x` is its left end, middle or right end, by `style.align`. `at.y` is half-way
   up the capital letters. */
void text_draw(Canvas *canvas, const char *text, Vec2 at, TextStyle style);

double text_width(Canvas *canvas, const char *text, double size);

/* Draws with `spacing` between letters, and every digit equally wide. A number that keeps
   changing then does not jitter, and reuses the sprites of its digits. */
void text_draw_spaced(Canvas *canvas, const char *text, Vec2 at, TextStyle style, double spacing);
double text_spaced_width(Canvas *canvas, const char *text, double size, double spacing);

/* Draws lines no wider than `width`, downwards from `at`, and returns how many. With a transparent
   colour it only counts them. */
int text_draw_wrapped(Canvas *canvas, const char *text, Vec2 at, TextStyle style, double width);

/* Large text: the score, the countdown and the game's name. The arcade theme builds it from blocks,
   if it has only digits and the letters of PONG. */
void text_draw_headline(Canvas *canvas, const char *text, Vec2 at, TextStyle style);
void text_draw_headline_number(Canvas *canvas, int number, Vec2 at, TextStyle style);

/* Do the fonts have every letter of `text`? Each other letter is drawn as a box. */
bool text_can_draw(Canvas *canvas, const char *text);

/* Does a letter of `text` stay a box once a page has fetched every font, as an emoji does? */
bool text_lacks_font(Canvas *canvas, const char *text);

/* How many bytes of `text`, in whole letters, fit into `width`. */
size_t text_fit(Canvas *canvas, const char *text, double size, double width);

/* Formats a number that may be large, as 1380 or 2.5e6. Returns `out`. */
static inline const char *text_number(double number, char out[NUMBER_SIZE]) {
    if (number < 999999.5) {
        (void)snprintf(out, NUMBER_SIZE, "%.0f", number);
    } else {
        const int exponent = (int)log10(number * 1.0005);
        (void)snprintf(out, NUMBER_SIZE, "%.3ge%d", number / pow(10, exponent), exponent);
    }
    return out;
}

/* The same for a player, who may not know exponents: 1380 or 2.5 million. */
static inline const char *text_amount(double number, char out[NUMBER_SIZE]) {
    if (number < 999999.5)
        return text_number(number, out);
    const double step = pow(10, floor(log10(number)) - 2);
    number = round(number / step) * step; /* to three figures */
    /* TRANSLATORS: 3, or 4 if your language counts in ten thousands. With 4, translate "million"
       by your word for 10,000, and "billion" by your word for 100,000,000. */
    const bool by_fours = *tr_in("digits in a group", "3") == '4';
    const double small = by_fours ? 1e4 : 1e6;
    const double large = by_fours ? 1e8 : 1e9;
    const Phrase words = number < large ? tr_format("%g million", number / small)
                                        : tr_format("%g billion", number / large);
    SDL_utf8strlcpy(out, words.text, NUMBER_SIZE);
    return out;
}

#define TEXT_LINE_HEIGHT 1.3 /* times the size */

/* Goes between the parts of a line. */
#define TEXT_DOT "  \xC2\xB7  "

#define TEXT_ELLIPSIS "\xE2\x80\xA6"

#endif

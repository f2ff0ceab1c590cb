/* The game's lettering at one size. It is League Spartan, with Noto Sans for the rest of Latin and
   for Greek and Cyrillic, and Noto Sans KR for Hangul. Any other letter (see base/letters.h) is
   drawn as one box. A face is opened when a text first needs it. A page must fetch it then,
   and draws boxes until it has come. */
#ifndef PONG_VIEW_DRAW_FONT_H
#define PONG_VIEW_DRAW_FONT_H

#include <SDL_ttf.h>
#include <stdbool.h>

typedef enum { FACE_MAIN, FACE_EUROPEAN, FACE_HANGUL, FACE_COUNT } Face;

/* All zeros is a closed font. */
typedef struct {
    TTF_Font *faces[FACE_COUNT];
    int pixels;
    int cap_height;
} Font;

/* Leaves the font closed if it fails. */
bool font_open(Font *font, int pixels);
void font_close(Font *font);

/* A font keeps every glyph that it has rendered, which at a large size takes much memory. */
void font_forget_glyphs(Font *font);

/* Is no letter of `text` a box? */
bool font_has(Font *font, const char *text);

/* Is a letter of `text` outside the alphabets of every face, fetched or not? */
bool font_lacks(Font *font, const char *text);

/* Renders one line in white, or the start of a very long one, and sets `*baseline` to the number of
   rows above its baseline. Returns NULL on failure. */
SDL_Surface *font_render(Font *font, const char *text, int *baseline);

/* How many of the first `length` bytes of `text`, in whole letters, fit into `pixels`. */
size_t font_fit(Font *font, const char *text, size_t length, int pixels);

#endif

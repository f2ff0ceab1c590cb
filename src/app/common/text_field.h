/* A line of text that is being edited, with a caret and a selection. The text is always whole UTF-8
   characters, none of them a control character or a mark of text direction. */
#ifndef PONG_APP_COMMON_TEXT_FIELD_H
#define PONG_APP_COMMON_TEXT_FIELD_H

#include "app/common/screen.h"
#include "base/text.h"
#include "view/ui/rect.h"

/* Set `limit`, and leave the rest zero. Places are offsets in bytes, between letters. */
typedef struct {
    size_t limit; /* in bytes, under TYPING_SIZE */
    char text[TYPING_SIZE];
    size_t caret;
    size_t anchor;                 /* the selection's other end; the caret if nothing is selected */
    size_t first_shown;            /* a text that is too long for its box is drawn from here */
    char composition[TYPING_SIZE]; /* what an input method has yet to type, shown at the caret */
    char held_back[UTF8_LONGEST];  /* typed, but due after the composition; see text_field_type */
} TextField;

static inline size_t text_field_selection_start(const TextField *field) {
    return SDL_min(field->caret, field->anchor);
}

static inline size_t text_field_selection_end(const TextField *field) {
    return SDL_max(field->caret, field->anchor);
}

/* Replaces the selection with as much of `text` as fits, less its control characters and any bytes
   that are not UTF-8. If that leaves nothing, the selection stays. */
void text_field_insert(TextField *field, const char *text);

/* Inserts typed text, which ends the composition. On Linux, the space or sign that ends a Hangul
   syllable comes before the syllable does, so it is kept until then. */
void text_field_type(TextField *field, const char *text);

/* Replaces the text and the selection with those of another editor. If that text is too long, it
   loses what was last typed, which is just before `end`. */
void text_field_set(TextField *field, const char *text, size_t start, size_t end);

/* Erases the selection, or else the letter before (-1) or after (1) the caret. */
void text_field_erase(TextField *field, int direction);

/* The field as it will be once its composition has been typed. */
TextField text_field_composed(const TextField *field);

void text_field_select_all(TextField *field);

/* These move the caret. With `selects`, the anchor stays behind. */
void text_field_move_to(TextField *field, size_t place, bool selects);
void text_field_step(TextField *field, int direction, bool selects);

/* Handles an editing key: Left, Right, Home, End, Backspace, Delete, or Ctrl with A, C or X.
   Returns false for any other. */
bool text_field_key(TextField *field, Command command);

/* Draws the field in `box`, scrolled to show the caret, and tells an input method where it is. */
void text_field_draw(TextField *field, Canvas *canvas, Rect box);

/* The place that is nearest to `x`, as the field was last drawn. Left of the box, it is one
   letter further back, so that a drag scrolls. */
size_t text_field_place_at(const TextField *field, Canvas *canvas, Rect box, double x);

#endif

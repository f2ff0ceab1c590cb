/* A screen that has something to say: a heading, perhaps a link in large type, a few paragraphs and
   a row of buttons, in the middle of a window of any shape. In window units. */
#ifndef PONG_VIEW_UI_MESSAGE_PAGE_H
#define PONG_VIEW_UI_MESSAGE_PAGE_H

#include "view/draw/canvas.h"
#include "view/ui/rect.h"

enum { PARAGRAPH_LIMIT = 5 };

typedef enum { TONE_PLAIN, TONE_QUIET, TONE_ALERT } Tone;

/* It borrows its texts. */
typedef struct {
    const char *heading;
    const char *link; /* may be NULL */
    int count;
    const char *paragraphs[PARAGRAPH_LIMIT];
    Tone tones[PARAGRAPH_LIMIT];
    int buttons;
} MessagePage;

/* A NULL text adds nothing. */
void message_page_add(MessagePage *page, Tone tone, const char *text);

Rect message_page_button(Canvas *canvas, const MessagePage *page, int index);

/* All but the buttons. Paragraphs for which there is no room are left out, from the last. */
void message_page_draw(Canvas *canvas, const MessagePage *page);

#endif

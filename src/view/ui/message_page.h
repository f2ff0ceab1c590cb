/* Lays out and draws a page with a heading, an optional link in large type and as a QR code, a few
   paragraphs and a row of buttons, centred in a window of any shape. The canvas must be in window
   units. */
#ifndef PONG_VIEW_UI_MESSAGE_PAGE_H
#define PONG_VIEW_UI_MESSAGE_PAGE_H

#include "view/draw/canvas.h"
#include "view/ui/rect.h"

enum { PARAGRAPH_LIMIT = 5 };

typedef enum { TONE_PLAIN, TONE_QUIET, TONE_ALERT } Tone;

/* The strings are borrowed. */
typedef struct {
    const char *heading;
    const char *link; /* may be NULL */
    bool has_qr_code; /* the link is also shown as one, if this build can */
    int count;
    const char *paragraphs[PARAGRAPH_LIMIT];
    Tone tones[PARAGRAPH_LIMIT];
    int buttons; /* how many; at least 1 */
} MessagePage;

/* Adds a paragraph, unless `text` is NULL. */
void message_page_add(MessagePage *page, Tone tone, const char *text);

/* Where the caller should put a button. */
Rect message_page_button(Canvas *canvas, const MessagePage *page, int index);

/* Draws everything but the buttons. It stops at the first paragraph that does not fit. */
void message_page_draw(Canvas *canvas, const MessagePage *page);

#endif

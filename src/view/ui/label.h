/* Text that is fitted into a rectangle. The canvas must be in window units. */
#ifndef PONG_VIEW_UI_LABEL_H
#define PONG_VIEW_UI_LABEL_H

#include "view/draw/text.h"
#include "view/ui/rect.h"

/* Draws one line, centred vertically in `place`. Text that is too wide is drawn smaller, and if it
   is still too wide, ends in an ellipsis. */
void label_draw(Canvas *canvas, const char *text, Rect place, TextStyle style);

/* The largest size, from `size` down to SMALL_TEXT, at which one line fits in `width`. */
double label_size_for_width(Canvas *canvas, const char *text, double size, double width);

/* Draws wrapped text from the top of `place`. label_height returns the height that it needs. */
void label_draw_lines(Canvas *canvas, const char *text, Rect place, TextStyle style);
double label_height(Canvas *canvas, const char *text, double size, double width);

/* The largest size, from `size` down to SMALL_TEXT, at which wrapped text fits in `room`. */
double label_size_to_fit(Canvas *canvas, const char *text, double size, Vec2 room);

/* Draws wrapped text that may be a user's, smaller or cut short if it must be, and cuts its space
   off the top of `room`. */
void label_draw_paragraph(Canvas *canvas, const char *text, Rect *room, TextStyle style);

/* A card is text on a bordered panel. label_card_size returns the size that the card needs, at most
   `width` wide. */
Vec2 label_card_size(Canvas *canvas, const char *text, double size, double width);
void label_draw_card(Canvas *canvas, const char *text, Rect place, double size, Color rim);

#endif

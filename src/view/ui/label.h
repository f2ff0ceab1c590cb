/* Text that keeps to a rectangle, in window units. */
#ifndef PONG_VIEW_UI_LABEL_H
#define PONG_VIEW_UI_LABEL_H

#include "view/draw/text.h"
#include "view/ui/rect.h"

/* One line, half-way down `place`. If it is too long it is made small, and then cut short. */
void label_draw(Canvas *canvas, const char *text, Rect place, TextStyle style);

/* As many lines as it takes, from the top of `place`; and the height that they take. */
void label_draw_lines(Canvas *canvas, const char *text, Rect place, TextStyle style);
double label_height(Canvas *canvas, const char *text, double size, double width);

/* The size of the card that label_draw_card puts round a text, when it may be `width` wide. */
Vec2 label_card_size(Canvas *canvas, const char *text, double size, double width);
void label_draw_card(Canvas *canvas, const char *text, Rect place, double size, Color rim);

#endif

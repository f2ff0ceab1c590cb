/* Draws a thing as a card: its picture, over its name and a line of details.

   A picture is painted once, in memory, and is then one of the canvas's sprites. So a list that
   scrolls only copies pixels, and the sprite cache bounds the memory. */
#ifndef PONG_APP_THINGS_THING_CARD_H
#define PONG_APP_THINGS_THING_CARD_H

#include "app/things/things.h"
#include "view/ui/rect.h"

/* All zeros is ready for use. */
typedef struct {
    struct PictureWork *work; /* owned */
    FrameBudget budget;
    bool is_behind; /* a picture has had to wait for the next frame */
} CardPainter;

/* Limits the time that this frame's pictures may take. Without it there is no limit. */
void cards_begin(CardPainter *painter, const Context *context);
void cards_free(CardPainter *painter);

double card_height_for(double width);

/* Draws the inside of a WIDGET_TILE, clipped to the canvas's view. With `offers_undo`, the card
   says that it has just been deleted. */
void card_draw(CardPainter *painter, Canvas *canvas, const Thing *thing, Rect place,
               bool offers_undo);

/* What a card says beside its name. */
TextBuffer card_details(Canvas *canvas, const Thing *thing);

#endif

/* The colours that people can play in, and which of them two sides wear when they meet. */
#ifndef PONG_VIEW_DRAW_KITS_H
#define PONG_VIEW_DRAW_KITS_H

#include "game/person.h"
#include "view/draw/canvas.h"

/* The theme's text colour for KIT_NONE. In the arcade theme, every kit is white. */
Color kit_color(const Theme *theme, Kit kit);

/* Its name, for players to read. */
const char *kit_label(Kit kit);

/* What each side wears, which is never KIT_NONE. A team wears the colour of its first player who
   has one. If the two sides would be hard to tell apart, with any kind of colour blindness, one
   that had no wish changes, or else the right one. */
void kits_of_sides(const Person people[PLAYER_LIMIT], Kit worn[SIDES]);

/* Gives the canvas's theme those colours for its sides, until the next call or the next frame. */
void kits_wear(Canvas *canvas, const Person people[PLAYER_LIMIT]);

#endif

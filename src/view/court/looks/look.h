/* An arena's palette and backdrop. Each is one file, and one row in table.c.

   The ball and the players have the theme's colours in every look, so a backdrop stays dark enough
   for them, and has nothing in it that could be taken for a ball or a solid. */
#ifndef PONG_VIEW_COURT_LOOKS_LOOK_H
#define PONG_VIEW_COURT_LOOKS_LOOK_H

#include "view/draw/brush.h"

typedef struct ArenaLook ArenaLook;
struct ArenaLook {
    Color floor; /* the backdrop's colour, by and large */
    Color line;  /* markings, which stop nothing */
    Color wall, obstacle, zone;
    Color ground, earth; /* the line that runners stand on, and what is under it */
    void (*paint)(const PaintTarget *sheet, const ArenaLook *look); /* covers the whole sheet */
};

#endif

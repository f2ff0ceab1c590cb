/* Every look. */
#ifndef PONG_VIEW_COURT_LOOKS_H
#define PONG_VIEW_COURT_LOOKS_H

#include "game/court.h"
#include "view/draw/brush.h"

/* An arena's palette and backdrop. Each is one file, and one row in table.c.

   The ball and the players have the theme's colours in every look, so a backdrop stays dark enough
   for them, and has nothing in it that could be taken for a ball or a solid. */

typedef struct ArenaLook ArenaLook;
struct ArenaLook {
    Color floor; /* the backdrop's colour, by and large */
    Color line;  /* markings, which stop nothing */
    Color wall, obstacle, zone;
    Color ground, earth; /* the line that runners stand on, and what is under it */
    void (*paint)(const PaintTarget *sheet, const ArenaLook *look); /* covers the whole sheet */
};

/* What the looks with a sky have in common. */

/* A range of hills. */
typedef struct {
    double level, rise; /* its mean y, and how far it goes above and below that */
    double breadth;     /* about a sixth of the way from one top to the next */
    double phase;
    Color crest, foot;
} Ridge;

/* The arcade theme has one look for all. */
const ArenaLook *look_at(const Theme *theme, LookId id);

#endif

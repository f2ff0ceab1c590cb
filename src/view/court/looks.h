/* The looks that an arena can have: each is a palette and a painted backdrop.

   The ball and the players have the theme's colours in every look. So a backdrop must be dark
   enough for them to stand out, and have nothing that could be mistaken for a ball or a solid
   piece. */
#ifndef PONG_VIEW_COURT_LOOKS_H
#define PONG_VIEW_COURT_LOOKS_H

#include "game/court.h"
#include "view/draw/brush.h"

typedef struct ArenaLook ArenaLook;
struct ArenaLook {
    Color floor; /* the backdrop's overall colour */
    Color line;  /* markings that are only decoration */
    Color wall, obstacle, zone;
    Color ground, earth; /* the line that runners stand on, and the fill below it */
    void (*paint)(const PaintTarget *target, const ArenaLook *look); /* fills the whole target */
};

/* With a plain theme, every id gives the same look, on black. */
const ArenaLook *look_at(const Theme *theme, LookId id);

#endif

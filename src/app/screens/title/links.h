/* The title's lesser buttons, and the screen that lists those for which the title has no room. */
#ifndef PONG_APP_SCREENS_TITLE_LINKS_H
#define PONG_APP_SCREENS_TITLE_LINKS_H

#include "app/screens/screen.h"
#include "app/screens/title/arena_picker.h"

typedef struct {
    Navigation *navigation; /* its subject is the first link that the title left out */
    const ArenaPicker *picker;
    bool *quit;            /* set to leave the game; NULL where there is nothing to quit to */
    const PlayerKind *who; /* the players that the title shows, one for each side */
} LinksScreen;

extern const Screen LINKS_SCREEN;

/* How many there are, and the fewest cells that will do: for Settings, "More" and Quit. */
int links_count(const LinksScreen *links);
int links_least_cells(const LinksScreen *links);

/* The item for the cell `index` of `cells`, of which one says "More" if the links do not all fit.
   Its `choose_id` is left to the caller, to pass the id on to links_follow. */
MenuItem links_item(const LinksScreen *links, int index, int cells);
void links_follow(LinksScreen *links, int id);

#endif

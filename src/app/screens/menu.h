/* The one menu widget. A Menu lasts for one command or one drawing, and borrows its items' texts,
   except for their values. */
#ifndef PONG_APP_SCREENS_MENU_H
#define PONG_APP_SCREENS_MENU_H

#include "app/input/command.h"
#include "app/screens/navigation.h"
#include "app/user_options.h"
#include "view/ui/panel.h"

#define MENU_FADE_SECONDS 0.16 /* in which one appears */

/* The callbacks are optional, and are given the screen's own struct. */
typedef struct {
    const char *label;
    const char *value;          /* may be NULL */
    const char *help;           /* likewise */
    int option;                 /* the OptionId that it shows, if any */
    bool is_default;            /* selected as the screen opens, in place of the first */
    bool on_escape;             /* Esc selects it */
    void (*choose)(void *self); /* without either of these two, choosing adjusts by 1 */
    void (*choose_option)(void *self, int option);
    void (*adjust)(void *self, int step);
    UserOptions *stepped; /* where adjusting first steps `option`; menu_add_option sets it */
} Item;

typedef struct {
    void *screen;
    Panel panel;
    Item items[ROW_LIMIT];
} Menu;

void menu_add(Menu *menu, Item item);

/* Adds an item that shows and steps its `option`: a switch, a choice or a number. */
void menu_add_option(Menu *menu, UserOptions *options, Item item);

/* Moves the selection, or acts on an item. The menu must be the top screen's, and not empty. */
void menu_command(const Menu *menu, Navigation *navigation, Sound *sound, Command command);

/* Darkens the court for a menu, and fades in whatever is drawn next. */
void menu_veil(Canvas *canvas, const Navigation *navigation, double opacity);

#endif

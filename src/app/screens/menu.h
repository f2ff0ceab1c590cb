/* The one menu widget. A screen lists its items afresh whenever they are needed. */
#ifndef PONG_APP_SCREENS_MENU_H
#define PONG_APP_SCREENS_MENU_H

#include "app/input/command.h"
#include "view/ui/panel.h"

typedef struct App App;

typedef struct {
    const char *label;
    const char *value; /* copied; may be NULL */
    const char *help;
    void (*choose)(App *app);                       /* without it, choosing adjusts by 1 */
    void (*adjust)(App *app, int option, int step); /* may be NULL */
    int option;                                     /* the OptionId that it shows, if any */
} Item;

typedef struct {
    Panel panel;
    Item items[ROW_LIMIT];
} Menu;

void menu_add(Menu *menu, Item item);

/* Moves the selection in `*selected`, or acts on an item. */
void menu_command(const Menu *menu, App *app, int *selected, Command command);

#endif

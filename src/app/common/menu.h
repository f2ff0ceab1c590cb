/* Where the keys take a menu's focus. */
#ifndef PONG_APP_COMMON_MENU_H
#define PONG_APP_COMMON_MENU_H

#include "app/common/screen.h"
#include "app/common/user_options.h"
#include "app/input/command.h"
#include "view/ui/widget.h"

/* A screen's buttons, steppers and tiles, with their places. A Menu lasts for one command or one
   drawing, and borrows its items' texts, except for their values. */

enum { ITEM_LIMIT = 64 };

/* Choosing an item calls its callback, if it has one, and then returns its `action`. The callbacks
   get the screen's own struct. */
typedef struct {
    const char *label;  /* it is also the item's name, where it is not drawn */
    const char *value;  /* may be NULL, */
    const char *detail; /* and so may this, */
    const char *help;   /* and this, which shows while it has the focus */
    WidgetKind kind;
    Accent accent;
    bool chosen;
    Icon icon;
    ActionType action;
    int id; /* for the callbacks, and the action's `value`; for menu_add_option, the OptionId */
    bool is_default;            /* it has the focus as the screen opens, in place of the first */
    bool on_escape;             /* Esc gives it the focus */
    bool pointer_only;          /* keys have another way to do this; list such items last */
    bool turns_page;            /* menu_add_header sets it */
    void (*choose)(void *self); /* an item has at most one of these five */
    void (*choose_id)(void *self, int id);
    Action (*decide)(void *self, int id); /* returns an action in place of `action` */
    void (*adjust)(void *self, int step); /* choosing adjusts by 1 */
    void (*adjust_id)(void *self, int id, int step);
    void *owner;          /* if set, they are given this in place of the screen's struct */
    UserOptions *stepped; /* where adjusting first steps the option; menu_add_option sets it */
} MenuItem;

struct Menu {
    void *screen;
    Canvas *canvas;    /* for the window's size, and to measure text */
    OpenScreen *state; /* its focus and page */
    int count;
    MenuItem items[ITEM_LIMIT];
    Widget widgets[ITEM_LIMIT];
    int pages[ITEM_LIMIT]; /* on which each is, or -1 for all */
    int page_count;
    bool enter_chooses_default;     /* while a value has the focus; otherwise Enter steps that */
    bool hides_focus;               /* the screen is using the arrows for something else */
    const char *heading;            /* may be NULL */
    Rect heading_place, help_place; /* may be empty */
};

/* Keys go through the items in the order in which they are added. */
void menu_add(Menu *menu, Rect place, MenuItem item);

/* Adds an item that shows and steps an option: a switch, a choice or a number. If the item has a
   `value`, that goes before the option's own. */
void menu_add_option(Menu *menu, Rect place, UserOptions *options, MenuItem item);

/* The row above a list: Back, the heading, and a pager if `page_count` is over 1. */
void menu_add_header(Menu *menu, Rect place, const char *heading);

/* A question at the top of `place`, and its two answers at the bottom. */
void menu_add_question(Menu *menu, Rect place, const char *question, MenuItem safe, MenuItem other);

/* For a screen that is a list. Add its items with MENU_FLOW for a place, and then call this. It
   lays them out in columns under a heading, on as many pages as it takes, and adds Back. */
#define MENU_FLOW ((Rect){{0, 0}, {0, 0}})
void menu_flow(Menu *menu, const char *heading);

static inline bool menu_shows(const Menu *menu, int index) {
    return menu->pages[index] < 0 || menu->pages[index] == menu->state->page;
}

/* Moves the focus, or chooses or adjusts an item. ACTION_NONE if the command changes nothing. */
Action menu_command(const Menu *menu, Sound *sound, Command command);

void menu_draw(const Menu *menu, bool with_focus);

#endif

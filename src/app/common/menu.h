/* A screen's menu: its buttons, steppers and tiles, where they are, and how keys and pointers work
   them. A screen's `list` hook builds a new Menu for each command and each drawing, so a Menu keeps
   no state. It borrows its items' texts, except for `value`, which it copies. */
#ifndef PONG_APP_COMMON_MENU_H
#define PONG_APP_COMMON_MENU_H

#include "app/common/screen.h"
#include "view/ui/widget.h"

enum { ITEM_LIMIT = 64, ANSWER_LIMIT = 3, KEPT_SIZE = 4096 };

/* Choosing an item calls its callback, if it has one, and then returns its `action`. The callbacks
   get the screen's own struct. */
typedef struct {
    const char *label;  /* also names an item that draws no label */
    const char *value;  /* optional: the current value */
    const char *detail; /* optional: a second, smaller line */
    const char *help;   /* optional: shown while the item has the focus */
    WidgetKind kind;
    const char *spoken; /* optional: its name for a screen reader, if the label would puzzle */
    Accent accent;
    bool chosen;
    Kit kit; /* optional, for a button: it has that colour, and shows a paddle of it */
    Icon icon;
    ActionType action;
    int id; /* for the callbacks, and the action's `value`; for menu_add_option, the OptionId */
    bool is_default;       /* gets the focus when the screen opens */
    bool on_escape;        /* Esc gives it the focus */
    bool pointer_only;     /* keys skip this item; add such items last */
    bool value_says_label; /* set by menu_add_option, where it does so in other words */
    bool turns_page;       /* set by menu_add_header */

    /* An item has at most one of these five callbacks. */
    void (*choose)(void *self);
    void (*choose_id)(void *self, int id);
    Action (*decide)(void *self, int id); /* returns an action in place of `action` */
    void (*adjust)(void *self, int step); /* choosing adjusts by 1 */
    void (*adjust_id)(void *self, int id, int step);
    void *owner;          /* if set, the callbacks get this as `self` */
    UserOptions *stepped; /* set by menu_add_option; adjusting first steps option `id` here */
} MenuItem;

/* Where a Column puts the screen's texts among its items. */
typedef enum { TEXTS_FIRST, TEXTS_UNDER_FOCUS, TEXTS_LAST } TextsPlace;

struct Menu {
    void *screen;
    Canvas *canvas;    /* for the window's size, and to measure text */
    OpenScreen *state; /* holds the focus and the page */
    int count;
    MenuItem items[ITEM_LIMIT];
    Widget widgets[ITEM_LIMIT];
    int pages[ITEM_LIMIT]; /* each item's page, or -1 for every page */
    int page_count;
    bool enter_chooses_default; /* Enter on a stepper chooses the default item, and does not step */
    bool keeps_column;          /* Up and Down go to the nearest item of a row, not its first */
    bool hides_focus;           /* the screen is using the arrows for something else */
    TextsPlace texts_go;        /* this and `pane` are only for large text: see column.h */
    Rect pane;
    const char *heading;            /* may be NULL */
    Rect heading_place, help_place; /* may be empty */
    char question[NOTICE_SIZE];     /* this and the rest are set by menu_ask */
    Rect card, question_place;
    char kept[KEPT_SIZE]; /* see menu_keep */
    size_t kept_size;
};

/* Keys go through the items in the order in which they are added. */
void menu_add(Menu *menu, Rect place, MenuItem item);

/* A copy of `text` that lasts as long as the menu, for a label that had to be formatted. */
const char *menu_keep(Menu *menu, const char *text);

/* Adds an item that shows and steps an option: a switch, a choice or a number. A WIDGET_STEPPER
   draws no label, so it shows "To 11", or "Speed 800" where that fits. */
void menu_add_option(Menu *menu, Rect place, UserOptions *options, MenuItem item);

/* The least width of such a stepper, with those words. */
double menu_option_width(Canvas *canvas, const UserOptions *options, int id);

/* The row above a list: Back, the heading, and a pager if `page_count` is over 1. */
void menu_add_header(Menu *menu, Rect place, const char *heading);

typedef struct {
    const char *heading;
    const char *text;               /* optional, and copied */
    MenuItem answers[ANSWER_LIMIT]; /* the safest first; any with no label is left out */
} Question;

/* Makes the whole menu a question, on a card in the middle of the window. */
void menu_ask(Menu *menu, Question question);

/* An item's `choose`, for a screen that lists a question in place of its usual items while its
   `is_asking` is set. The focus goes to the safe answer, and afterwards back. */
void menu_toggle_question(void *self);

/* For a screen that is a plain list. Add the items with MENU_FLOW as their place, and then call
   menu_flow. It lays them out in columns under a heading, on as many pages as they need, and adds
   Back. */
#define MENU_FLOW ((Rect){{0, 0}, {0, 0}})
void menu_flow(Menu *menu, const char *heading);

static inline bool menu_shows(const Menu *menu, int index) {
    return menu->pages[index] < 0 || menu->pages[index] == menu->state->page;
}

/* The item that is shown at `point`, or -1. */
int menu_item_at(const Menu *menu, Vec2 point);

/* Moves the focus, or chooses or adjusts an item. ACTION_NONE if the command changes nothing. */
Action menu_command(const Menu *menu, Sound *sound, Command command);

/* Gives an item the focus, and chooses it; or if `step` is -1 or 1, adjusts it. */
Action menu_press(const Menu *menu, Sound *sound, int index, int step);

void menu_draw(const Menu *menu, bool with_focus);

#endif

/* Which screens are open. Screens go to each other by id, and so need not know each other. */
#ifndef PONG_APP_SCREENS_NAVIGATION_H
#define PONG_APP_SCREENS_NAVIGATION_H

#include <stdbool.h>

typedef enum {
    SCREEN_TITLE,
    SCREEN_LINKS,
    SCREEN_TOUR,
    SCREEN_INVITE,
    SCREEN_LOBBY,
    SCREEN_BRIEFING,
    SCREEN_PLAY,
    SCREEN_PAUSE,
    SCREEN_CONFIRM,
    SCREEN_REPLAY,
    SCREEN_RESULT,
    SCREEN_WATCH,
    SCREEN_MATCHES,
    SCREEN_DELETE,
    SCREEN_SETTINGS,
    SCREEN_KEYS,
    SCREEN_TYPING,
    SCREEN_WORKSHOP,
    SCREEN_WORKSHOP_FILE,
    SCREEN_WORKSHOP_OPEN,
    SCREEN_WORKSHOP_FAIR,
    SCREEN_WORKSHOP_QUESTION,
    SCREEN_COUNT
} ScreenId;

enum { SCREEN_DEPTH = 6 };

typedef struct {
    ScreenId id;
    int subject; /* what it was opened for, in its own terms */
    int focus,
        page; /* of its menu. Enter acts on the focus, which the mouse moves only by a click */
    bool is_hovering; /* the mouse has moved onto an item since any key was pressed, */
    int hovered;      /* and this is it */
} OpenScreen;

typedef struct {
    OpenScreen open[SCREEN_DEPTH]; /* each opened from the one before */
    int depth;

    /* Of the top screen. */
    double age;        /* seconds since it opened, or was come back to */
    bool just_changed; /* the gate has yet to hear of it */
    bool just_opened;  /* its `enter` has yet to be called */
} Navigation;

/* Replaces all open screens by one; opens one on top; and closes the top one. */
void navigation_show(Navigation *navigation, ScreenId id);
void navigation_open(Navigation *navigation, ScreenId id);
void navigation_close(Navigation *navigation);

/* The screen that has the input, and the one that the others were opened from. */
ScreenId navigation_top(const Navigation *navigation);
ScreenId navigation_base(const Navigation *navigation);

bool navigation_holds(const Navigation *navigation, ScreenId id);

OpenScreen *navigation_open_top(Navigation *navigation);

/* The item to explain or preview: the one under the mouse, or else the one with the focus. */
static inline int open_screen_item_of_interest(const OpenScreen *screen) {
    return screen->is_hovering ? screen->hovered : screen->focus;
}

#endif

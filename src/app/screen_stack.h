/* The screens that are open, each over the one that it was opened from. The stack hands input,
   time and the canvas to the top one, and returns the Action that it asks for. Only the navigator
   changes the stack. */
#ifndef PONG_APP_SCREEN_STACK_H
#define PONG_APP_SCREEN_STACK_H

#include "app/common/column_screen.h"

enum { SCREEN_DEPTH = SCREEN_COUNT }; /* no way through the menus comes round in a circle */

/* A ScreenStack must not be moved, as the Context points into it. */
typedef struct {
    Context *context;
    void *states[SCREEN_COUNT]; /* each screen's `self` */
    void *memory;               /* holds them all */
    ColumnScreen *large;        /* the top screen with large text; also in `memory` */
    OpenScreen open[SCREEN_DEPTH];
    int depth;
    bool has_changed; /* since stack_finish_changes */
    bool was_playing; /* the top screen had no menu at the last stack_finish_changes */
} ScreenStack;

/* `stack` must be all zeros. False if memory runs out. Call stack_deinit either way. */
bool stack_init(ScreenStack *stack, Context *context);
void stack_deinit(ScreenStack *stack);

/* Opens a screen on top of the others. */
void stack_open(ScreenStack *stack, ScreenId id, Action opened_by);

/* Closes every screen, and opens this one alone. */
void stack_show(ScreenStack *stack, ScreenId id);

/* Closes every screen, and opens this one with the title under it. */
void stack_show_over_title(ScreenStack *stack, ScreenId id, Action opened_by);

/* Closes the top screen, which must not be the only one. */
void stack_close(ScreenStack *stack);

/* Call this after any series of the four calls above. It tells the gate and SDL's text input about
   the new top screen, and calls its `enter`. `by_itself` is false if a press caused the changes. */
void stack_finish_changes(ScreenStack *stack, bool by_itself);

ScreenId stack_top(const ScreenStack *stack);
bool stack_holds(const ScreenStack *stack, ScreenId id);

/* The rest are about the top screen. */
bool stack_has_menu(const ScreenStack *stack);
bool stack_has_shortcuts(const ScreenStack *stack);
bool stack_wants_every_key(const ScreenStack *stack);
void stack_list(const ScreenStack *stack, Menu *menu);

/* The column that it is shown as, valid until the next call of any of these; or NULL if it is shown
   in its own layout. */
const Column *stack_column(const ScreenStack *stack);

/* As stack_list, with each item where it is shown. */
void stack_list_shown(const ScreenStack *stack, Menu *menu);

Action stack_command(ScreenStack *stack, Command command);
Action stack_update(ScreenStack *stack, double seconds);

/* Passes typed text to the screen. False if the screen takes no text. */
bool stack_type(ScreenStack *stack, const char *text);
bool stack_compose(ScreenStack *stack, const char *text);

void stack_draw(const ScreenStack *stack, Canvas *canvas);

/* Draws only the screen's demo, over the last frame. False if it has none. */
bool stack_draw_demo(const ScreenStack *stack, Canvas *canvas);

#endif

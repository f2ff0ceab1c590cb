/* The screens that are open, each over the one that it was opened from. The stack hands input,
   time and the canvas to the top one, and returns the Action that it asks for. Only the navigator
   changes the stack. */
#ifndef PONG_APP_SCREEN_STACK_H
#define PONG_APP_SCREEN_STACK_H

#include "app/common/menu.h"

enum { SCREEN_DEPTH = 6 };

/* It must not be moved, as the context points into it. */
typedef struct {
    Context *context;
    void *states[SCREEN_COUNT]; /* each screen's `self` */
    OpenScreen open[SCREEN_DEPTH];
    int depth;
    bool has_changed; /* since stack_finish_changes */
    bool was_playing; /* as of that call, the top screen had no menu */
} ScreenStack;

/* `stack` must be all zeros. False if memory runs out. Call stack_deinit either way. */
bool stack_init(ScreenStack *stack, Context *context);
void stack_deinit(ScreenStack *stack);

/* Opens a screen on top. The second closes all others first; the third then puts the title under
   it. */
void stack_open(ScreenStack *stack, ScreenId id, Action opened_by);
void stack_show(ScreenStack *stack, ScreenId id);
void stack_show_over_title(ScreenStack *stack, ScreenId id, Action opened_by);
void stack_close(ScreenStack *stack);

/* Call it after a series of those. It tells the gate and SDL's text input of the new top screen,
   and calls its `enter`. `by_itself` is false if a press led to the changes. */
void stack_finish_changes(ScreenStack *stack, bool by_itself);

ScreenId stack_top(const ScreenStack *stack);
ScreenId stack_bottom(const ScreenStack *stack);
bool stack_holds(const ScreenStack *stack, ScreenId id);

/* The rest are about the top screen. */
bool stack_has_menu(const ScreenStack *stack);
bool stack_has_shortcuts(const ScreenStack *stack);
bool stack_wants_every_key(const ScreenStack *stack);
void stack_list(const ScreenStack *stack, Menu *menu);

Action stack_command(ScreenStack *stack, Command command);
Action stack_update(ScreenStack *stack, double seconds);

/* False if the screen takes no text. */
bool stack_type(ScreenStack *stack, const char *text);

void stack_draw(const ScreenStack *stack, Canvas *canvas);

/* Draws only the screen's demo, over the last frame. False if it has none. */
bool stack_draw_demo(const ScreenStack *stack, Canvas *canvas);

#endif

#include "app/screen_stack.h"

#include "app/common/column_input.h"
#include "view/draw/transcript.h"
#include "view/ui/panel.h"

#include <assert.h>

#define SCREEN_ADDRESS(id, definition) [id] = &(definition),
static const Screen *const SCREENS[SCREEN_COUNT] = {SCREEN_TABLE(SCREEN_ADDRESS)};

enum { ALIGNMENT = 16 };

static size_t aligned_size(int id) {
    return (SCREENS[id]->size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

/* One large block takes no memory until it is used, whereas calloc writes to small ones. */
bool stack_init(ScreenStack *stack, Context *context) {
    size_t total = sizeof *stack->large;
    for (int id = 0; id < SCREEN_COUNT; id++)
        total += aligned_size(id);
    stack->context = context;
    char *next = stack->memory = SDL_calloc(1, total);
    for (int id = 0; id < SCREEN_COUNT && next; next += aligned_size(id++)) {
        stack->states[id] = SCREENS[id]->size > 0 ? (void *)next : context;
        if (SCREENS[id]->size > 0)
            *(Context **)stack->states[id] = context;
    }
    stack->large = (void *)next;
    return stack->memory != NULL;
}

void stack_deinit(ScreenStack *stack) {
    for (int id = 0; id < SCREEN_COUNT && stack->memory; id++) {
        if (SCREENS[id]->deinit)
            SCREENS[id]->deinit(stack->states[id]);
    }
    SDL_free(stack->memory);
    stack->memory = NULL;
}

ScreenId stack_top(const ScreenStack *stack) {
    return stack->open[stack->depth - 1].id;
}

bool stack_holds(const ScreenStack *stack, ScreenId id) {
    for (int i = 0; i < stack->depth; i++) {
        if (stack->open[i].id == id)
            return true;
    }
    return false;
}

static const Screen *top_screen(const ScreenStack *stack) {
    return SCREENS[stack_top(stack)];
}

static void *top_state(const ScreenStack *stack) {
    return stack->states[stack_top(stack)];
}

static void note_new_top(ScreenStack *stack) {
    OpenScreen *top = &stack->open[stack->depth - 1];
    top->is_hovering = false;
    top->age = 0;
    top->scroll.is_held = false;
    top->scroll.speed = 0;
    stack->context->top = top;
    stack->context->is_in_match = stack->open[0].id != SCREEN_TITLE;
    for (ScreenId id = 0; id < SCREEN_COUNT; id++)
        stack->context->is_open[id] = stack_holds(stack, id);
    stack->has_changed = true;
}

void stack_open(ScreenStack *stack, ScreenId id, Action opened_by) {
    assert(stack->depth < SCREEN_DEPTH);
    stack->open[stack->depth++] = (OpenScreen){id, .opened_by = opened_by};
    note_new_top(stack);
}

void stack_show(ScreenStack *stack, ScreenId id) {
    stack->depth = 0;
    stack_open(stack, id, action_of(ACTION_NONE));
}

void stack_show_over_title(ScreenStack *stack, ScreenId id, Action opened_by) {
    stack->open[0] = (OpenScreen){.id = SCREEN_TITLE};
    stack->depth = 1;
    stack_open(stack, id, opened_by);
}

void stack_close(ScreenStack *stack) {
    assert(stack->depth > 1);
    stack->depth--;
    note_new_top(stack);
}

static void enter_top(const ScreenStack *stack) {
    Menu menu;
    stack->context->top->is_entered = true;
    if (top_screen(stack)->enter)
        top_screen(stack)->enter(top_state(stack));
    stack_list(stack, &menu);
    for (int i = 0; i < menu.count; i++) {
        if (menu.items[i].is_default)
            menu.state->focus = i;
    }
}

void stack_finish_changes(ScreenStack *stack, bool by_itself) {
    if (!stack->has_changed)
        return;
    stack->has_changed = false;
    gate_change_screen(stack->context->gate, stack->was_playing && stack_top(stack) != SCREEN_PLAY,
                       by_itself);
    stack->was_playing = !stack_has_menu(stack);
    if (top_screen(stack)->type)
        SDL_StartTextInput();
    else if (SDL_IsTextInputActive())
        SDL_StopTextInput();
    if (!stack->context->top->is_entered)
        enter_top(stack);
}

bool stack_has_menu(const ScreenStack *stack) {
    return top_screen(stack)->list != NULL;
}

bool stack_has_shortcuts(const ScreenStack *stack) {
    return top_screen(stack)->has_shortcuts;
}

bool stack_wants_every_key(const ScreenStack *stack) {
    const Screen *screen = top_screen(stack);
    return screen->wants_every_key && screen->wants_every_key(top_state(stack));
}

void stack_list(const ScreenStack *stack, Menu *menu) {
    OpenScreen *top = stack->context->top;
    *menu = (Menu){.screen = top_state(stack), .canvas = stack->context->canvas, .state = top};
    if (stack_has_menu(stack))
        top_screen(stack)->list(menu->screen, menu);
    if (menu->count > 0)
        top->focus = SDL_min(top->focus, menu->count - 1);
    top->is_hovering &= top->hovered < menu->count;
}

const Column *stack_column(const ScreenStack *stack) {
    ColumnScreen *large = stack->large;
    if (!canvas_has_large_text(stack->context->canvas))
        return NULL;
    canvas_find_framebuffer(stack->context->canvas); /* laying out draws the screen, unseen */
    large->screen = top_screen(stack);
    stack_list(stack, &large->listed);
    if (large->listed.count == 0 && !large->screen->is_a_card)
        return NULL;
    stack->context->canvas->under_menu = true;
    column_screen_lay_out(large);
    return &large->column;
}

void stack_list_shown(const ScreenStack *stack, Menu *menu) {
    const Column *column = stack_column(stack);
    if (column)
        *menu = column->menu;
    else
        stack_list(stack, menu);
}

/* A pointer may move many times in a frame, and the last layout will do for that. */
static const Column *column_for(const ScreenStack *stack, Command command) {
    const Context *context = stack->context;
    const Menu *last = &stack->large->listed;
    if (command.type == COMMAND_POINT && canvas_has_large_text(context->canvas) &&
        last->state == context->top && last->count > 0 && context->top->scroll.shape > 0)
        return &stack->large->column;
    return stack_has_menu(stack) ? stack_column(stack) : NULL;
}

static Action offer_command(const ScreenStack *stack, Command command) {
    const Screen *screen = top_screen(stack);
    const Column *column = column_for(stack, command);
    if (column && column_follow_pointer(column, command))
        return action_of(ACTION_REDRAW);
    if (command.type == COMMAND_WHEEL && !screen->has_shortcuts)
        return action_of(ACTION_NONE);
    if (screen->command) {
        const Action action = screen->command(
            top_state(stack), column ? column_command_for_screen(column, command) : command);
        if (action.type != ACTION_NONE)
            return action;
    }
    if (screen->on_back != ACTION_NONE && command_goes_back(command.type))
        return action_of(command.repeat ? ACTION_NONE : screen->on_back);
    if (column && screen->command) /* which may have changed what is listed */
        column = column_for(stack, command);
    if (column)
        return column_command(column, stack->context->sound, command);
    Menu menu;
    stack_list(stack, &menu);
    return menu.count > 0 ? menu_command(&menu, stack->context->sound, command)
                          : action_of(ACTION_NONE);
}

Action stack_command(ScreenStack *stack, Command command) {
    OpenScreen *top = stack->context->top;
    const bool was_hovering = top->is_hovering;
    top->is_hovering &= command.device == DEVICE_MOUSE;
    const Action action = offer_command(stack, command);
    return action.type != ACTION_NONE ? action : redraw_if(was_hovering != top->is_hovering);
}

Action stack_update(ScreenStack *stack, double seconds) {
    const Screen *screen = top_screen(stack);
    const Action action =
        screen->update ? screen->update(top_state(stack), seconds) : action_of(ACTION_NONE);
    const bool glides = column_glide(&stack->context->top->scroll, seconds);
    return action.type != ACTION_NONE ? action : redraw_if(glides);
}

bool stack_type(ScreenStack *stack, const char *text) {
    const Screen *screen = top_screen(stack);
    if (screen->type)
        screen->type(top_state(stack), text);
    return screen->type != NULL;
}

bool stack_compose(ScreenStack *stack, const char *text) {
    const Screen *screen = top_screen(stack);
    if (screen->compose)
        screen->compose(top_state(stack), text);
    return screen->compose != NULL;
}

void stack_draw(const ScreenStack *stack, Canvas *canvas) {
    const Screen *screen = top_screen(stack);
    const bool is_touched = stack->context->controls->last_device == DEVICE_TOUCH;
    const Column *column = stack_column(stack);
    if (column) {
        column_screen_draw(stack->large, !is_touched && !column->menu.hides_focus);
        return;
    }
    Menu menu;
    stack_list(stack, &menu);
    canvas->under_menu = menu.count > 0;
    if (screen->draw)
        screen->draw(top_state(stack), canvas);
    else
        panel_draw_wallpaper(canvas);
    transcript_begin(canvas, ""); /* the Menu itself tells more than its drawing */
    if (menu.count > 0)
        menu_draw(&menu, !is_touched && !menu.hides_focus);
    transcript_end(canvas);
    if (screen->draw_tiles)
        screen->draw_tiles(top_state(stack), &menu);
}

bool stack_draw_demo(const ScreenStack *stack, Canvas *canvas) {
    const Screen *screen = top_screen(stack);
    if (!screen->draw_demo || column_is_gliding(&stack->context->top->scroll))
        return false;
    if (canvas_has_large_text(canvas))
        column_screen_draw_demo(stack->large);
    else
        screen->draw_demo(top_state(stack), canvas);
    return true;
}

/* The part of the rig that works menus, and reads what is on the screen. */
#include "rig.h"

#include "app/common/column_input.h"

#include <string.h>

const Menu *rig_menu(void) {
    static Menu menu;
    stack_list_shown(&rig_app()->navigator.stack, &menu);
    return &menu;
}

/* Tests name an item in English, whatever the language. */
static bool is_label(const char *shown, const char *label) {
    return strcmp(shown, label) == 0 || strcmp(shown, tr(label)) == 0;
}

int rig_item(const char *label) {
    const Menu *menu = rig_menu();
    for (int i = 0; i < menu->count; i++) {
        if (is_label(menu->items[i].label, label))
            return i;
    }
    fail_msg("screen %d has no '%s'", (int)rig_screen(), label);
    return -1;
}

const Widget *rig_widget(const char *label) {
    return &rig_menu()->widgets[rig_item(label)];
}

const char *rig_focus(void) {
    const Menu *menu = rig_menu();
    return menu->items[menu->state->focus].label;
}

void rig_wait_for_gate(void) {
    const Gate *gate = &rig_app()->gate;
    const Press *last = &gate->recent[0];
    const bool may_be_repeated =
        last->from_play || (last->is_old && last->command.type == COMMAND_PRESS);
    for (int i = 0; i < 2 && (gate->now < gate->ready_at || (may_be_repeated && i == 0)); i++)
        frame_advance(rig_app(), 0.41);
}

static bool has_item(const char *label) {
    const Menu *menu = rig_menu();
    for (int i = 0; i < menu->count; i++) {
        if (is_label(menu->items[i].label, label))
            return true;
    }
    return false;
}

static bool is_under_more(const char *label) {
    return rig_screen() == SCREEN_TITLE && !has_item(label) && has_item("More");
}

static void select_here(const char *label) {
    rig_wait_for_gate();
    for (int i = 0; i < 2 * ITEM_LIMIT && !is_label(rig_focus(), label); i++) {
        const Rect goal = rig_widget(label)->place;
        const Widget *here = rig_widget(rig_focus());
        const int ahead = rig_item(label) - rig_item(rig_focus());
        const bool in_row = !here->steps && here->place.min.y == goal.min.y &&
                            !rig_widget(label)->steps &&
                            ahead * (goal.min.x - here->place.min.x) > 0;
        rig_tap(!in_row ? SDL_SCANCODE_DOWN : ahead > 0 ? SDL_SCANCODE_RIGHT : SDL_SCANCODE_LEFT);
    }
    assert_string_equal(rig_focus(), rig_widget(label)->label);
}

void rig_select(const char *label) {
    if (is_under_more(label)) {
        select_here("More");
        rig_tap(SDL_SCANCODE_RETURN);
    }
    select_here(label);
}

void rig_choose(const char *label) {
    rig_select(label);
    rig_tap(SDL_SCANCODE_RETURN);
}

void rig_scroll(double distance) {
    ScreenStack *stack = &rig_app()->navigator.stack;
    const Column *column = stack_column(stack);
    column_follow_pointer(column,
                          (Command){COMMAND_WHEEL, DEVICE_MOUSE, .at = rect_center(column->room),
                                    .notches = -distance / COLUMN_NOTCH});
}

static void press_here(const char *label, int step) {
    rig_wait_for_gate();
    const Column *column = stack_column(&rig_app()->navigator.stack);
    if (column)
        rig_scroll(rect_center(rig_widget(label)->place).y - rect_center(column->room).y);
    const Menu *menu = rig_menu();
    const int page = menu->pages[rig_item(label)];
    const int turns =
        page < 0 ? 0 : (page - menu->state->page + menu->page_count) % menu->page_count;
    for (int i = 0; i < turns; i++)
        rig_point(rect_center(rig_widget("Page")->place));
    assert_true(menu_shows(rig_menu(), rig_item(label)));
    const Widget *widget = rig_widget(label);
    Vec2 at = rect_center(step < 0 ? widget_back_part(widget) : widget->place);
    if (step > 0)
        at.x = widget->place.max.x - 10;
    rig_point(at);
}

void rig_press(const char *label, int step) {
    if (is_under_more(label))
        press_here("More", 0);
    press_here(label, step);
}

static void note_text(void *context, const char *words, int size, Bounds place) {
    const Canvas *canvas = &rig_app()->canvas;
    const Viewport *whole = &canvas->window_view;
    const SDL_Rect clip = canvas->clip;
    Texts *texts = context;
    if (canvas->is_excerpt || (!SDL_RectEquals(&clip, &whole->area) &&
                               (place.min.y < clip.y || place.max.y > clip.y + clip.h)))
        return; /* it is part of a picture, or is scrolled out of view */
    assert_true(texts->count < (int)COUNT_OF(texts->all));
    ShownText *text = &texts->all[texts->count++];
    *text = (ShownText){
        .size = size,
        .is_on_court = canvas->view.scale != whole->scale,
        .place = {viewport_from_pixel(whole, place.min), viewport_from_pixel(whole, place.max)}};
    SDL_strlcpy(text->words, words, sizeof text->words);
}

const Texts *rig_texts(void) {
    static Texts texts;
    App *app = rig_app();
    texts.count = 0;
    app->canvas.watcher = (TextObserver){note_text, &texts};
    app_draw(app);
    app->canvas.watcher = (TextObserver){0};
    return &texts;
}

bool rig_shows(const char *words) {
    const Texts *texts = rig_texts();
    char all[4096] = "";
    for (int i = 0; i < texts->count; i++) {
        SDL_strlcat(all, texts->all[i].words, sizeof all);
        SDL_strlcat(all, " ", sizeof all);
    }
    return strstr(all, words) != NULL;
}

#include "app/description.h"

#include "app/match/current.h"
#include "view/ui/play_layout.h"

#include <string.h>

/* For the screens that may draw none. */
static const char *const HEADINGS[SCREEN_COUNT] = {
    [SCREEN_TITLE] = UNTRANSLATED("Pong"),   [SCREEN_PLAY] = TR_MARK("Match"),
    [SCREEN_WATCH] = TR_MARK("Recording"),   [SCREEN_THINGS] = TR_MARK("My things"),
    [SCREEN_WORKSHOP] = TR_MARK("Workshop"),
};

static const char *unless_said(const char *text, const ItemWords *words) {
    const bool is_said = !text || strcmp(text, words->name) == 0 ||
                         strcmp(text, words->value) == 0 || strcmp(text, words->detail) == 0;
    return is_said ? "" : text;
}

static void add_detail(ItemWords *words, const char *text) {
    if (*unless_said(text, words) == '\0')
        return;
    const size_t length =
        SDL_strlcat(words->detail, *words->detail ? ", " : "", sizeof words->detail);
    if (length + 1 < sizeof words->detail)
        SDL_utf8strlcpy(words->detail + length, text, sizeof words->detail - length);
}

/* A value may repeat the name, as "Grid: on" does, or be short for it, as under an icon. */
static const char *bare_value(const Widget *widget, const char *name) {
    const size_t length = strlen(name);
    if (widget->kind == WIDGET_ICON)
        return "";
    if (strncmp(widget->value, name, length) != 0 || !strchr(": ", widget->value[length]))
        return widget->value;
    return widget->value + length + strspn(widget->value + length, ": ");
}

static void describe_item(const Menu *menu, int index, ItemWords *words) {
    const MenuItem *item = &menu->items[index];
    words->name = item->spoken ? item->spoken : item->label;
    words->value = bare_value(&menu->widgets[index], words->name);
    words->detail[0] = '\0';
    add_detail(words, item->detail);
    words->help = unless_said(item->help, words);
}

/* The item whose inside the screen itself draws at this place, or -1. */
static int tile_at(const Menu *menu, Rect place) {
    for (int i = 0; i < menu->count; i++) {
        const Widget *widget = &menu->widgets[i];
        if (menu_shows(menu, i) && rect_contains(widget->place, rect_center(place)) &&
            (widget->kind == WIDGET_BARE || widget->kind == WIDGET_TILE ||
             widget->kind == WIDGET_CARD))
            return i;
    }
    return -1;
}

/* A screen that names no heading has its largest text as one. */
static const char *find_heading(const Description *description) {
    const Transcript *transcript = &description->transcript;
    const Passage *largest = NULL;
    if (description->menu.heading)
        return description->menu.heading;
    if (HEADINGS[description->screen])
        return tr(HEADINGS[description->screen]);
    for (int i = 0; i < transcript->count; i++) {
        const Passage *passage = &transcript->passages[i];
        if (passage->is_heading)
            return passage->text;
        if (!largest || passage->size > largest->size)
            largest = passage;
    }
    return largest ? largest->text : "";
}

static void sort_passages(Description *description) {
    const Transcript *transcript = &description->transcript;
    description->text_count = 0;
    for (int i = 0; i < transcript->count; i++) {
        const Passage *passage = &transcript->passages[i];
        const int tile = tile_at(&description->menu, passage->place);
        if (tile >= 0)
            add_detail(&description->items[tile], passage->text);
        else if (SDL_strcasecmp(passage->text, description->heading) != 0)
            description->texts[description->text_count++] = passage;
    }
}

/* With large text, all is somewhere else, and an item that the column leaves out has no width. */
static void move_to_column(Description *description, const Column *column) {
    Transcript *transcript = &description->transcript;
    for (int i = 0; i < description->menu.count; i++) {
        description->menu.widgets[i].place = column->menu.widgets[i].place;
        description->menu.pages[i] = column->menu.pages[i];
    }
    for (int i = 0; i < transcript->count; i++) {
        for (int j = 0; j < column->text_count; j++) {
            if (strcmp(transcript->passages[i].text, column->texts[j].text) == 0)
                transcript->passages[i].place = column->texts[j].place;
        }
    }
}

void describe_menu(const ScreenStack *stack, Menu *menu) {
    const CurrentMatch *current = stack->context->current;
    stack_list(stack, menu);
    if (stack_top(stack) == SCREEN_PLAY)
        menu_add(menu, play_layout(menu->canvas, current->playback.arena.mode).pause,
                 (MenuItem){current->workshop_arena ? tr("Edit") : tr("Pause"),
                            .action = ACTION_PAUSE, .pointer_only = true});
    if (stack_top(stack) == SCREEN_PRACTICE)
        menu_add(menu, play_layout(menu->canvas, current->playback.arena.mode).pause,
                 (MenuItem){tr("Start match"), .action = ACTION_END_PRACTICE,
                            .id = menu->state->opened_by.value, .pointer_only = true});
}

void describe_screen(const ScreenStack *stack, Canvas *canvas, Description *description) {
    Menu *menu = &description->menu;
    transcript_start(canvas, &description->transcript);
    stack_draw(stack, canvas);
    describe_menu(stack, menu);
    description->screen = stack_top(stack);
    description->focus = stack_has_menu(stack) && menu->count > 0 ? menu->state->focus : -1;
    transcript_note(canvas, menu->question, menu->question_place);
    transcript_stop(canvas);
    for (int i = 0; i < menu->count; i++)
        describe_item(menu, i, &description->items[i]);
    description->heading = find_heading(description);
    sort_passages(description);
    const Column *column = stack_column(stack);
    if (column)
        move_to_column(description, column);
}

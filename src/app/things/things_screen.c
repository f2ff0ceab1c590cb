/* "My things": a tab each for arenas, matches and what has been deleted, over a grid of cards that
   scrolls. Only the cards in view are read, painted and listed in the menu. */
#include "app/common/menu.h"
#include "app/match/library.h"
#include "app/things/thing_card.h"
#include "view/draw/shapes.h"
#include "view/ui/label.h"
#include "view/ui/panel.h"

static const Vec2 MAX_SIZE = {1000, 1000};
static const double CARD_WIDTH = 140;          /* minimum */
static const double TABS_WIDTH = 400;          /* maximum, beside the heading */
static const double SIDE_WIDTH = 72;           /* of Back, and of In/out */
static const double RIM = 4;                   /* around the cards, for the focus ring */
static const double DRAG_DISTANCE = 10;        /* a press that moves further scrolls */
static const double WHEEL_DISTANCE = 90;       /* for each notch */
static const double EASING = 18, FRICTION = 3; /* rates, per second */
static const double SLOWEST_GLIDE = 30;        /* units per second */

enum { COLUMN_LIMIT = 4, LARGE_PAGE = 12 /* cards, with large text */ };

typedef struct {
    Context *context;
    CardPainter painter;
    int first_tab;  /* the menu's first item that is a tab */
    int first_card; /* the menu's first item that is a card */
    int shown;      /* the selected index, when the list last scrolled to it */

    double scroll, target;      /* how far down the list is, and is going */
    double speed;               /* of a drag, or of the glide after one */
    bool is_held;               /* a pointer went down in the list, and is still down */
    bool holds_bar;             /* it went down on the scroll bar */
    bool has_dragged;           /* so lifting it chooses nothing */
    double held_y, held_scroll; /* where that pointer was last, and the list at the last frame */
    TextBuffer details[LARGE_PAGE];
} ThingsScreen;

typedef struct {
    Rect back, transfer, heading, tabs, cards;
    int columns;
    double row;    /* from the top of one row of cards to the next */
    double length; /* the most that the list can scroll */
} Layout;

static Layout lay_out(const ThingsScreen *screen) {
    Rect room = rect_limit_size(panel_content_area(screen->context->canvas), MAX_SIZE);
    Layout layout = {.heading = rect_cut_top(&room, TOUCH_SIZE)};
    layout.back = rect_cut_left(&layout.heading, SIDE_WIDTH);
    layout.transfer = rect_cut_right(&layout.heading, SIDE_WIDTH);
    layout.tabs =
        rect_is_portrait(room) || rect_width(layout.heading) < TABS_WIDTH * 0.7
            ? rect_cut_top(&room, TOUCH_SIZE)
            : rect_cut_right(&layout.heading, real_min(rect_width(layout.heading), TABS_WIDTH));
    layout.cards = room;
    layout.cards.min.y += RIM;
    layout.columns = SDL_clamp(rect_fit(rect_width(room), CARD_WIDTH), 1, COLUMN_LIMIT);
    /* In whole pixels, so that the parts of a card move together. */
    const double scale = screen->context->canvas->window_view.scale;
    const double height = card_height_for(rect_width(rect_cell(room, layout.columns, 1, 0)));
    layout.row = ceil((height + GAP) * scale) / scale;
    const int rows = (screen->context->things->count + layout.columns - 1) / layout.columns;
    layout.length = real_max(rows * layout.row - GAP - rect_height(layout.cards), 0);
    return layout;
}

static Rect card_place(const ThingsScreen *screen, const Layout *layout, int index) {
    const double scale = screen->context->canvas->window_view.scale;
    const int row = index / layout->columns;
    Rect place = rect_cell(layout->cards, layout->columns, 1, index % layout->columns);
    place.min.y = round((place.min.y - screen->scroll + row * layout->row) * scale) / scale;
    place.max.y = place.min.y + layout->row - GAP;
    return place;
}

static int first_in_view(const ThingsScreen *screen, const Layout *layout) {
    return (int)(screen->scroll / layout->row) * layout->columns;
}

static int end_of_view(const ThingsScreen *screen, const Layout *layout) {
    const int rows = (int)ceil((screen->scroll + rect_height(layout->cards) + RIM) / layout->row);
    return SDL_min(rows * layout->columns, screen->context->things->count);
}

static bool has_focus_on_cards(const ThingsScreen *screen) {
    return screen->context->top->focus >= screen->first_card && screen->context->things->count > 0;
}

/* Scrolling ------------------------------------------------------------------------------------ */

static void select_card(ThingsScreen *screen, int index) {
    Things *things = screen->context->things;
    const Layout layout = lay_out(screen);
    things->selected = SDL_clamp(index, 0, SDL_max(things->count - 1, 0));
    if (canvas_has_large_text(screen->context->canvas))
        return;
    screen->shown = things->selected;
    const int row = things->selected / layout.columns;
    const double top = row * layout.row;
    const double least = top + layout.row - GAP - rect_height(layout.cards);
    screen->target = real_min(real_max(screen->target, least), top);
    screen->speed = 0;
}

/* The selection comes along, so that the keys go on from what is in view. */
static void scroll_to(ThingsScreen *screen, double target) {
    Things *things = screen->context->things;
    const Layout layout = lay_out(screen);
    screen->target = real_clamp(target, 0, layout.length);
    const int first = (int)(screen->target / layout.row + 0.5);
    const int last = (int)((screen->target + rect_height(layout.cards)) / layout.row - 0.5);
    const int row = things->selected / layout.columns;
    things->selected += (SDL_clamp(row, first, SDL_max(last, first)) - row) * layout.columns;
    screen->shown = things->selected = SDL_min(things->selected, SDL_max(things->count - 1, 0));
}

static void move_list(ThingsScreen *screen, double seconds) {
    const double length = lay_out(screen).length;
    if (screen->is_held && seconds > 0) {
        const double speed = (screen->scroll - screen->held_scroll) / seconds;
        screen->speed += (speed - screen->speed) * real_min(EASING * seconds, 1);
        screen->held_scroll = screen->scroll;
    } else if (!screen->is_held && fabs(screen->speed) > SLOWEST_GLIDE) {
        scroll_to(screen, screen->scroll + screen->speed * seconds);
        screen->scroll = screen->target;
        screen->speed *=
            screen->scroll > 0 && screen->scroll < length ? exp(-FRICTION * seconds) : 0;
    }
    screen->target = real_clamp(screen->target, 0, length);
    const double left = (screen->target - screen->scroll) * exp(-EASING * seconds);
    const bool jumps = fabs(left) < 0.5 || screen->context->canvas->reduced_motion;
    screen->scroll = real_clamp(screen->target - (jumps ? 0 : left), 0, length);
}

static Action update(void *self, double seconds) {
    ThingsScreen *screen = self;
    Things *things = screen->context->things;
    const double before = screen->scroll;
    const bool is_listed_again = things_update(things, seconds);
    if (things->selected != screen->shown)
        select_card(screen, things->selected);
    move_list(screen, seconds);
    return redraw_if(is_listed_again || screen->scroll != before || screen->painter.is_behind);
}

static double thumb_height(const Layout *layout) {
    const double height = rect_height(layout->cards);
    return real_max(height * height / (height + layout->length), TOUCH_SIZE);
}

/* Takes the middle of the scroll bar's thumb to the pointer. */
static bool follow_bar(ThingsScreen *screen, Command command) {
    const Layout layout = lay_out(screen);
    const double thumb = thumb_height(&layout);
    const Rect bar = {{layout.cards.max.x, layout.cards.min.y},
                      {layout.cards.max.x + TOUCH_SIZE, layout.cards.max.y}};
    screen->holds_bar = command.type == COMMAND_PRESS
                            ? layout.length > 0 && rect_contains(bar, command.at)
                            : screen->holds_bar && command.drags;
    if (!screen->holds_bar)
        return false;
    screen->speed = 0;
    scroll_to(screen, layout.length * (command.at.y - bar.min.y - thumb / 2) /
                          real_max(rect_height(bar) - thumb, 1));
    return true;
}

/* True if the menu must not see the command. A press that stops a glide chooses nothing. */
static bool follow_pointer(ThingsScreen *screen, Command command) {
    const bool was_held = screen->is_held;
    if (follow_bar(screen, command))
        return true;
    if (command.type == COMMAND_PRESS) {
        screen->is_held = rect_contains(lay_out(screen).cards, command.at);
        screen->has_dragged = fabs(screen->speed) > 4 * SLOWEST_GLIDE;
        screen->held_y = command.at.y;
        screen->held_scroll = screen->target = screen->scroll;
        screen->speed = 0;
    } else if (command.type == COMMAND_POINT && command.drags && was_held) {
        screen->has_dragged |= fabs(command.at.y - command.from.y) > DRAG_DISTANCE;
        if (screen->has_dragged) {
            scroll_to(screen, screen->scroll + screen->held_y - command.at.y);
            screen->scroll = screen->target;
            screen->context->top->is_hovering = false;
        }
        screen->held_y = command.at.y;
    } else if (command.type == COMMAND_CLICK || command.type == COMMAND_CANCEL) {
        screen->is_held = false;
    }
    return was_held && screen->has_dragged && command.type != COMMAND_PRESS;
}

/* The menu ------------------------------------------------------------------------------------- */

static void show_tab(void *self, int tab) {
    ThingsScreen *screen = self;
    things_list(screen->context->things, (ThingsTab)tab, NULL);
    screen->scroll = screen->target = screen->speed = 0;
    screen->shown = screen->context->top->page = 0;
    screen->is_held = false;
}

static void enter(void *self) {
    ThingsScreen *screen = self;
    const Context *context = screen->context;
    const bool is_to_edit = context->top->opened_by.type == ACTION_CHOOSE_ARENA_TO_EDIT;
    show_tab(self, is_to_edit || !context->library->is_stale ? TAB_ARENAS : TAB_MATCHES);
}

static void deinit(void *self) {
    cards_free(&((ThingsScreen *)self)->painter);
}

static bool offers_undo(const Things *things, int index) {
    return things->tab != TAB_DELETED && things->all[index].where == KEPT_DELETED;
}

/* The index of the card that offers to undo, or -1. */
static int undo_card(const Things *things) {
    int index = things->count - 1;
    while (index >= 0 && !offers_undo(things, index))
        index--;
    return index;
}

static Action choose_card(void *self, int index) {
    ThingsScreen *screen = self;
    Things *things = screen->context->things;
    select_card(screen, index);
    if (offers_undo(things, index)) {
        things_restore(things);
        return action_of(ACTION_REDRAW);
    }
    things->has_lost_selected = false;
    return action_with(ACTION_SHOW_THING,
                       screen->context->top->opened_by.type == ACTION_CHOOSE_ARENA_TO_EDIT);
}

/* With large text the cards are plain items, a page at a time. The selection follows the focus,
   unless something else has just moved it. */
static void list_large_cards(ThingsScreen *screen, Menu *menu) {
    Things *things = screen->context->things;
    OpenScreen *state = menu->state;
    char pages[NUMBER_SIZE];
    const bool has_moved = things->selected != screen->shown;
    menu->page_count = SDL_max((things->count + LARGE_PAGE - 1) / LARGE_PAGE, 1);
    state->page =
        SDL_min(has_moved ? things->selected / LARGE_PAGE : state->page, menu->page_count - 1);
    (void)snprintf(pages, sizeof pages, "%d / %d", state->page + 1, menu->page_count);
    if (menu->page_count > 1)
        menu_add(menu, MENU_FLOW,
                 (MenuItem){tr("Page"), pages, .kind = WIDGET_STEPPER, .turns_page = true});
    screen->first_card = menu->count;
    const int first = state->page * LARGE_PAGE;
    if (has_focus_on_cards(screen) && has_moved)
        state->focus = screen->first_card + things->selected - first;
    else if (has_focus_on_cards(screen))
        things->selected = SDL_min(first + state->focus - screen->first_card, things->count - 1);
    screen->shown = things->selected;
    for (int i = first; i < SDL_min(first + LARGE_PAGE, things->count); i++) {
        const Thing *thing = things_at(things, i);
        screen->details[i - first] = card_details(menu->canvas, thing);
        if (offers_undo(things, i))
            text_set(&screen->details[i - first], "%s" TEXT_DOT "%s", thing->name,
                     tr_in("one thing", "Deleted"));
        menu_add(menu, MENU_FLOW,
                 (MenuItem){offers_undo(things, i) ? tr("Undo") : thing->name,
                            .detail = screen->details[i - first].text, .id = i,
                            .is_default = i == things->selected, .decide = choose_card});
    }
}

/* The cards' items are for pointers. If the focus is on any, it moves to the selected one's. */
static void list(void *self, Menu *menu) {
    static const char *const tabs[TAB_COUNT] = {TR_MARK("Arenas"), TR_MARK("Matches"),
                                                TR_MARK("Deleted")};
    ThingsScreen *screen = self;
    Things *things = screen->context->things;
    const Layout layout = lay_out(screen);
    menu_add(menu, layout.back, (MenuItem){tr("Back"), .action = ACTION_BACK});
    /* TRANSLATORS: a narrow button that opens "In and out". */
    const MenuItem transfer = {tr("In/out"), .spoken = tr("In and out"), .action = ACTION_OPEN,
                               .id = SCREEN_TRANSFER};
    const bool are_tabs_below = layout.tabs.min.y > layout.transfer.min.y;
    if (are_tabs_below) /* keys go through the items in the order in which they are read */
        menu_add(menu, layout.transfer, transfer);
    screen->first_tab = menu->count;
    if (rect_width(layout.heading) > CARD_WIDTH) {
        menu->heading = tr("My things");
        menu->heading_place = layout.heading;
    }
    for (int tab = 0; tab < TAB_COUNT; tab++)
        menu_add(menu, rect_cell(layout.tabs, TAB_COUNT, 1, tab),
                 (MenuItem){tr(tabs[tab]), .chosen = tab == (int)things->tab, .id = tab,
                            .is_default = tab == (int)things->tab, .choose_id = show_tab});
    if (!are_tabs_below)
        menu_add(menu, layout.transfer, transfer);
    if (canvas_has_large_text(menu->canvas)) {
        list_large_cards(screen, menu);
        return;
    }
    screen->first_card = menu->count;
    menu->hides_focus = has_focus_on_cards(screen);
    for (int i = first_in_view(screen, &layout); i < end_of_view(screen, &layout); i++) {
        Rect place = card_place(screen, &layout, i);
        place.min.y = real_max(place.min.y, layout.cards.min.y);
        place.max.y = real_min(place.max.y, layout.cards.max.y);
        if (rect_height(place) < TOUCH_SIZE)
            continue;
        if (i == things->selected && menu->hides_focus)
            menu->state->focus = menu->count;
        menu_add(menu, place,
                 (MenuItem){offers_undo(things, i) ? tr("Undo") : things_at(things, i)->name,
                            .kind = WIDGET_BARE, .id = i, .is_default = i == things->selected,
                            .decide = choose_card});
    }
}

/* How many cards on a key or a direction moves the selection. */
static int cards_to_move(const ThingsScreen *screen, Command command) {
    const Layout layout = lay_out(screen);
    const int page = SDL_max((int)(rect_height(layout.cards) / layout.row), 1) * layout.columns;
    const Vec2 direction = command_direction(command.type);
    if (command.key == SDL_SCANCODE_PAGEUP || command.key == SDL_SCANCODE_PAGEDOWN)
        return command.key == SDL_SCANCODE_PAGEUP ? -page : page;
    if (command.key == SDL_SCANCODE_HOME || command.key == SDL_SCANCODE_END)
        return (command.key == SDL_SCANCODE_HOME ? -1 : 1) * screen->context->things->count;
    return has_focus_on_cards(screen) ? (int)direction.x + (int)direction.y * layout.columns : 0;
}

static int tabs_to_move(Command command) {
    if (command.device == DEVICE_PAD && command.type == COMMAND_OTHER)
        return (command.button == SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) -
               (command.button == SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    return command.key != SDL_SCANCODE_TAB ? 0 : command.shift ? -1 : 1;
}

static Action command(void *self, Command command) {
    ThingsScreen *screen = self;
    Things *things = screen->context->things;
    int *focus = &screen->context->top->focus;
    const bool is_on_card = has_focus_on_cards(screen) && !command.repeat;
    const bool is_for_column = command_is_direction(command.type) ||
                               command.device == DEVICE_MOUSE || command.device == DEVICE_TOUCH ||
                               command.key == SDL_SCANCODE_PAGEUP ||
                               command.key == SDL_SCANCODE_PAGEDOWN;
    if (is_for_column && canvas_has_large_text(screen->context->canvas))
        return action_of(ACTION_NONE);
    if (command.type == COMMAND_WHEEL) {
        screen->speed = 0;
        screen->context->top->is_hovering = false;
        scroll_to(screen, screen->target - command.notches * WHEEL_DISTANCE);
    } else if (command.device == DEVICE_MOUSE || command.device == DEVICE_TOUCH) {
        return redraw_if(!command_goes_back(command.type) && follow_pointer(screen, command));
    } else if (tabs_to_move(command) != 0) {
        show_tab(self, ((int)things->tab + tabs_to_move(command) + TAB_COUNT) % TAB_COUNT);
        *focus = things->count > 0 ? screen->first_card : screen->first_tab + (int)things->tab;
    } else if (command.type == COMMAND_UP && has_focus_on_cards(screen) &&
               things->selected < lay_out(screen).columns) {
        *focus = command.repeat ? *focus : screen->first_tab + (int)things->tab;
    } else if (cards_to_move(screen, command) != 0 && things->count > 0) {
        select_card(screen, things->selected + cards_to_move(screen, command));
        *focus = screen->first_card;
        sound_play(screen->context->sound, SOUND_MENU, COURT_WIDTH / 2, 0);
    } else if (command.type == COMMAND_ACCEPT && is_on_card) { /* it may still be out of view */
        sound_play(screen->context->sound, SOUND_MENU, COURT_WIDTH / 2, 0);
        return choose_card(self, things->selected);
    } else if (command.key == SDL_SCANCODE_DELETE && is_on_card &&
               things->all[things->selected].where == KEPT_IN_FOLDER) {
        things_delete(things);
    } else if (command.ctrl && command.letter == 'z' && undo_card(things) >= 0) {
        return choose_card(self, undo_card(things));
    } else {
        return action_of(ACTION_NONE);
    }
    return action_of(ACTION_REDRAW);
}

/* Drawing -------------------------------------------------------------------------------------- */

static void draw_empty_tab(Canvas *canvas, ThingsTab tab, Rect room) {
    const Theme *theme = canvas->theme;
    const bool is_matches = tab == TAB_MATCHES;
    const char *words =
        is_matches
            ? tr("When a match is over, choose Save match, and it will wait for "
                 "you here: every point, as slowly as you like.")
            : tr("What you delete waits here for at least a week, in case you want it back.");
    room = rect_limit_size(room, vec2(440, 200));
    const Vec2 middle = rect_center(rect_cut_top(&room, 60));
    shape_box(canvas, shape_dot(canvas, middle, 24),
              (Paint){theme->accent, .stroke = 3, .glow = 12});
    icon_draw(canvas, is_matches ? ICON_PLAY : ICON_DELETE, middle, theme->accent);
    label_draw(canvas, is_matches ? tr("Keep your best ones") : tr("Nothing is deleted"),
               rect_cut_top(&room, 34), (TextStyle){25, theme->text, ALIGN_CENTER, 0});
    label_draw_lines(canvas, words, room, (TextStyle){17, theme->muted, ALIGN_CENTER, 0});
}

static void draw_scroll_bar(const ThingsScreen *screen, const Layout *layout, Canvas *canvas) {
    const double height = rect_height(layout->cards);
    const double thumb = thumb_height(layout);
    const Vec2 top = {layout->cards.max.x + RIM - 1,
                      layout->cards.min.y + (height - thumb) * screen->scroll / layout->length};
    shape_round_rect(canvas, (Rect){top, vec2_add(top, vec2(3, thumb))}, 1.5, canvas->theme->muted);
}

static void draw_cards(void *self, const Menu *menu) {
    ThingsScreen *screen = self;
    Things *things = screen->context->things;
    Canvas *canvas = menu->canvas;
    const Layout layout = lay_out(screen);
    if (things->count == 0)
        draw_empty_tab(canvas, things->tab, layout.cards);
    if (canvas_has_large_text(canvas))
        return;
    const Rect clip = rect_inset(layout.cards, -RIM);
    const Vec2 min = canvas_to_pixel(canvas, clip.min);
    const Vec2 max = canvas_to_pixel(canvas, clip.max);
    const bool shows_focus =
        menu->hides_focus && screen->context->controls->last_device != DEVICE_TOUCH;
    const int hovered = menu->state->is_hovering && menu->state->hovered >= screen->first_card
                            ? menu->items[menu->state->hovered].id
                            : -1;
    Viewport view = canvas->window_view;
    view.area = (SDL_Rect){0, (int)min.y, canvas->width, (int)ceil(max.y) - (int)min.y};
    canvas_set_view(canvas, view);
    cards_begin(&screen->painter, screen->context);
    for (int i = first_in_view(screen, &layout); i < end_of_view(screen, &layout); i++) {
        const Widget tile = {WIDGET_TILE, card_place(screen, &layout, i), .chosen = i == hovered};
        widget_draw(canvas, &tile, shows_focus && i == things->selected);
        card_draw(&screen->painter, canvas, things_at(things, i), tile.place,
                  offers_undo(things, i));
    }
    canvas_set_view(canvas, canvas->window_view);
    if (layout.length > 0)
        draw_scroll_bar(screen, &layout, canvas);
}

const Screen THINGS_SCREEN = {sizeof(ThingsScreen), .on_back = ACTION_BACK,   .has_shortcuts = true,
                              .enter = enter,       .deinit = deinit,         .update = update,
                              .list = list,         .draw_tiles = draw_cards, .command = command};

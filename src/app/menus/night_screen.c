/* "Games night": all that is for a room of friends, so that the title needs only one button. */
#include "app/cup/menu_screen.h"
#include "app/match/current_cup.h"
#include "app/phones/phones.h"
#include "app/system/platform.h"
#include "view/ui/panel.h"

static const double BUTTON_HEIGHT = 72; /* maximum */
static const double COLUMN_WIDTH = 400; /* maximum */

static void add_cups(const Context *context, Menu *menu) {
    const Cup *cup = &context->cup->saved.cup;
    if (cup_is_unfinished(cup))
        menu_add(menu, MENU_FLOW,
                 (MenuItem){tr("Go on"), .detail = current_cup_round_name(context->cup, 0),
                            .chosen = true, .decide = cup_go_on});
    else if (cup->entrants.count > 0 && cup->state.champion != NOBODY)
        menu_add(menu, MENU_FLOW,
                 (MenuItem){tr("Last champion"),
                            .detail = cup->entrants.all[cup->state.champion].name,
                            .decide = cup_go_on});
    menu_add(menu, MENU_FLOW,
             (MenuItem){tr("New cup"), .detail = tr("a knockout for 3 to 16"),
                        .action = ACTION_ENTER_CUP, .is_default = !cup_is_unfinished(cup),
                        .id = CUP_KNOCKOUT});
    menu_add(menu, MENU_FLOW,
             (MenuItem){tr("Winner stays on"),
                        .detail = tr("the loser goes to the back of the line"),
                        .action = ACTION_ENTER_CUP, .id = CUP_WINNER_STAYS});
}

/* Adds the buttons in reading order. Each has a `detail` of a few words. */
static void add_buttons(Context *context, Menu *menu) {
    add_cups(context, menu);
    menu_add(menu, MENU_FLOW,
             (MenuItem){tr("Doubles"), .detail = tr("two against two"), .action = ACTION_OPEN,
                        .id = SCREEN_DOUBLES});
    menu_add(menu, MENU_FLOW,
             (MenuItem){tr("Names and colours"), .detail = tr("who plays, and each pair's tally"),
                        .action = ACTION_OPEN, .id = SCREEN_PLAYERS});
    if (platform_is_browser()) /* which cannot listen */
        menu_add(menu, MENU_FLOW,
                 (MenuItem){tr("Phones"), .detail = tr("only in the desktop game")});
    else
        menu_add(menu, MENU_FLOW,
                 (MenuItem){tr("Phones"),
                            .detail = context->phones->server
                                          ? tr("on: their code, or turn them off")
                                          : tr("any phone is a controller"),
                            .action = ACTION_OPEN, .id = SCREEN_PHONES});
}

static void enter(void *self) {
    current_cup_refresh(((Context *)self)->cup);
}

static void list(void *self, Menu *menu) {
    add_buttons(self, menu);
    Rect room = panel_content_area(menu->canvas);
    const int columns = rect_is_portrait(room) ? 1 : 2;
    const int rows = (menu->count + columns - 1) / columns;
    room = rect_limit_size(room, vec2(rect_span(columns, COLUMN_WIDTH),
                                      TOUCH_SIZE + GAP + rect_span(rows, BUTTON_HEIGHT)));
    const Rect header = rect_cut_top(&room, TOUCH_SIZE);
    for (int i = 0; i < menu->count; i++)
        menu->widgets[i].place = rect_cell(room, columns, rows, i);
    menu_add_header(menu, header, tr("Games night"));
}

const Screen NIGHT_SCREEN = {.on_back = ACTION_BACK, .enter = enter, .list = list};

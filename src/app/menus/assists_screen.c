/* The assists: a screen that opens from Settings. */
#include "app/common/menu.h"
#include "app/match/match_card.h"

static void toggle_swing(void *self, int player, int step) {
    const Context *context = self;
    const PlayerSet wide = (PlayerSet)context->options->values->rules.wide_swing;
    (void)step;
    user_options_set(context->options, OPTION_WIDE_SWING, wide ^ player_bit(player));
}

static void add_swing(const Context *context, Menu *menu, int player) {
    static const char *const labels[PLAYER_LIMIT] = {"Wider swing, p1", "Wider swing, p2",
                                                     "Wider swing, p3", "Wider swing, p4"};
    const PlayerSet wide = (PlayerSet)context->options->values->rules.wide_swing;
    menu_add(menu, MENU_FLOW,
             (MenuItem){labels[player], wide & player_bit(player) ? "On" : "Off",
                        .help = "Twice the time to catch the ball in Smash", .id = player,
                        .adjust_id = toggle_swing});
}

static void list(void *self, Menu *menu) {
    const Context *context = self;
    UserOptions *options = context->options;
    menu_add_option(menu, MENU_FLOW, options, (MenuItem){"Text size", .id = OPTION_TEXT_SIZE});
    menu_add_option(menu, MENU_FLOW, options,
                    (MenuItem){"High contrast", .id = OPTION_HIGH_CONTRAST});
    menu_add_option(menu, MENU_FLOW, options, (MenuItem){"Game speed", .id = OPTION_GAME_SPEED});
    menu_add_option(menu, MENU_FLOW, options, (MenuItem){"Ball size", .id = OPTION_BALL_SIZE});
    for (int player = 0; player < PLAYER_LIMIT; player++)
        add_swing(context, menu, player);
    menu_flow(menu, "Assists");
}

const Screen ASSISTS_SCREEN = {.on_back = ACTION_BACK, .list = list};

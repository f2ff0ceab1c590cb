/* The assists: a screen that opens from Settings, and from the lobby. */
#include "app/common/menu.h"
#include "app/match/match_card.h"
#include "app/online/online.h"

static bool is_online(const Context *context) {
    return context->online->connection != NULL;
}

static PlayerSet wide_swings(const Context *context) {
    return (PlayerSet)context->options->values->rules.wide_swing;
}

/* A row stands for `players`, and is on if any of them has the wider swing. Turning it on gives
   that to the first of them. */
static void toggle_swing(void *self, int players, int step) {
    const Context *context = self;
    const PlayerSet wide = wide_swings(context);
    const PlayerSet row = (PlayerSet)players;
    const PlayerSet first = row & ~(row - 1);
    (void)step;
    user_options_set(context->options, OPTION_WIDE_SWING, wide & row ? wide & ~row : wide | first);
}

static const char *from_next_match(Menu *menu, const char *help) {
    TextBuffer line;
    text_set(&line, "%s. %s", help, tr("From the next match on"));
    return menu_keep(menu, line.text);
}

static void add_swing(const Context *context, Menu *menu, const char *who, PlayerSet players) {
    /* TRANSLATORS: %s is a player, such as "Left", "Left forward" or "You". */
    const char *label = menu_keep(menu, tr_format("%s: swing", who).text);
    menu_add(menu, MENU_FLOW,
             (MenuItem){label,
                        wide_swings(context) & players ? tr_in("swing", "Wider")
                                                       : tr_in("swing", "Usual"),
                        .help = from_next_match(menu, tr("Twice the time to catch, in Smash")),
                        .id = (int)players, .adjust_id = toggle_swing});
}

static void add_swings(const Context *context, Menu *menu) {
    if (!is_online(context)) {
        for (int player = 0; player < PLAYER_LIMIT; player++) {
            const SidePlace place = current_side_place(context, player_side(player));
            add_swing(context, menu,
                      player < SIDES ? place_name(place) : place_name_in_doubles(place, true),
                      player_bit(player));
        }
    } else if (online_is_host(context->online)) {
        add_swing(context, menu, tr("You"), player_bit(HOST));
        add_swing(context, menu, tr("Friend"), player_bit(GUEST));
    } else { /* see peer_set_assists */
        add_swing(context, menu, tr("You"), player_bit(HOST) | player_bit(GUEST));
    }
}

static void list(void *self, Menu *menu) {
    const Context *context = self;
    UserOptions *options = context->options;
    menu_add_option(menu, MENU_FLOW, options, (MenuItem){tr("Text size"), .id = OPTION_TEXT_SIZE});
    menu_add_option(menu, MENU_FLOW, options,
                    (MenuItem){tr("High contrast"), .help = tr("Bright colours on plain black"),
                               .id = OPTION_HIGH_CONTRAST});
    menu_add_option(menu, MENU_FLOW, options,
                    (MenuItem){tr("Game speed"),
                               .help = is_online(context)
                                           ? tr("Online, time is not slowed")
                                           : tr("Time runs slower, for computers too"),
                               .id = OPTION_GAME_SPEED});
    menu_add_option(menu, MENU_FLOW, options,
                    (MenuItem){tr("Ball size"),
                               .help = from_next_match(menu, tr("Easier to see and to hit")),
                               .id = OPTION_BALL_SIZE});
    add_swings(context, menu);
    menu_flow(menu, tr("Assists"));
}

const Screen ASSISTS_SCREEN = {.on_back = ACTION_BACK, .list = list};

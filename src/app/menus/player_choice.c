#include "app/menus/player_choice.h"

#include "app/common/roster.h"
#include "app/match/control_hints.h"
#include "app/match/match_card.h"
#include "app/phones/phones.h"
#include "config/names.h"

enum { LEVELS = 3, DEVICE_SIZE = 2 * NUMBER_SIZE };

static bool plays_elsewhere(LineUp line_up, const Roster *roster, int player, const char *name) {
    for (int other = 0; other < line_up.count; other++) {
        if (other != player && roster_is_one_person(roster, roster->players[other], name))
            return true;
    }
    return false;
}

void line_up_step(LineUp line_up, Context *context, int player, int first_level, int step) {
    const PlayerKind asked = (PlayerKind)context->options->values->rules.who[player];
    Roster *roster = context->roster;
    PlayerKind choices[LEVELS + 2 + PEOPLE_LIMIT] = {PLAYER_HUMAN}; /* all are, at first */
    const char *names[SDL_arraysize(choices)] = {NULL};
    int count = 1;
    for (int i = 0; i < LEVELS; i++)
        choices[count++] = options_bot_of_level((first_level + i) % LEVELS);
    if (asked != PLAYER_HUMAN && options_level_of_bot(asked) < 0)
        choices[count++] = asked;
    int now = 0;
    while (now + 1 < count && choices[now] != line_up.who[player])
        now++;
    for (int i = roster->people.count - 1; i >= 0; i--) {
        const char *name = roster->people.all[i].name;
        if (line_up.who[player] == PLAYER_HUMAN &&
            roster_is_one_person(roster, name, roster->players[player]))
            now = count;
        if (!plays_elsewhere(line_up, roster, player, name))
            names[count++] = name;
    }
    now = (now + step + count) % count;
    line_up.who[player] = choices[now];
    if (names[now] || roster->players[player][0] != '\0')
        roster_set_player(roster, player, names[now] ? names[now] : "");
}

bool line_up_follow_names(LineUp line_up, Context *context) {
    bool *is_newly_taken = context->roster->is_newly_taken;
    bool has_changed = false;
    for (int player = 0; player < line_up.count; player++) {
        has_changed |= is_newly_taken[player] && line_up.who[player] != PLAYER_HUMAN;
        if (is_newly_taken[player])
            line_up.who[player] = PLAYER_HUMAN;
        is_newly_taken[player] = false;
    }
    return has_changed;
}

static void name_device(LineUp line_up, const Context *context, Canvas *canvas, int player,
                        char out[DEVICE_SIZE]) {
    Seating seating = {.count = line_up.count};
    for (int i = 0; i < line_up.count; i++) {
        seating.is_person[i] = line_up.who[i] == PLAYER_HUMAN;
        seating.is_bot[i] = !seating.is_person[i];
        seating.has_phone[i] =
            seating.is_person[i] && phones_has(context->phones, context->roster->players[i]);
    }
    const int seat = seating_seat(&seating, player);
    const Device device =
        seating.has_phone[player]
            ? DEVICE_PHONE
            : controls_likely_device(context->controls, seat, seating_person_count(&seating) == 1);
    hints_name_device(context->controls, canvas, context->options->arena->mode, seat, device, out,
                      DEVICE_SIZE);
}

void line_up_add_stepper(LineUp line_up, const Context *context, Menu *menu, Rect place, int player,
                         MenuItem item) {
    static const char *const names[PLAYER_KIND_COUNT] = {[PLAYER_HUMAN] = TR_MARK("Person"),
                                                         [PLAYER_EASY] = TR_MARK("Computer: Easy"),
                                                         [PLAYER_NORMAL] =
                                                             TR_MARK("Computer: Normal"),
                                                         [PLAYER_HARD] = TR_MARK("Computer: Hard"),
                                                         [PLAYER_PATROL] = TR_MARK("Patrol"),
                                                         [PLAYER_STDIN] = TR_MARK("Program")};
    const PlayerKind who = line_up.who[player];
    const Person person = roster_player(context->roster, player, who);
    TextBuffer value;
    text_set(&value, "%s", who == PLAYER_HUMAN && *person.name ? person.name : tr(names[who]));
    if (who == PLAYER_HUMAN) {
        char device[DEVICE_SIZE];
        name_device(line_up, context, menu->canvas, player, device);
        text_append(&value, ": %s", device);
    }
    item.value = value.text;
    item.accent = player_side(player) == 0 ? ACCENT_LEFT : ACCENT_RIGHT;
    menu_add(menu, place, item);
}

const char *player_label(const Context *context, int player) {
    static const char *const labels[PLACE_COUNT] = {TR_MARK("Left player"), TR_MARK("Right player"),
                                                    TR_MARK("Bottom player"),
                                                    TR_MARK("Top player")};
    const SidePlace place = current_side_place(context, player_side(player));
    return player < SIDES ? tr(labels[place]) : place_name_in_doubles(place, true);
}

const char *doubles_role_name(bool is_forward) {
    return is_forward ? tr_in("player in doubles", "Forward") : tr_in("player in doubles", "Back");
}

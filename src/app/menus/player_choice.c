#include "app/menus/player_choice.h"

#include "app/common/roster.h"
#include "app/match/control_hints.h"
#include "app/phones/phones.h"
#include "config/names.h"

enum { LEVELS = 3 };

static bool plays_elsewhere(LineUp line_up, const Roster *roster, int player, const char *name) {
    for (int other = 0; other < line_up.count; other++) {
        if (other != player && name_equal(roster->players[other], name))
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
        if (line_up.who[player] == PLAYER_HUMAN && name_equal(name, roster->players[player]))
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
                        char out[NUMBER_SIZE]) {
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
                      NUMBER_SIZE);
}

void line_up_add_stepper(LineUp line_up, const Context *context, Menu *menu, Rect place, int player,
                         MenuItem item) {
    static const char *const names[PLAYER_KIND_COUNT] = {
        [PLAYER_HUMAN] = "Person: ",          [PLAYER_EASY] = "Computer: Easy",
        [PLAYER_NORMAL] = "Computer: Normal", [PLAYER_HARD] = "Computer: Hard",
        [PLAYER_PATROL] = "Patrol",           [PLAYER_STDIN] = "Program"};
    const PlayerKind who = line_up.who[player];
    const Person person = roster_player(context->roster, player, who);
    char device[NUMBER_SIZE] = "";
    char value[PERSON_NAME_SIZE + 2 * NUMBER_SIZE];
    if (who == PLAYER_HUMAN)
        name_device(line_up, context, menu->canvas, player, device);
    if (person.name[0] != '\0' && who == PLAYER_HUMAN)
        (void)snprintf(value, sizeof value, "%s: %s", person.name, device);
    else
        (void)snprintf(value, sizeof value, "%s%s", names[who], device);
    item.value = value;
    item.accent = player_side(player) == 0 ? ACCENT_LEFT : ACCENT_RIGHT;
    menu_add(menu, place, item);
}

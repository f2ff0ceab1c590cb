#include "app/phones/phones.h"

#include "app/match/current.h"
#include "net/wire/connect_error.h"
#include "view/ui/play_layout.h"

#include <string.h>

static const double LAST_FLUSH = 0.25;

/* How far in front of a paddle its phone points, while it aims a ball that it has caught. */
static const double AIM_INSET = 300;

/* Phones may add this many names, so that one which keeps changing cannot fill the roster. */
enum { ADDED_NAME_LIMIT = 2 * PHONE_LIMIT };

static void make_links(Phones *phones) {
    AddressList own;
    os_local_addresses(&own);
    invite_links_make(&phones->links, &phones->server->address, &own, phones->slots.code);
}

static void take_paddles_back(Phones *phones) {
    for (int player = 0; player < PLAYER_LIMIT; player++) {
        phones->phone_of[player] = -1;
        controls_give_to_phone(phones->context->controls, player, false);
    }
}

void phones_start(Phones *phones) {
    const Options *options = phones->context->options->values;
    const bool has_port = options_given(options, OPTION_PORT);
    if (phones->server)
        return;
    *phones = (Phones){phones->context, .awaited_match = -1};
    take_paddles_back(phones);
    if (!secret_generate(phones->slots.code, CODE_LENGTH)) {
        connect_error_describe(CONNECT_NO_RESOURCES, NULL, &phones->error);
        return;
    }
    phones->server = server_open(
        options->run.listen, has_port ? (int)options->run.port : PHONE_PORT, false, &phones->error);
    if (!phones->server && !has_port && connect_error_blames_port(&phones->error))
        phones->server = server_open(options->run.listen, 0, false, &phones->error);
    if (phones->server) {
        server_take_phones(phones->server, &phones->slots);
        make_links(phones);
    }
}

void phones_stop(Phones *phones) {
    if (!phones->server)
        return;
    server_close(phones->server, phones->now, LAST_FLUSH);
    take_paddles_back(phones);
    *phones = (Phones){.context = phones->context};
}

bool phones_has(const Phones *phones, const char *name) {
    const int phone = phone_slots_named(&phones->slots, name);
    return phone >= 0 && phones->slots.at[phone].lane;
}

void phones_rename(Phones *phones, const char *name, const char *new_name) {
    const int phone = phone_slots_named(&phones->slots, name);
    const int holder = phone_slots_named(&phones->slots, new_name);
    if (phone < 0 || (holder >= 0 && holder != phone))
        return;
    SDL_strlcpy(phones->slots.at[phone].name, new_name, PERSON_NAME_SIZE);
    SDL_strlcpy(phones->names[phone], new_name, PERSON_NAME_SIZE); /* so it is no arrival */
}

void phones_remove(Phones *phones, int phone) {
    phone_slots_remove(&phones->slots, phone);
    make_links(phones);
}

/* The line-up ---------------------------------------------------------------------------------- */

static int place_in_line_up(const Phones *phones, const char *name) {
    const Roster *roster = phones->context->roster;
    for (int place = 0; place < PLAYER_LIMIT && name[0]; place++) {
        if (roster_is_one_person(roster, roster->players[place], name))
            return place;
    }
    return NOBODY;
}

bool phones_are_for_doubles(const Phones *phones) {
    const Context *context = phones->context;
    return context->is_open[SCREEN_DOUBLES] || context->options->values->rules.doubles;
}

bool phones_is_lined_up(const Phones *phones, int phone) {
    const Context *context = phones->context;
    const int place = place_in_line_up(phones, phones->slots.at[phone].name);
    return !context->is_in_match && !phones->is_in_cup && place != NOBODY &&
           (place < SIDES || phones_are_for_doubles(phones));
}

/* The first place that has no name, or else the first that has no phone. */
static int open_place(const Phones *phones) {
    const Roster *roster = phones->context->roster;
    for (int place = 0; place < PLAYER_LIMIT; place++) {
        if (!roster->players[place][0])
            return place;
    }
    for (int place = 0; place < PLAYER_LIMIT; place++) {
        if (phone_slots_named(&phones->slots, roster->players[place]) < 0)
            return place;
    }
    return NOBODY;
}

static void announce(const Phones *phones, const char *text) {
    if (phones->context->top->id != SCREEN_PHONES) /* which shows it anyway */
        notice_show(phones->context->notice, text);
}

/* Is the Phones screen about to start singles in which a named player has no phone? The name may be
   left from another evening. */
static bool has_singles_by_keys(const Phones *phones) {
    const Context *context = phones->context;
    return context->top->id == SCREEN_PHONES && !context->is_in_match && !phones->is_in_cup &&
           !phones_are_for_doubles(phones) &&
           !(phones_has(phones, context->roster->players[0]) &&
             phones_has(phones, context->roster->players[1]));
}

/* Follows a phone that has come, left or changed its name. */
static void follow_name(Phones *phones, const char *before, const char *name) {
    Roster *roster = phones->context->roster;
    int place =
        phone_slots_named(&phones->slots, before) < 0 ? place_in_line_up(phones, before) : NOBODY;
    const bool is_new =
        name[0] && place_in_line_up(phones, name) == NOBODY &&
        (people_find(&roster->people, name) >= 0 || phones->names_added++ < ADDED_NAME_LIMIT);
    if (is_new && place == NOBODY)
        place = open_place(phones);
    if (place != NOBODY)
        roster_set_player(roster, place, is_new ? name : "");
    else if (is_new)
        (void)roster_add(roster, name);
    if (name[0])
        announce(phones, tr_format("%s has joined by phone", name).text);
    else
        announce(phones, tr_format("%s's phone has left", before).text);
    if (is_new && place >= SIDES && has_singles_by_keys(phones))
        notice_format(phones->context->notice,
                      "Both paddles are taken. To give %s one, choose Who plays", name);
}

/* A name that the game knows is spelt as the game has it. */
static void respell(const Phones *phones, char name[PERSON_NAME_SIZE]) {
    const Roster *roster = phones->context->roster;
    const int place = place_in_line_up(phones, name);
    const Person person = roster_person(roster, place == NOBODY ? name : roster->players[place]);
    memcpy(name, person.name, PERSON_NAME_SIZE);
}

static bool follow_arrivals(Phones *phones) {
    bool has_changed = false;
    for (int phone = 0; phone < PHONE_LIMIT; phone++) {
        PhoneSlot *slot = &phones->slots.at[phone];
        if (strcmp(phones->names[phone], slot->name) != 0) {
            respell(phones, slot->name);
            follow_name(phones, phones->names[phone], slot->name);
            memcpy(phones->names[phone], slot->name, PERSON_NAME_SIZE);
            has_changed = true;
        } else if (phones->is_away[phone] && slot->lane && phones_player(phones, phone) != NOBODY) {
            announce(phones, tr_format("%s's phone is back", slot->name).text);
        }
        has_changed |= phones->is_away[phone] != (slot->name[0] && !slot->lane);
        phones->is_away[phone] = slot->name[0] && !slot->lane;
    }
    return has_changed;
}

/* Whoever has a phone is put on a new cup's list, once: the list may take them off again. */
static bool follow_cup(Phones *phones) {
    const ScreenId top = phones->context->top->id;
    const bool has_left = top == SCREEN_TITLE || top == SCREEN_NIGHT;
    bool has_changed = false;
    for (int phone = 0; phone < PHONE_LIMIT; phone++) {
        Entrant entrant = {.who = PLAYER_HUMAN};
        Error ignored; /* they are on it already, or it is full */
        memcpy(entrant.name, phones->slots.at[phone].name, PERSON_NAME_SIZE);
        phones->is_entered[phone] &= !has_left && entrant.name[0];
        if (top != SCREEN_CUP_ENTRY || !entrant.name[0] || phones->is_entered[phone])
            continue;
        phones->is_entered[phone] = true;
        has_changed |= entrants_add(&phones->context->cup->new_entrants, &entrant, &ignored);
    }
    return has_changed;
}

/* The match ------------------------------------------------------------------------------------ */

int phones_player(const Phones *phones, int phone) {
    for (int player = 0; player < PLAYER_LIMIT; player++) {
        if (phones->phone_of[player] == phone)
            return player;
    }
    return NOBODY;
}

/* A phone that has joined or been renamed since the match began has its place in the line-up, but
   not its name in the match. And one who plays alone, as in the Tour, may use any place's. */
static int stand_in_for(const Phones *phones, int player, bool is_alone) {
    const Roster *roster = phones->context->roster;
    int phone = phone_slots_named(&phones->slots, roster->players[player]);
    for (int place = 0; place < PLAYER_LIMIT && is_alone && phone < 0; place++)
        phone = phone_slots_named(&phones->slots, roster->players[place]);
    return phones_player(phones, phone) == NOBODY ? phone : -1;
}

static void give_out_paddles(Phones *phones) {
    const Context *context = phones->context;
    const Session *session = context->controls->session;
    const bool is_on = context->is_in_match || context->top->id == SCREEN_PRACTICE;
    const bool *is_person = context->controls->seating.is_person;
    const bool is_alone = seating_person_count(&context->controls->seating) == 1;
    bool takes_stand_in[PLAYER_LIMIT]; /* a latecomer must not take a named player's keys */
    for (int player = 0; player < PLAYER_LIMIT; player++) {
        const char *name = is_on && is_person[player] ? session->setup.people[player].name : "";
        takes_stand_in[player] = is_alone || !name[0] || phones->phone_of[player] >= 0;
        phones->phone_of[player] = phone_slots_named(&phones->slots, name);
    }
    for (int player = 0; player < PLAYER_LIMIT && is_on && !context->current->cup; player++) {
        if (is_person[player] && phones->phone_of[player] < 0 && takes_stand_in[player])
            phones->phone_of[player] = stand_in_for(phones, player, is_alone);
    }
}

bool phones_strip(const Phones *phones, int player, Vec2 ends[2]) {
    const Controls *controls = phones->context->controls;
    const Mode *mode = controls->arena->mode;
    const Viewport court = play_layout(controls->canvas, mode).court;
    const Vec2 way = viewport_direction(&court, mode->axis);
    const int side = player_side(player);
    const int first = way.x + way.y < 0;
    if (mode->axis.x != 0) {
        ends[first] = vec2(side * COURT_WIDTH / 2, 0);
        ends[1 - first] = vec2((side + 1) * COURT_WIDTH / 2, 0);
    } else {
        const Player *paddle = &controls->session->match.players[player];
        const double x = paddle->position.x + side_facing(side) * AIM_INSET;
        ends[first] = vec2(x, paddle->lane_top);
        ends[1 - first] = vec2(x, paddle->lane_bottom);
    }
    return way.x != 0;
}

static void hand_over_fingers(Phones *phones) {
    Controls *controls = phones->context->controls;
    for (int player = 0; player < PLAYER_LIMIT; player++) {
        PhoneGrip *grip = &controls->phones[player];
        const int phone = phones->phone_of[player];
        const bool is_held = phone >= 0 && phones->slots.at[phone].lane;
        controls_give_to_phone(controls, player, is_held);
        if (!is_held)
            continue;
        const PhoneSlot *slot = &phones->slots.at[phone];
        Vec2 ends[2];
        phones_strip(phones, player, ends);
        grip->steers |= slot->requests.has_moved;
        grip->target = vec2_add(ends[0], vec2_scale(vec2_sub(ends[1], ends[0]), slot->place));
        grip->is_pressed = slot->is_pressed;
        grip->has_tapped |= slot->requests.has_tapped;
    }
}

/* A match pauses when a player's phone goes, and as it starts if one is away. After that the
   players may go on without it, by the keys. */
static bool awaits_a_phone(Phones *phones) {
    const CurrentMatch *current = phones->context->current;
    const bool is_starting = phones->awaited_match != current->match_count;
    bool awaits = false;
    phones->awaited_match = current->match_count;
    for (int phone = 0; phone < PHONE_LIMIT && !current_is_over(current); phone++) {
        const PhoneSlot *slot = &phones->slots.at[phone];
        if (phones_player(phones, phone) == NOBODY ||
            !(slot->requests.has_dropped || (is_starting && !slot->lane)))
            continue;
        if (!slot->lane)
            announce(phones,
                     tr_format("%s's phone is away: wake it, or use the keys", slot->name).text);
        awaits = true;
    }
    return awaits;
}

/* Has a phone that moved a paddle left? */
static bool has_lost_a_phone(const Phones *phones) {
    for (int player = 0; player < PLAYER_LIMIT; player++) {
        const int phone = phones->phone_of[player];
        if (phone >= 0 && !phones->is_away[phone] && !phones->slots.at[phone].name[0])
            return true;
    }
    return false;
}

/* Menus ---------------------------------------------------------------------------------------- */

/* A cup's next match is for its two players to start; or for anyone, if computers play it. */
static bool may_move_cup_on(const Phones *phones, int phone) {
    const CurrentCup *current = phones->context->cup;
    const Cup *cup = &current->saved.cup;
    int side = NOBODY;
    bool has_person = false;
    for (int i = 0; i < SIDES && !cup->state.is_over; i++)
        has_person |= cup->entrants.all[cup->state.next[i]].who == PLAYER_HUMAN;
    const CupTurn turn = current_cup_turn(current, phones->slots.at[phone].name, &side);
    return turn == TURN_NEXT || (turn != TURN_NONE && !has_person);
}

/* A phone can only make the evening go on. It cannot drop a match, or reach the rest of the game.
   The id holds the screen, so that a late press means nothing on the next one. */
int phones_button(const Phones *phones, int phone, const Menu *menu, int item) {
    const MenuItem *offered = &menu->items[item];
    const ScreenId screen = menu->state->id;
    const bool plays = phones_player(phones, phone) != NOBODY ||
                       (phones->is_in_cup && phones->slots.at[phone].name[0] &&
                        !current_has_person(phones->context->current));
    bool may_choose = false;
    if (screen == SCREEN_PAUSE)
        may_choose = plays && offered->action == ACTION_RESUME;
    else if (screen == SCREEN_RESULT)
        may_choose =
            plays && (offered->accent == ACCENT_MAIN || offered->action == ACTION_REMATCH ||
                      offered->action == ACTION_NEXT_ARENA);
    else if (screen == SCREEN_PHONES || screen == SCREEN_DOUBLES)
        may_choose = phones_is_lined_up(phones, phone) && offered->accent == ACCENT_MAIN;
    else if (screen == SCREEN_CUP)
        may_choose = may_move_cup_on(phones, phone) && offered->action != ACTION_BACK &&
                     offered->action != ACTION_CUP_MENU && !offered->turns_page;
    return may_choose ? (int)screen * ITEM_LIMIT + item + 1 : 0;
}

PhoneNews phones_poll(Phones *phones, const Menu *menu, bool shows_cup, double seconds) {
    phones->is_in_cup = shows_cup || phones->context->current->cup;
    phones->now += seconds;
    server_wait(phones->server, phones->now, 0);
    server_update(phones->server, phones->now);
    phone_slots_expire(&phones->slots, phones->now);
    PhoneNews news = {.pauses = has_lost_a_phone(phones)};
    news.has_changed = follow_arrivals(phones);
    news.has_changed |= follow_cup(phones);
    give_out_paddles(phones);
    hand_over_fingers(phones);
    news.pauses |= awaits_a_phone(phones);
    phones->has_guest = false;
    for (int phone = 0; phone < PHONE_LIMIT; phone++) {
        PhoneRequests *requests = &phones->slots.at[phone].requests;
        phones->has_guest |= phones->slots.at[phone].lane != NULL;
        news.pauses |= requests->wants_pause && phones_player(phones, phone) != NOBODY;
        for (int item = 0; item < menu->count && requests->button; item++) {
            if (requests->button == phones_button(phones, phone, menu, item)) {
                news.chooses = true;
                news.item = item;
            }
        }
        *requests = (PhoneRequests){0};
    }
    return news;
}

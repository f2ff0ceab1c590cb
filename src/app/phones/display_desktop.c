/* What each phone shows: phones_show, which writes the JSON that net/wire/phone.html reads. The
   page has the words; a stage or an action here is a key of its table. */
#include "app/phones/phones.h"

#include "app/match/current.h"
#include "config/languages.h"
#include "view/draw/kits.h"

static void add_text(TextBuffer *json, const char *before, const char *text) {
    char whole[PERSON_NAME_SIZE];
    char escaped[ESCAPE_GROWTH * sizeof whole];
    (void)snprintf(whole, sizeof whole, "%.*s", (int)utf8_prefix_length(text, PERSON_NAME_LIMIT),
                   text);
    text_append(json, "%s\"%s\"", before, escape_for_json(whole, escaped));
}

/* Offers the names of those who are due to play and have no phone, to save typing them. */
static void add_names(TextBuffer *json, const Phones *phones) {
    const Cup *cup = &phones->context->cup->saved.cup;
    const bool has_cup = cup_is_unfinished(cup);
    int count = 0;
    text_append(json, ",\"names\":[");
    for (int i = 0; i < (has_cup ? cup->entrants.count : PLAYER_LIMIT); i++) {
        const char *name =
            has_cup ? cup->entrants.all[i].name : phones->context->roster->players[i];
        const bool is_due =
            !has_cup || (cup->entrants.all[i].who == PLAYER_HUMAN && !cup->state.is_out[i]);
        if (is_due && name[0] && !phones_has(phones, name))
            add_text(json, count++ > 0 ? "," : "", name);
    }
    text_append(json, "]");
}

static const char *action_of_match(const Match *match, const Arena *arena) {
    if (arena->mode->jumps)
        return "jump";
    if (match->rules.rule_set == RULES_SMASH)
        return "swing";
    return match_pickups(match, arena) & pickup_bit(PICKUP_BLASTER) ? "fire" : "action";
}

static void add_match(TextBuffer *json, const Phones *phones, const Menu *menu, int player) {
    const Controls *controls = phones->context->controls;
    const Match *match = &controls->session->match;
    Vec2 ends[2];
    const char *stage = menu->count > 0 || menu->state->id == SCREEN_PAUSE ? "paused" : "playing";
    if (match->phase == PHASE_OVER)
        stage = match->winner == player_side(player) ? "won" : "over";
    text_append(json, "\"%s\",\"across\":%s,\"action\":\"%s\",\"score\":{\"left\":%d,\"right\":%d}",
                stage, phones_strip(phones, player, ends) ? "true" : "false",
                action_of_match(match, controls->arena), match->score[0], match->score[1]);
}

static void add_turn(TextBuffer *json, const CurrentCup *current, CupTurn turn, int side) {
    static const char *const stages[] = {
        [TURN_WAITING] = "inCup", [TURN_AFTER_NEXT] = "next", [TURN_NEXT] = "up",
        [TURN_PLAYING] = "up",    [TURN_OUT] = "out",         [TURN_CHAMPION] = "champion"};
    const Cup *cup = &current->saved.cup;
    text_append(json, "\"%s\"", stages[turn]);
    if (side != NOBODY)
        add_text(json, ",\"opponent\":", cup->entrants.all[cup->state.next[1 - side]].name);
}

/* In a match, that is what their side wears, which may not be their own colour. */
static Color color_of(const Phones *phones, const char *name, int player) {
    const Context *context = phones->context;
    Kit worn[SIDES];
    kits_of_sides(context->controls->session->setup.people, worn);
    return kit_color(preferences_theme(context->controls->prefs),
                     player == NOBODY ? roster_person(context->roster, name).kit
                                      : worn[player_side(player)]);
}

static void add_buttons(TextBuffer *json, const Phones *phones, int phone, const Menu *menu) {
    const Catalogue words = language_catalogue(phones->slots.at[phone].language);
    int count = 0;
    text_append(json, ",\"buttons\":[");
    for (int item = 0; item < menu->count; item++) {
        const int id = phones_button(phones, phone, menu, item);
        if (id == 0)
            continue;
        add_text(json, count++ > 0 ? ",{\"label\":" : "{\"label\":",
                 tr_again(&words, menu->items[item].label));
        text_append(json, ",\"id\":%d}", id);
    }
    text_append(json, "]");
}

static void describe(TextBuffer *json, const Phones *phones, int phone, const Menu *menu) {
    const char *name = phones->slots.at[phone].name;
    const int player = phones_player(phones, phone);
    const Color color = color_of(phones, name, player);
    int side = NOBODY;
    const CupTurn turn = current_cup_turn(phones->context->cup, name, &side);
    if (player != NOBODY)
        add_match(json, phones, menu, player);
    else if (phones->is_in_cup && turn != TURN_NONE)
        add_turn(json, phones->context->cup, turn, side);
    else if (phones_is_lined_up(phones, phone))
        text_append(json, "\"linedUp\"");
    else
        text_append(json, "\"waiting\"");
    add_text(json, ",\"name\":", name);
    text_append(json, ",\"colour\":\"#%02x%02x%02x\"", color.r, color.g, color.b);
    add_buttons(json, phones, phone, menu);
}

void phones_show(Phones *phones, const Menu *menu) {
    TextBuffer json;
    for (int phone = 0; phone < PHONE_LIMIT; phone++) {
        PhoneSlot *slot = &phones->slots.at[phone];
        const int player = phones_player(phones, phone);
        if (!slot->lane)
            continue;
        text_set(&json, "{\"stage\":");
        if (slot->name[0]) {
            describe(&json, phones, phone, menu);
        } else {
            text_append(&json, "\"nameless\"");
            add_names(&json, phones);
        }
        text_append(&json, "}");
        phone_slot_show(slot, json.text);
        if (player == NOBODY)
            continue;
        PhoneGrip *grip = &phones->context->controls->phones[player];
        if (grip->buzz_seconds > 0)
            phone_slot_buzz(slot, grip->buzz_seconds);
        grip->buzz_seconds = 0;
    }
}

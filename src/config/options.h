/* Parses, formats and combines the values of options, and derives a match from them. Call
   options_init on an Options first. An `id` is an OptionId. */
#ifndef PONG_CONFIG_OPTIONS_H
#define PONG_CONFIG_OPTIONS_H

#include "base/words.h"
#include "config/option_table.h"
#include "game/pickup_kind.h"
#include "game/session.h"

/* A key is a physical key: its code is the USB usage code, as an SDL scancode is, and its name is
   its label on a US keyboard. */

enum { KEY_CODE_LIMIT = 512 };

/* False for Esc, F3, F5 and F11, whose functions are fixed, and for a code out of range. */
bool keys_can_bind(int code);

/* Reads a name, or "code N" for a key that has none. */
bool keys_parse(const char *text, int *code, Error *error);

/* Returns the name, which may be in `out`. */
const char *keys_format(int code, char out[NUMBER_SIZE]);

/* The value of --pickups is a PickupSet, or PICKUPS_OF_ARENA to leave the choice to the arena. */
enum { PICKUPS_OF_ARENA = -1, PICKUPS_ALL = (1 << PICKUP_KINDS) - 1 };

/* Adds the kind of pickup that `word` names to `set`. */
bool pickup_list_add_name(const char *word, PickupSet *set, Error *error);

/* Writes a value of --pickups as the flag takes it. */
void pickup_list_format(int value, char *out, size_t size);

/* Was the option set, as against left at its default? */
static inline bool options_given(const Options *options, int id) {
    return option_is_run_flag(id) ? options->flag_given[id - FIRST_RUN_FLAG]
                                  : (options->given & option_bit(id)) != 0;
}

/* Was the option given, and if it is a switch, is it on? */
bool options_is_on(const Options *options, int id);

void options_init(Options *options);

/* Sets one option from text. A failure changes nothing. */
bool options_set(Options *options, int id, const char *text, Error *error);

/* Get and set the value of a number, choice or switch. The setter does not check the range. */
double options_number(const Options *options, int id);
void options_set_number(Options *options, int id, double value);

/* Writes an option's value as options_set reads it. */
void options_format(const Options *options, int id, char out[PATH_SIZE]);

bool options_have_same_value(const Options *a, const Options *b, int id);

/* Binds a key to a control. If another control had that key, it gets this control's old key.
   Returns the bindings that changed. */
OptionSet options_bind(Options *options, int id, int code);

/* Is this a setting, other than the arena and the assists, that decides which game the title screen
 * starts? */
bool option_is_game_setting(int id);

/* Resets each option for which option_is_game_setting is true. */
void options_reset_game_settings(Options *options);

/* Copies the options that are given in `over` into `options`. */
void options_overlay(Options *options, const Options *over);

static inline bool options_use_stdin(const Options *options) {
    bool uses = false;
    for (int player = 0; player < PLAYER_LIMIT; player++)
        uses |= options->rules.who[player] == PLAYER_STDIN;
    return uses;
}

static inline bool options_are_online(const Options *options) {
    return options->run.host || options->run.join[0] != '\0';
}

double options_paddle_size(const Options *options, int side);

Rules options_rules(const Options *options);

/* For rules that are not the options' own, such as the Tour's. */
void options_add_assists(const Options *options, Rules *rules);

/* The first match that the options describe, with no script. */
MatchSetup options_setup(const Options *options, const Arena *arena);

#endif

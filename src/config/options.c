#include "config/options.h"

#include "config/names.h"
#include "config/reader.h"

#include <string.h>

static const double DEFAULT_TOP_SPEED = 3; /* times the serve speed */

enum { LIST_WORD_SIZE = 64 };
enum { FIRST_KEY = 4, FIRST_MODIFIER = 224 }; /* the codes of KEYS[0] and MODIFIERS[0] */

/* clang-format off */
static const char *const KEYS[] = {
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S",
    "T", "U", "V", "W", "X", "Y", "Z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    "Enter", "Escape", "Backspace", "Tab", "Space", "Minus", "Equals", "Left Bracket",
    "Right Bracket", "Backslash", "Hash", "Semicolon", "Apostrophe", "Grave", "Comma", "Period",
    "Slash", "Caps Lock", "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "Print Screen", "Scroll Lock", "Pause", "Insert", "Home", "Page Up", "Delete", "End",
    "Page Down", "Right", "Left", "Down", "Up", "Num Lock", "Keypad Divide", "Keypad Multiply",
    "Keypad Minus", "Keypad Plus", "Keypad Enter", "Keypad 1", "Keypad 2", "Keypad 3", "Keypad 4",
    "Keypad 5", "Keypad 6", "Keypad 7", "Keypad 8", "Keypad 9", "Keypad 0", "Keypad Period", NULL};
static const char *const MODIFIERS[] = {
    "Left Ctrl", "Left Shift", "Left Alt", "Left GUI",
    "Right Ctrl", "Right Shift", "Right Alt", "Right GUI", NULL};
/* clang-format on */

static const char *key_name(int code) {
    if (code >= FIRST_KEY && code < FIRST_KEY + (int)(sizeof KEYS / sizeof *KEYS))
        return KEYS[code - FIRST_KEY];
    if (code >= FIRST_MODIFIER &&
        code < FIRST_MODIFIER + (int)(sizeof MODIFIERS / sizeof *MODIFIERS))
        return MODIFIERS[code - FIRST_MODIFIER];
    return NULL;
}

bool keys_can_bind(int code) {
    static const char *const reserved[] = {"Escape", "F3", "F5", "F11", NULL};
    const char *name = key_name(code);
    return code >= FIRST_KEY && code < KEY_CODE_LIMIT && !(name && words_find(name, reserved) >= 0);
}

bool keys_parse(const char *text, int *code, Error *error) {
    double found = 0;
    if (words_find(text, KEYS) >= 0) {
        found = FIRST_KEY + words_find(text, KEYS);
    } else if (words_find(text, MODIFIERS) >= 0) {
        found = FIRST_MODIFIER + words_find(text, MODIFIERS);
    } else if (strncmp(text, "code ", 5) == 0) {
        if (!words_parse_number(text + 5, (Range){FIRST_KEY, KEY_CODE_LIMIT - 1, true}, &found,
                                error))
            return false;
    } else {
        const char *nearest = words_nearest(text, MODIFIERS);
        nearest = nearest ? nearest : words_nearest(text, KEYS);
        error_set(error, "unknown key '%s'", excerpt(text).text);
        if (nearest)
            error_append(error, " (did you mean '%s'?)", nearest);
        return error_append(
            error, "; a key is named for what a US keyboard has in its place, such as W, "
                   "Semicolon, Up or Left Shift. In Settings you can bind a key by pressing it");
    }
    if (!keys_can_bind((int)found))
        return error_set(error, "%s has a job of its own, and cannot be bound", excerpt(text).text);
    *code = (int)found;
    return true;
}

const char *keys_format(int code, char out[NUMBER_SIZE]) {
    if (key_name(code))
        return key_name(code);
    (void)snprintf(out, NUMBER_SIZE, "code %d", code);
    return out;
}

bool pickup_list_add_name(const char *word, PickupSet *set, Error *error) {
    const char *names[PICKUP_KINDS + 1] = {NULL};
    int kind = 0;
    for (int i = 0; i < PICKUP_KINDS; i++)
        names[i] = pickup_at((PickupKind)i)->name;
    if (!words_choose(word, names, TR_MARK("unknown pickup"), &kind, error))
        return false;
    *set |= pickup_bit(kind);
    return true;
}

/* Copies the next word of a list into `word`, and moves `text` past it. */
static void take_word(const char **text, char word[LIST_WORD_SIZE]) {
    *text += reader_gap_length(*text);
    const size_t length = reader_word_length(*text);
    const size_t kept = length < LIST_WORD_SIZE ? length : LIST_WORD_SIZE - 1;
    (void)snprintf(word, LIST_WORD_SIZE, "%.*s", (int)utf8_prefix_length(*text, kept), *text);
    *text += length;
}

/* Reads kinds joined by commas, or "none", or "arena". */
static bool parse_pickups(const char *text, int *value, Error *error) {
    PickupSet set = 0;
    if (words_equal(text, "arena") || words_equal(text, "none")) {
        *value = words_equal(text, "none") ? 0 : PICKUPS_OF_ARENA;
        return true;
    }
    do {
        char word[LIST_WORD_SIZE];
        take_word(&text, word);
        if (!pickup_list_add_name(word, &set, error))
            return error_append(error, ", joined by commas; or none");
    } while (text[reader_gap_length(text)] != '\0');
    *value = (int)set;
    return true;
}

void pickup_list_format(int value, char *out, size_t size) {
    size_t used = 0;
    (void)snprintf(out, size, "%s", value == PICKUPS_OF_ARENA ? "arena" : "none");
    for (int kind = 0; kind < PICKUP_KINDS && value > 0 && used < size; kind++) {
        if ((PickupSet)value & pickup_bit(kind))
            used += (size_t)snprintf(out + used, size - used, "%s%s", used > 0 ? "," : "",
                                     pickup_at((PickupKind)kind)->name);
    }
}

static const char *const PLAYER_NAMES[PLAYER_LIMIT + 1] = {"p1", "p2", "p3", "p4", NULL};

/* Reads players joined by commas, or "all", or "none". It also takes a switch's words. */
static bool parse_players(const char *text, int *value, Error *error) {
    static const char *const wholes[] = {"none", "all", "off", "on", NULL};
    PlayerSet set = 0;
    if (words_find(text, wholes) >= 0) {
        *value = words_find(text, wholes) % 2 == 1 ? ALL_PLAYERS : 0;
        return true;
    }
    do {
        char word[LIST_WORD_SIZE];
        int player = 0;
        take_word(&text, word);
        if (!words_choose(word, PLAYER_NAMES, TR_MARK("unknown player"), &player, error))
            return error_append(error, ", joined by commas; or all, or none");
        set |= player_bit(player);
    } while (text[reader_gap_length(text)] != '\0');
    *value = (int)set;
    return true;
}

static const char *format_players(PlayerSet set, char out[NUMBER_SIZE]) {
    int used = 0;
    for (int player = 0; player < PLAYER_LIMIT; player++) {
        if (set & player_bit(player))
            used += snprintf(out + used, (size_t)(NUMBER_SIZE - used), "%s%s", used > 0 ? "," : "",
                             PLAYER_NAMES[player]);
    }
    return used > 0 ? out : "none";
}

static void *field(Options *options, int id) {
    return (char *)options + option_at(id)->offset;
}

static const void *const_field(const Options *options, int id) {
    return (const char *)options + option_at(id)->offset;
}

double options_number(const Options *options, int id) {
    const void *value = const_field(options, id);
    if (option_at(id)->kind == VALUE_SWITCH)
        return *(const bool *)value;
    return option_at(id)->kind == VALUE_NUMBER ? *(const double *)value : *(const int *)value;
}

static void mark_given(Options *options, int id) {
    options->given |= option_bit(id);
    if (option_is_run_flag(id))
        options->flag_given[id - FIRST_RUN_FLAG] = true;
}

void options_set_number(Options *options, int id, double value) {
    if (option_at(id)->kind == VALUE_SWITCH)
        *(bool *)field(options, id) = value != 0;
    else if (option_at(id)->kind == VALUE_NUMBER)
        *(double *)field(options, id) = value;
    else
        *(int *)field(options, id) = (int)value;
    mark_given(options, id);
}

OptionSet options_bind(Options *options, int id, int code) {
    OptionSet changed = option_bit(id);
    for (int other = OPTION_KEYS; other < OPTION_COUNT; other++) {
        if (other != id && options_number(options, other) == code) {
            options_set_number(options, other, options_number(options, id));
            changed |= option_bit(other);
        }
    }
    options_set_number(options, id, code);
    return changed;
}

static bool parse_ball(const char *text, BallLaunch *ball, Error *error) {
    static const Range ranges[4] = {{0, COURT_WIDTH, false},
                                    {0, COURT_HEIGHT, false},
                                    {-1e15, 1e15, false},
                                    {-1e15, 1e15, false}};
    double values[4] = {0};
    const char *at = text;
    for (int i = 0; i < 4; i++) {
        at += strspn(at, " ");
        char word[64] = {0};
        const size_t length = strcspn(at, ",");
        if (length >= sizeof word || (at[length] == '\0') != (i == 3))
            return error_set(error, "'%s' is not of the form X,Y,DX,DY, such as 800,450,1,0.5",
                             excerpt(text).text);
        memcpy(word, at, length);
        for (size_t end = length; end > 0 && word[end - 1] == ' '; end--)
            word[end - 1] = '\0';
        if (!words_parse_number(word, ranges[i], &values[i], error))
            return false;
        at += length + 1;
    }
    if (values[0] == 0 && values[1] == 0 && values[2] == 0 && values[3] == 0)
        return error_set(error, "a ball cannot rest at 0,0, which is in the court's corner");
    *ball = (BallLaunch){{values[0], values[1]}, {values[2], values[3]}};
    return true;
}

/* Adds to the balls that were given before. Slashes separate several balls in one value. */
static bool parse_balls(Options *options, const char *text, Error *error) {
    BallLaunch balls[BALL_LIMIT] = {0};
    if (options_given(options, OPTION_BALL))
        memcpy(balls, options->run.balls, sizeof balls);
    int count = launch_count(balls);
    do {
        char one[PATH_SIZE];
        const size_t length = strcspn(text, "/");
        if (count == BALL_LIMIT)
            return error_set(error, "too many balls; the limit is %d", BALL_LIMIT);
        if (length >= sizeof one)
            return error_set(error, "the value is longer than %d bytes", PATH_SIZE - 1);
        (void)snprintf(one, length + 1, "%s", text);
        if (!parse_ball(one, &balls[count++], error))
            return false;
        text += length;
    } while (*text++ == '/');
    memcpy(options->run.balls, balls, sizeof balls);
    return true;
}

static void format_balls(const BallLaunch balls[BALL_LIMIT], char out[PATH_SIZE]) {
    size_t length = 0;
    out[0] = '\0';
    for (int i = 0; i < launch_count(balls); i++) {
        char text[4][NUMBER_SIZE];
        length +=
            (size_t)snprintf(out + length, PATH_SIZE - length, "%s%s,%s,%s,%s", i > 0 ? "/" : "",
                             words_format_number(balls[i].position.x, text[0]),
                             words_format_number(balls[i].position.y, text[1]),
                             words_format_number(balls[i].direction.x, text[2]),
                             words_format_number(balls[i].direction.y, text[3]));
    }
}

static bool parse_size(const char *text, Range range, double size[2], Error *error) {
    char copy[NUMBER_SIZE];
    Reader reader = {.rest = copy};
    double values[2] = {0};
    const size_t length = utf8_prefix_length(text, sizeof copy - 1);
    (void)snprintf(copy, sizeof copy, "%.*s", (int)length, text);
    reader_split_pair(&reader);
    if (!reader_number(&reader, "", range, UNIT_LENGTH, &values[0], error))
        return error_prefix(error, "the width: ");
    if (reader_has_word(&reader) &&
        !reader_number(&reader, "", range, UNIT_LENGTH, &values[1], error))
        return error_prefix(error, "the height: ");
    if (text[length] != '\0' || values[1] == 0 || reader_has_word(&reader))
        return error_set(error, "'%s' is not of the form WxH, such as 1280x720",
                         excerpt(text).text);
    memcpy(size, values, sizeof values);
    return true;
}

static bool parse_switch(const char *text, bool *value, Error *error) {
    static const char *const names[] = {"off", "on", "false", "true", "no", "yes", "0", "1", NULL};
    const int index = words_find(text, names);
    if (index < 0)
        return error_set(error, "'%s' is neither on nor off", excerpt(text).text);
    *value = index % 2 == 1;
    return true;
}

static bool parse_text(const Option *option, const char *text, char *value, Error *error) {
    const size_t length = strlen(text);
    if (length == 0 && !option->may_be_empty)
        return error_set(error, "the value is empty");
    if (length >= PATH_SIZE)
        return error_set(error, "the value is longer than %d bytes", PATH_SIZE - 1);
    memmove(value, text, length + 1);
    return true;
}

static bool parse_value(Options *options, int id, const char *text, Error *error) {
    const Option *option = option_at(id);
    void *value = field(options, id);
    int code = 0;
    switch (option->kind) {
    case VALUE_SWITCH:
        return parse_switch(text, value, error);
    case VALUE_NUMBER:
        return words_quantity(text, option->range, option->unit, value, error);
    case VALUE_CHOICE:
        return words_choose(text, option->choices, TR_MARK("unknown name"), value, error);
    case VALUE_TEXT:
        return parse_text(option, text, value, error);
    case VALUE_NAME:
        return name_parse(text, value, error);
    case VALUE_BALL:
        return parse_balls(options, text, error);
    case VALUE_SIZE:
        return parse_size(text, option->range, value, error);
    case VALUE_PICKUPS:
        return parse_pickups(text, value, error);
    case VALUE_PLAYERS:
        return parse_players(text, value, error);
    case VALUE_KEY:
        return keys_parse(text, &code, error) && options_bind(options, id, code) != 0;
    }
    return false;
}

bool options_set(Options *options, int id, const char *text, Error *error) {
    const OptionSet given = options->given; /* a binding that is only swapped was not given */
    if (!parse_value(options, id, text, error))
        return false;
    options->given = given;
    mark_given(options, id);
    return true;
}

void options_init(Options *options) {
    Error error;
    memset(options, 0, sizeof *options);
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (option_at(id)->initial)
            options_set(options, id, option_at(id)->initial, &error);
    }
    options->given = 0;
    memset(options->flag_given, 0, sizeof options->flag_given);
}

bool option_is_game_setting(int id) {
    return id == OPTION_LEVEL || id == OPTION_TITLE_P1 || id == OPTION_TITLE_P2 ||
           (option_affects_match(id) && !option_at(id)->flag_only && id != OPTION_ARENA &&
            !option_is_match_assist(id));
}

void options_reset_game_settings(Options *options) {
    Error error;
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (!option_is_game_setting(id))
            continue;
        if (option_at(id)->initial)
            options_set(options, id, option_at(id)->initial, &error);
        else
            options_set_number(options, id, 0);
        options->given &= ~option_bit(id);
    }
}

void options_format(const Options *options, int id, char out[PATH_SIZE]) {
    const Option *option = option_at(id);
    char number[NUMBER_SIZE];
    const char *text = const_field(options, id);
    if (option->kind == VALUE_PICKUPS) {
        pickup_list_format(options->rules.pickups, out, PATH_SIZE);
        return;
    }
    if (option->kind == VALUE_BALL) {
        format_balls(options->run.balls, out);
        return;
    }
    if (option->kind == VALUE_SWITCH) {
        text = options_number(options, id) != 0 ? "on" : "off";
    } else if (option->kind == VALUE_NUMBER) {
        text = words_format_unambiguous(options_number(options, id), number);
    } else if (option->kind == VALUE_CHOICE) {
        text = option->choices[(int)options_number(options, id)];
    } else if (option->kind == VALUE_PLAYERS) {
        text = format_players((PlayerSet)options_number(options, id), number);
    } else if (option->kind == VALUE_KEY) {
        text = keys_format((int)options_number(options, id), number);
    } else if (option->kind == VALUE_SIZE) {
        (void)snprintf(number, sizeof number, "%gx%g", options->prefs.window[0],
                       options->prefs.window[1]);
        text = number;
    }
    (void)snprintf(out, PATH_SIZE, "%s", text);
}

bool options_have_same_value(const Options *a, const Options *b, int id) {
    char first[PATH_SIZE];
    char second[PATH_SIZE];
    options_format(a, id, first);
    options_format(b, id, second);
    return strcmp(first, second) == 0;
}

void options_overlay(Options *options, const Options *over) {
    static const size_t sizes[] = {
        [VALUE_SWITCH] = sizeof(bool),         [VALUE_NUMBER] = sizeof(double),
        [VALUE_CHOICE] = sizeof(int),          [VALUE_TEXT] = PATH_SIZE,
        [VALUE_BALL] = sizeof over->run.balls, [VALUE_SIZE] = 2 * sizeof(double),
        [VALUE_PICKUPS] = sizeof(int),         [VALUE_NAME] = PERSON_NAME_SIZE,
        [VALUE_PLAYERS] = sizeof(int)};
    /* An option in `over` also cancels any in `options` that would override it: a side's own paddle
       size, or a top speed below the new serve speed. */
    if (options_given(over, OPTION_PADDLE_SIZE))
        options->given &= ~(option_bit(OPTION_P1_PADDLE_SIZE) | option_bit(OPTION_P2_PADDLE_SIZE));
    if (options_given(over, OPTION_BALL_SPEED) &&
        options->rules.max_ball_speed < over->rules.ball_speed)
        options->given &= ~option_bit(OPTION_MAX_BALL_SPEED);
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (!options_given(over, id))
            continue;
        if (option_at(id)->kind == VALUE_KEY)
            options_bind(options, id, (int)options_number(over, id));
        else
            memcpy(field(options, id), const_field(over, id), sizes[option_at(id)->kind]);
        mark_given(options, id);
    }
}

double options_paddle_size(const Options *options, int side) {
    return options_given(options, OPTION_P1_PADDLE_SIZE + side)
               ? options->rules.own_paddle_size[side]
               : options->rules.paddle_size;
}

bool options_is_on(const Options *options, int id) {
    return options_given(options, id) &&
           (option_at(id)->kind != VALUE_SWITCH || options_number(options, id) != 0);
}

void options_add_assists(const Options *options, Rules *rules) {
    rules->ball_growth = (int)options->rules.ball_size - 100;
    rules->wide_swing = (PlayerSet)options->rules.wide_swing;
}

Rules options_rules(const Options *options) {
    const double top = options_given(options, OPTION_MAX_BALL_SPEED)
                           ? options->rules.max_ball_speed
                           : options->rules.ball_speed * DEFAULT_TOP_SPEED;
    Rules rules = {
        .serve_speed = options->rules.ball_speed,
        .max_speed = real_clamp(top, options->rules.ball_speed, BALL_SPEED_LIMIT),
        .speedup = options->rules.speedup / 100,
        .paddle_speed = options->rules.paddle_speed,
        .paddle_size = {options_paddle_size(options, 0), options_paddle_size(options, 1)},
        .warning = options->rules.warning,
        .points = (int)options->rules.points,
        .doubles = options->rules.doubles,
        .closed = options->rules.closed,
        .naive = options->run.physics == PHYSICS_NAIVE,
        .rule_set = (RuleSetId)options->rules.set,
        .override_pickups = options->rules.pickups != PICKUPS_OF_ARENA,
        .pickups =
            options->rules.pickups != PICKUPS_OF_ARENA ? (PickupSet)options->rules.pickups : 0,
    };
    options_add_assists(options, &rules);
    return rules;
}

MatchSetup options_setup(const Options *options, const Arena *arena) {
    MatchSetup setup = {
        .arena = arena,
        .rules = options_rules(options),

        .seed = (uint64_t)options->rules.seed,
        .has_ball = options_given(options, OPTION_BALL),
    };
    for (int player = 0; player < rules_player_count(&setup.rules); player++)
        memcpy(setup.people[player].name, options->run.names[player], PERSON_NAME_SIZE);
    for (int player = 0; player < PLAYER_LIMIT; player++)
        setup.who[player] = (PlayerKind)options->rules.who[player];
    memcpy(setup.balls, options->run.balls, sizeof setup.balls);
    return setup;
}

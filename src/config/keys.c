#include "config/keys.h"

#include <string.h>

enum { FIRST_KEY = 4, FIRST_MODIFIER = 224 };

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

static const char *name_of(int code) {
    if (code >= FIRST_KEY && code < FIRST_KEY + (int)(sizeof KEYS / sizeof *KEYS))
        return KEYS[code - FIRST_KEY];
    if (code >= FIRST_MODIFIER &&
        code < FIRST_MODIFIER + (int)(sizeof MODIFIERS / sizeof *MODIFIERS))
        return MODIFIERS[code - FIRST_MODIFIER];
    return NULL;
}

bool keys_can_bind(int code) {
    static const char *const reserved[] = {"Escape", "F3", "F5", "F11", NULL};
    const char *name = name_of(code);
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
    if (name_of(code))
        return name_of(code);
    (void)snprintf(out, NUMBER_SIZE, "code %d", code);
    return out;
}

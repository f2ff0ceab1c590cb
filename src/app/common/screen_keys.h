/* The keys that the typing screen shows to a controller, the mouse or a finger: what each says, and
   what it does to the text. The last key changes the alphabet. The one above it offers the accented
   forms of the letter before the caret, and rarer letters and signs, for one press. */
#ifndef PONG_APP_COMMON_SCREEN_KEYS_H
#define PONG_APP_COMMON_SCREEN_KEYS_H

#include "app/common/text_field.h"
#include "base/text.h"

enum { KEY_COLUMNS = 10, KEY_ROWS = 4, KEY_COUNT = KEY_COLUMNS * KEY_ROWS };
enum { ACCENTS_KEY = KEY_COUNT - 1 - KEY_COLUMNS, ALPHABET_KEY = KEY_COUNT - 1 };

/* All zeros is the small Latin letters. */
typedef struct {
    bool is_for_link; /* those two keys are a colon and a slash */
    int alphabet;
    bool is_shifted; /* Shift applies to the next key */
    bool shows_accents;
} ScreenKeys;

typedef struct {
    char text[UTF8_LONGEST + 1];
} KeyCap;

/* Does this key show other keys, and type nothing? */
static inline bool screen_keys_changes_page(const ScreenKeys *keys, int key) {
    return !keys->is_for_link && (key == ACCENTS_KEY || key == ALPHABET_KEY);
}

/* The alphabet of the player's language, or the Latin one for a link. */
ScreenKeys screen_keys_at_first(bool is_for_link);

void screen_keys_list(const ScreenKeys *keys, const TextField *field, KeyCap caps[KEY_COUNT]);
void screen_keys_press(ScreenKeys *keys, TextField *field, int key);

#endif

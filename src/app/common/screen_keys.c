#include "app/common/screen_keys.h"

#include "base/letters.h"
#include "base/translation.h"

/* Each page is a character for each key, without Shift and with it. The rows are not staggered, so
   that a controller moves straight up and down. `more` follows the accented letters. */
// clang-format off
static const struct {
    const char *page[2], *more[2];
} ALPHABETS[] = {
    {{"1234567890" "qwertyuiop" "asdfghjklé" "zxcvbnm-.Ω",
      "!@#[]+&=()" "QWERTYUIOP" "ASDFGHJKLé" "ZXCVBNM_,Ω"},
     {"ßæœøłđıðþħŋə", "ẞÆŒØŁĐİÐÞĦŊƏ"}},
    {{"1234567890" "αβγδεζηθικ" "λμνξοπρσςέ" "τυφχψω'-.Ж",
      "!@#[]+&=()" "ΑΒΓΔΕΖΗΘΙΚ" "ΛΜΝΞΟΠΡΣ;έ" "ΤΥΦΧΨΩ?_,Ж"},
     {"", ""}},
    {{"абвгдеёжзи" "йклмнопрст" "уфхцчшщъыў" "ьэюяіїєґ-한",
      "АБВГДЕЁЖЗИ" "ЙКЛМНОПРСТ" "УФХЦЧШЩЪЫў" "ЬЭЮЯІЇЄҐ.한"},
     {"ђјљњћџѕәғқңөұүһ", "ЂЈЉЊЋЏЅӘҒҚҢӨҰҮҺ"}},
    {{"1234567890" "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ" "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ#" "ㅋㅌㅊㅍㅠㅜㅡ-.A",
      "!@%[]+&=()" "ㅃㅉㄸㄲㅆㅛㅕㅑㅒㅖ" "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ#" "ㅋㅌㅊㅍㅠㅜㅡ_,A"},
     {"", ""}}};
// clang-format on

/* They fill the rest of the accents' page. */
static const char SIGNS[] = "'?:/;!*\"¿¡%~<>$€£¥₩°×÷±«»–…^{}|\\·§©®™•";

static uint32_t code_at(const char *list, int index) {
    while (index-- > 0 && *list)
        list += letter_read(list).size;
    return *list ? letter_read(list).code : 0;
}

/* -1 if `code` is not in the list. */
static int index_of(const char *list, uint32_t code) {
    for (int index = 0; *list; index++, list += letter_read(list).size) {
        if (letter_read(list).code == code)
            return index;
    }
    return -1;
}

/* Hangul --------------------------------------------------------------------------------------- */

enum { FIRST_VOWEL = 0x314F, NO_FINAL = 0 };

/* In Unicode's order. */
static const char INITIALS[] = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
static const char FINALS[] = " ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";

/* Each of COMPOUNDS is typed as the one of FIRSTS and then the one of SECONDS. */
static const char COMPOUNDS[] = "ㅘㅙㅚㅝㅞㅟㅢㄳㄵㄶㄺㄻㄼㄽㄾㄿㅀㅄ";
static const char FIRSTS[] = "ㅗㅗㅗㅜㅜㅜㅡㄱㄴㄴㄹㄹㄹㄹㄹㄹㄹㅂ";
static const char SECONDS[] = "ㅏㅐㅣㅓㅔㅣㅣㅅㅈㅎㄱㅁㅂㅅㅌㅍㅎㅅ";

static uint32_t compound_of(uint32_t first, uint32_t second) {
    for (int i = 0; code_at(COMPOUNDS, i); i++) {
        if (code_at(FIRSTS, i) == first && code_at(SECONDS, i) == second)
            return code_at(COMPOUNDS, i);
    }
    return 0;
}

static uint32_t syllable_of(uint32_t initial, uint32_t vowel) {
    const uint32_t row = (uint32_t)index_of(INITIALS, initial);
    return HANGUL_FIRST + (row * HANGUL_VOWELS + vowel - FIRST_VOWEL) * HANGUL_FINALS;
}

/* What replaces the letter `last` when `key` follows it, as on a Korean keyboard: one syllable, or
   two if a vowel takes the last consonant for itself. False if they stay apart. */
static bool join_hangul(uint32_t last, uint32_t key, uint32_t out[2]) {
    const bool is_vowel = key - FIRST_VOWEL < HANGUL_VOWELS;
    if (last < HANGUL_FIRST || last > HANGUL_LAST) {
        out[0] = is_vowel && index_of(INITIALS, last) >= 0 ? syllable_of(last, key) : 0;
        return out[0] != 0;
    }
    const uint32_t final = (last - HANGUL_FIRST) % HANGUL_FINALS;
    const uint32_t open = last - final;
    const uint32_t consonant = code_at(FINALS, (int) final);
    if (!is_vowel) {
        const int longer = index_of(FINALS, final == NO_FINAL ? key : compound_of(consonant, key));
        out[0] = longer > 0 ? open + (uint32_t)longer : 0;
    } else if (final == NO_FINAL) {
        const uint32_t vowel = FIRST_VOWEL + (last - HANGUL_FIRST) / HANGUL_FINALS % HANGUL_VOWELS;
        const uint32_t longer = compound_of(vowel, key);
        out[0] = longer ? last + (longer - vowel) * HANGUL_FINALS : 0;
    } else {
        const int pair = index_of(COMPOUNDS, consonant);
        out[0] = open + (pair < 0 ? 0 : (uint32_t)index_of(FINALS, code_at(FIRSTS, pair)));
        out[1] = syllable_of(pair < 0 ? consonant : code_at(SECONDS, pair), key);
    }
    return out[0] != 0;
}

/* Keys ----------------------------------------------------------------------------------------- */

/* The letter before the caret, or 0 if a selection is to be typed over. */
static uint32_t last_letter(const TextField *field) {
    return field->caret > 0 && field->caret == field->anchor
               ? letter_read(field->text + letters_prefix_length(field->text, field->caret - 1))
                     .code
               : 0;
}

/* Sets each key's character, and returns how many at the start are forms of the last letter. */
static int list_codes(const ScreenKeys *keys, const TextField *field, uint32_t codes[KEY_COUNT]) {
    for (int key = 0; key < KEY_COUNT; key++)
        codes[key] = code_at(ALPHABETS[keys->alphabet].page[keys->is_shifted], key);
    if (keys->is_for_link) {
        codes[ACCENTS_KEY] = keys->is_shifted ? '\'' : ':';
        codes[ALPHABET_KEY] = keys->is_shifted ? '?' : '/';
    }
    if (!keys->shows_accents)
        return 0;
    const uint32_t last = last_letter(field);
    const char *more = ALPHABETS[keys->alphabet].more[keys->is_shifted];
    int forms = 0;
    for (uint32_t accent = FIRST_ACCENT; accent <= LAST_ACCENT; accent++) {
        if (letter_join(last, accent))
            codes[forms++] = letter_join(last, accent);
    }
    for (int key = forms, letter = 0, sign = 0; key < ALPHABET_KEY; key++) {
        if (key != ACCENTS_KEY)
            codes[key] = code_at(more, letter) ? code_at(more, letter++) : code_at(SIGNS, sign++);
    }
    return forms;
}

ScreenKeys screen_keys_at_first(bool is_for_link) {
    /* TRANSLATORS: a small letter of the alphabet that the screen's keyboard should open with:
       Latin, Greek, Cyrillic or Hangul. */
    const uint32_t letter = letter_read(tr_in("first alphabet", "a")).code;
    int alphabet = is_for_link ? 0 : (int)SDL_arraysize(ALPHABETS) - 1;
    while (alphabet > 0 && index_of(ALPHABETS[alphabet].page[0], letter) < 0)
        alphabet--;
    return (ScreenKeys){.is_for_link = is_for_link, .alphabet = alphabet};
}

void screen_keys_list(const ScreenKeys *keys, const TextField *field, KeyCap caps[KEY_COUNT]) {
    uint32_t codes[KEY_COUNT];
    list_codes(keys, field, codes);
    for (int key = 0; key < KEY_COUNT; key++)
        caps[key].text[utf8_encode(codes[key], caps[key].text)] = '\0';
}

void screen_keys_press(ScreenKeys *keys, TextField *field, int key) {
    if (screen_keys_changes_page(keys, key)) {
        keys->shows_accents = key == ACCENTS_KEY && !keys->shows_accents;
        keys->alphabet = (keys->alphabet + (key == ALPHABET_KEY)) % (int)SDL_arraysize(ALPHABETS);
        return;
    }
    uint32_t codes[KEY_COUNT];
    uint32_t typed[2] = {0};
    char text[2 * UTF8_LONGEST + 1] = "";
    const bool is_form = key < list_codes(keys, field, codes);
    const bool replaces = is_form || join_hangul(last_letter(field), codes[key], typed);
    const int size = utf8_encode(typed[0] ? typed[0] : codes[key], text);
    utf8_encode(typed[1], text + size);
    keys->is_shifted = keys->shows_accents = false;

    TextField changed = *field;
    if (replaces)
        text_field_erase(&changed, -1);
    const size_t start = text_field_selection_start(&changed);
    text_field_insert(&changed, text);
    if (changed.caret == start + SDL_strlen(text)) /* or there was no room */
        *field = changed;
}

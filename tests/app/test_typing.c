/* Entering a line of text, by each device. */
#include "app/common/typing_screen.h"
#include "rig.h"

const char RIG_NAME[] = "typing";

static char answer[TYPING_SIZE];

static void take(void *context, const char *text) {
    SDL_strlcpy(context, text, TYPING_SIZE);
}

static void ask_with(Prompt prompt) {
    App *app = rig_open("--window 568x320");
    SDL_strlcpy(answer, "none", sizeof answer);
    navigator_act(&app->navigator, (Action){ACTION_ASK_FOR_TEXT, .prompt = prompt});
    rig_run(FRAME);
    rig_wait_for_gate();
}

static void ask(const char *offer, size_t limit) {
    ask_with((Prompt){"Name", limit, take, answer, .text = offer});
}

static const TypingScreen *screen(void) {
    return rig_app()->navigator.stack.states[SCREEN_TYPING];
}

static void chord(SDL_Keymod modifier, SDL_Scancode code) {
    const SDL_Keysym keysym = {code, SDL_GetKeyFromScancode(code), (Uint16)modifier, 0};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = keysym}});
    rig_key(code, false);
    rig_run(FRAME);
}

static void type(SDL_Scancode key, const char *text) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    rig_key(key, true);
    SDL_PushEvent(&event);
    rig_key(key, false);
    rig_run(FRAME);
}

static void typed_keys_are_text_and_nothing_else(void **state) {
    (void)state;
    ask("Old", 20);
    type(SDL_SCANCODE_M, "M");
    type(SDL_SCANCODE_SPACE, " ");
    type(SDL_SCANCODE_W, "w");
    type(SDL_SCANCODE_E, "\xC3\xA9");
    rig_tap(SDL_SCANCODE_BACKSPACE);
    type(SDL_SCANCODE_SPACE, " ");
    rig_tap(SDL_SCANCODE_RETURN);
    assert_string_equal(answer, "M w");
    assert_int_equal(rig_screen(), SCREEN_TITLE);
    assert_false(rig_app()->options->prefs.mute);
    assert_false(SDL_IsTextInputActive());
}

static void the_offer_stands_until_it_is_changed_and_escape_answers_nothing(void **state) {
    (void)state;
    ask("Old", 20);
    rig_tap(SDL_SCANCODE_RETURN);
    assert_string_equal(answer, "Old");
    ask("Old", 20);
    type(SDL_SCANCODE_A, "a");
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_string_equal(answer, "none");
    assert_int_equal(rig_screen(), SCREEN_TITLE);
}

static void letters_can_be_picked_by_finger_and_by_arrows(void **state) {
    (void)state;
    ask("", 20);
    rig_use_touch(true);
    rig_press("Shift", 0);
    rig_press("H", 0);
    rig_press("i", 0);
    rig_press("i", 0);
    rig_press("Delete", 0);
    rig_choose("7");
    rig_choose("Done");
    assert_string_equal(answer, "Hi7");
}

static void a_paste_loses_its_control_characters_and_is_cut_between_letters(void **state) {
    (void)state;
    ask("", 6);
    SDL_SetClipboardText(" a\x1B\r\nb%s\xC2\x9B\u200E!\xC3\xA9");
    rig_press("Paste", 0);
    rig_press("Done", 0);
    assert_string_equal(answer, "ab%s!");
}

static void the_caret_moves_and_edits_by_whole_characters(void **state) {
    (void)state;
    ask("a\xC3\xA9\xF0\x9F\x8F\x93z", 9);
    rig_tap(SDL_SCANCODE_RIGHT);
    rig_tap(SDL_SCANCODE_LEFT);
    rig_tap(SDL_SCANCODE_LEFT);
    type(SDL_SCANCODE_B, "bc"); /* only one fits */
    assert_string_equal(screen()->field.text, "a\xC3\xA9"
                                              "b\xF0\x9F\x8F\x93z");
    rig_tap(SDL_SCANCODE_DELETE);
    rig_tap(SDL_SCANCODE_HOME);
    rig_tap(SDL_SCANCODE_BACKSPACE);
    rig_tap(SDL_SCANCODE_RIGHT);
    chord(KMOD_LSHIFT, SDL_SCANCODE_RIGHT);
    chord(KMOD_LCTRL, SDL_SCANCODE_X);
    rig_tap(SDL_SCANCODE_END);
    chord(KMOD_LCTRL, SDL_SCANCODE_V);
    assert_string_equal(screen()->field.text, "abz\xC3\xA9");
    chord(KMOD_LCTRL, SDL_SCANCODE_A);
    type(SDL_SCANCODE_N, "one two");
    chord(KMOD_LCTRL, SDL_SCANCODE_BACKSPACE);
    assert_string_equal(screen()->field.text, "one ");
    rig_press("Clear", 0);
    rig_tap(SDL_SCANCODE_RETURN);
    assert_string_equal(answer, "");
}

static void a_tap_places_the_caret_and_a_long_text_scrolls_to_it(void **state) {
    (void)state;
    ask("Wide words, and then many more of them than the field has room for", 200);
    assert_true(rig_shows("room for") && !rig_shows("Wide"));
    rig_tap(SDL_SCANCODE_HOME);
    assert_true(rig_shows("Wide") && !rig_shows("room for"));
    const Rect box = typing_field_place(screen());
    rig_use_touch(true);
    rig_point(
        vec2(box.min.x + 12 + text_width(&rig_app()->canvas, "Wide", 22), rect_center(box).y));
    rig_press("r", 0);
    assert_true(rig_shows("Wider words"));
}

static void a_pasted_link_replaces_the_field_and_a_code_does_not(void **state) {
    (void)state;
    ask_with((Prompt){"Link", 99, take, answer, "http://a/BAD", .appends = true, .is_link = true});
    SDL_SetClipboardText("http://b/");
    rig_press("Paste", 0);
    SDL_SetClipboardText("GOOD");
    chord(KMOD_LCTRL, SDL_SCANCODE_V);
    rig_tap(SDL_SCANCODE_RETURN);
    assert_string_equal(answer, "http://b/GOOD");
}

static void a_controller_types_on_qwerty_rows_and_moves_the_caret(void **state) {
    static const SDL_GameControllerButton presses[] = {SDL_CONTROLLER_BUTTON_DPAD_UP,
                                                       SDL_CONTROLLER_BUTTON_DPAD_UP,
                                                       SDL_CONTROLLER_BUTTON_DPAD_UP,
                                                       SDL_CONTROLLER_BUTTON_A,
                                                       SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                                       SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                                       SDL_CONTROLLER_BUTTON_A,
                                                       SDL_CONTROLLER_BUTTON_Y,
                                                       SDL_CONTROLLER_BUTTON_Y,
                                                       SDL_CONTROLLER_BUTTON_X,
                                                       SDL_CONTROLLER_BUTTON_START};
    VirtualPad pad = {0};
    (void)state;
    ask("", 20);
    rig_plug(&pad, 1);
    for (size_t i = 0; i < 2 * COUNT_OF(presses); i++) {
        SDL_JoystickSetVirtualButton(pad.joystick, presses[i / 2], i % 2 == 0);
        rig_run(FRAME);
    }
    assert_string_equal(answer, "o p");
    rig_unplug(&pad);
}

static void compose(const char *text) {
    SDL_Event event = {.type = SDL_TEXTEDITING};
    SDL_strlcpy(event.edit.text, text, sizeof event.edit.text);
    SDL_PushEvent(&event);
    rig_run(FRAME);
}

static void a_composition_is_shown_and_keeps_the_keys_until_it_is_typed(void **state) {
    (void)state;
    ask("Old", 20);
    compose("벼");
    assert_true(rig_shows("벼"));
    assert_false(rig_shows("Old"));
    type(SDL_SCANCODE_R, "벽");
    compose("돌");
    assert_true(rig_shows("벽돌"));
    rig_tap(SDL_SCANCODE_BACKSPACE);
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_tap(SDL_SCANCODE_RETURN);
    assert_string_equal(screen()->field.text, "벽");
    assert_int_equal(rig_screen(), SCREEN_TYPING);
    compose("");
    rig_tap(SDL_SCANCODE_RETURN);
    assert_string_equal(answer, "벽");

    ask("", 20);
    compose("벽");
    type(SDL_SCANCODE_SPACE, " "); /* in the order in which ibus sends them */
    compose("");
    type(SDL_SCANCODE_UNKNOWN, "벽");
    compose("돌");
    rig_press("Done", 0);
    assert_string_equal(answer, "벽 돌");
}

static void an_emoji_or_an_accented_letter_is_kept_or_lost_whole(void **state) {
    (void)state;
    ask("", 20);
    type(SDL_SCANCODE_A, "ae\u0301\U0001F468\u200D\U0001F469");
    type(SDL_SCANCODE_A, "\U0001F44D\U0001F3FD"); /* only its first half would fit */
    assert_string_equal(screen()->field.text, "ae\u0301\U0001F468\u200D\U0001F469");
    rig_tap(SDL_SCANCODE_BACKSPACE);
    assert_string_equal(screen()->field.text, "ae\u0301");
    rig_tap(SDL_SCANCODE_BACKSPACE);
    assert_string_equal(screen()->field.text, "a");

    ask("", 10);
    type(SDL_SCANCODE_A, "🇰🇷🇩🇪"); /* each flag is two characters, of four bytes */
    assert_string_equal(screen()->field.text, "🇰🇷");
}

static void a_letter_that_shows_as_a_box_is_explained(void **state) {
    static const char *const names[] = {"Zoë🎉", "太郎", "Zoë", "민수 Женя Σοφία"};
    (void)state;
    for (size_t i = 0; i < SDL_arraysize(names); i++) {
        ask("", 40);
        type(SDL_SCANCODE_A, names[i]);
        rig_tap(SDL_SCANCODE_RETURN);
        assert_string_equal(answer, names[i]);
        assert_int_equal(rig_shows("shown as boxes"), i < 2);
    }
}

static void the_screens_keys_reach_accents_and_every_alphabet(void **state) {
    (void)state;
    static const char *const labels[] = {"Shift", "é",  "Ł",  "e",  "é", "ê", "é",
                                         "ễ",     "Ω",  "η",  "έ",  "ή", "Ж", "Shift",
                                         "Я",     "한", "ㅎ", "ㅏ", "A", "z"};
    ask("", 20);
    for (size_t i = 0; i < SDL_arraysize(labels); i++)
        rig_press(labels[i], 0);
    assert_string_equal(screen()->field.text, "ŁễήЯ하z");
}

/* Presses the Hangul keys that have these letters on them, with Shift if need be. */
static const char *spell(const char *letters, size_t limit) {
    static TextField field;
    field = (TextField){.limit = limit};
    for (; *letters; letters += strlen("ㄱ")) {
        for (int i = 0; i < 2 * KEY_COUNT; i++) {
            ScreenKeys keys = {.alphabet = 3, .is_shifted = i >= KEY_COUNT};
            KeyCap caps[KEY_COUNT];
            screen_keys_list(&keys, &field, caps);
            if (strncmp(caps[i % KEY_COUNT].text, letters, strlen("ㄱ")) == 0) {
                screen_keys_press(&keys, &field, i % KEY_COUNT);
                break;
            }
        }
    }
    return field.text;
}

static void hangul_keys_build_syllables_as_a_korean_keyboard_does(void **state) {
    (void)state;
    assert_string_equal(spell("ㅂㅕㄱㄷㅗㄹㄱㅕㅇㄱㅣㅈㅏㅇ", 60), "벽돌경기장");
    assert_string_equal(spell("ㅂㅜㅔㄹㄱㅇㅡㅣㄷㅏㄹㄱㅣ", 60), "뷁의달기");
    assert_string_equal(spell("ㅇㅣㅆㅇㅓㄸㅏㅃㅖㅋㅋㅋ", 60), "있어따뼼ㅋㅋ");
    assert_string_equal(spell("ㅠㅠㄱㅏㅏ", 60), "ㅠㅠ가ㅏ");
    assert_string_equal(spell("ㄱㅏㄴㅏ", 4), "간"); /* the second syllable has no room */
}

static void no_key_on_any_page_is_blank(void **state) {
    (void)state;
    for (int page = 0; page < 4 * 2 * 2; page++) {
        KeyCap caps[KEY_COUNT];
        screen_keys_list(&(ScreenKeys){false, page / 4, page & 1, page & 2}, &(TextField){0}, caps);
        for (int key = 0; key < KEY_COUNT; key++)
            assert_string_not_equal(caps[key].text, "");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(typed_keys_are_text_and_nothing_else),
        rig_test(the_offer_stands_until_it_is_changed_and_escape_answers_nothing),
        rig_test(letters_can_be_picked_by_finger_and_by_arrows),
        rig_test(a_paste_loses_its_control_characters_and_is_cut_between_letters),
        rig_test(the_caret_moves_and_edits_by_whole_characters),
        rig_test(a_tap_places_the_caret_and_a_long_text_scrolls_to_it),
        rig_test(a_pasted_link_replaces_the_field_and_a_code_does_not),
        rig_test(a_controller_types_on_qwerty_rows_and_moves_the_caret),
        rig_test(a_composition_is_shown_and_keeps_the_keys_until_it_is_typed),
        rig_test(an_emoji_or_an_accented_letter_is_kept_or_lost_whole),
        rig_test(a_letter_that_shows_as_a_box_is_explained),
        rig_test(the_screens_keys_reach_accents_and_every_alphabet),
        cmocka_unit_test(hangul_keys_build_syllables_as_a_korean_keyboard_does),
        cmocka_unit_test(no_key_on_any_page_is_blank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

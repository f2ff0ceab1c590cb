/* Entering a line of text, by each device. */
#include "rig.h"

const char RIG_NAME[] = "typing";

static char answer[TYPING_SIZE];

static void take(void *context, const char *text) {
    SDL_strlcpy(context, text, TYPING_SIZE);
}

static void ask(const char *offer, size_t limit) {
    App *app = rig_open("");
    SDL_strlcpy(answer, "none", sizeof answer);
    navigator_act(
        &app->navigator,
        (Action){ACTION_ASK_FOR_TEXT, .prompt = {"Name", limit, take, answer, .text = offer}});
    rig_run(FRAME);
    rig_wait_for_gate();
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
    rig_press("h", 0);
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
    SDL_SetClipboardText(" a\x1B\r\nb%s\xC2\x9B!\xC3\xA9");
    rig_press("Paste", 0);
    rig_press("Done", 0);
    assert_string_equal(answer, "ab%s!");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(typed_keys_are_text_and_nothing_else),
        rig_test(the_offer_stands_until_it_is_changed_and_escape_answers_nothing),
        rig_test(letters_can_be_picked_by_finger_and_by_arrows),
        rig_test(a_paste_loses_its_control_characters_and_is_cut_between_letters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Every screen in every language: it fits the smallest phone, and none of it is left in English.
   To see the screens, name a folder in $SCREENSHOTS. $ONLY_LANGUAGE may name one code. */
#include "screen_tour.h"

#include "config/languages.h"

#include <ctype.h>
#include <string.h>

const char RIG_NAME[] = "languages";

/* What the tour itself types, and so is a user's text; the computers' names; and a controller's
   button. */
static const char USERS_WORDS[] =
    "A text that is much too long for the field of any of these windows "
    "Ann Annabelle Bob Cy Di Guest "
    "Pip Slab Dice Anvil Carom Mason Joker Hopper Bolt Cog Dot Flip Monolith Start";

static bool has_word(const char *text, size_t size, const char *word) {
    const size_t length = strlen(word);
    for (size_t at = 0; at + length <= size; at++) {
        if (memcmp(text + at, word, length) == 0 && (at == 0 || !isalpha((Uint8)text[at - 1])) &&
            !isalpha((Uint8)text[at + length]))
            return true;
    }
    return false;
}

/* A .mo file ends with its translations, of which the first is its header. */
static bool korean_has_word(const char *word) {
    const Catalogue korean = language_catalogue(language_from_list("ko"));
    const char *start = (const char *)korean.bytes;
    const char *end = start + korean.size - 1;
    while (strncmp(start, "Project-Id-Version", strlen("Project-Id-Version")) != 0)
        start++;
    start += strlen(start);
    return has_word(start, (size_t)(end - start), word);
}

/* The workshop shows the selected piece as its file has it. */
static bool is_line_of_the_file(const App *app, const char *words) {
    const Editor *editor = &app->workshop.editor;
    return editor->selected &&
           strcmp(words, source_words(&editor->draft.source, editor->selected)) == 0;
}

/* Korean has its own letters, so a Latin word that its catalogue lacks has bypassed it. Paths,
   addresses and the like are not words. */
static void check_nothing_is_english(App *app) {
    const Texts *texts = rig_texts();
    if (app->options->prefs.language != language_from_list("ko") ||
        rig_screen() == SCREEN_PICK_FILE)
        return;
    for (const ShownText *text = texts->all; text < texts->all + texts->count; text++) {
        ShownText copy = *text;
        if (is_line_of_the_file(app, text->words))
            continue;
        for (char *word = strtok(copy.words, " ,()!?"); word; word = strtok(NULL, " ,()!?")) {
            const size_t letters = strspn(word + 1, "abcdefghijklmnopqrstuvwxyz") + 1;
            if (!isalpha((Uint8)*word) || letters < 2 || strlen(word) > letters + 1 ||
                isdigit((Uint8)word[letters]))
                continue;
            word[letters] = '\0';
            tour_expect(korean_has_word(word) || has_word(USERS_WORDS, strlen(USERS_WORDS), word),
                        app, text->words, "is English");
        }
    }
}

static void every_screen_fits_the_smallest_phone_in_every_language(void **state) {
    const char *only = SDL_getenv("ONLY_LANGUAGE");
    (void)state;
    assert_true(languages_are_built());
    for (int language = LANGUAGE_ENGLISH + 1; LANGUAGE_CODES[language]; language++) {
        char flags[2][100];
        if (only && strcmp(only, LANGUAGE_CODES[language]) != 0)
            continue;
        (void)snprintf(flags[0], sizeof *flags, "--language %s", LANGUAGE_CODES[language]);
        (void)snprintf(flags[1], sizeof *flags, "--language %s --arena party --rules smash",
                       LANGUAGE_CODES[language]);
        tour_screens(PHONES[0], flags[1], true, check_nothing_is_english);
        tour_screens(PHONES[1], flags[0], false, check_nothing_is_english);
        tour_stages(PHONES[0], flags[0], check_nothing_is_english);
        tour_doubles_cards(PHONES[0], flags[0], check_nothing_is_english);
        for (int phone = 0; phone < 2; phone++)
            tour_play(PHONES[phone], flags[0], check_nothing_is_english);
        if (SDL_getenv("SCREENSHOTS"))
            tour_screens((TourWindow){.size = "1280x720"}, flags[0], false,
                         check_nothing_is_english);
    }
    tour_assert_no_faults();
}

/* Pauses a match in the middle of a lesson, chooses a language, and notes what is drawn on the
   pause screen and then in play. */
static void read_match(const char *flags, int language_steps, TextBuffer *words) {
    App *app = rig_open(flags);
    rig_tap(SDL_SCANCODE_RETURN);
    rig_wait_out_briefing();
    current_advance(&app->current, 3, &(FrameBudget){0});
    assert_int_equal(app->current.lessons.queued, 1);
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("Settings");
    rig_select("Language");
    for (int i = 0; i < language_steps; i++)
        rig_tap(SDL_SCANCODE_RIGHT);
    for (int screen = 0; screen < 2; screen++) {
        rig_wait_for_gate();
        rig_tap(SDL_SCANCODE_ESCAPE);
        const Texts *texts = rig_texts();
        for (const ShownText *text = texts->all; text < texts->all + texts->count; text++)
            text_append(words, "%s\n", text->words);
    }
    assert_int_equal(rig_screen(), SCREEN_PLAY);
    rig_teardown(NULL);
}

static void a_paused_match_changes_its_language_at_once(void **state) {
    TextBuffer changed = {""};
    TextBuffer native = {""};
    (void)state;
    read_match("--window 960x540 --arena party --pickups grow --paddle-size 900 --language en",
               language_from_list("de") - LANGUAGE_ENGLISH, &changed);
    read_match("--window 960x540 --arena party --pickups grow --paddle-size 900 --language de", 0,
               &native);
    assert_string_equal(changed.text, native.text);
    assert_contains(changed.text, "Weiter");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(every_screen_fits_the_smallest_phone_in_every_language),
        rig_test(a_paused_match_changes_its_language_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

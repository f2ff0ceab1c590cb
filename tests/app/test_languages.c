/* Every screen in every language: it fits the smallest phone, and none of it is left in English.
   To see the screens, name a folder in $SCREENSHOTS. $ONLY_LANGUAGE may name one code. */
#include "rig_online.h"
#include "screen_tour.h"

#include "config/languages.h"
#include "net/wire/site.h"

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
        if (text[at] == *word && memcmp(text + at, word, length) == 0 &&
            (at == 0 || !isalpha((Uint8)text[at - 1])) && !isalpha((Uint8)text[at + length]))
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
    if (rig_screen() == SCREEN_PICK_FILE)
        return;
    const Texts *texts = rig_texts();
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

static void check_page(App *app) {
    if (app->options->prefs.language <= LANGUAGE_ENGLISH)
        tour_check_nothing_shows_through(app);
    else if (app->options->prefs.language == language_from_list("ko"))
        check_nothing_is_english(app);
}

static void every_screen_fits_the_smallest_phone_in_every_language(void **state) {
    (void)state;
    tour_in_every_language();
    tour_screens(PHONES[0], "--arena party --rules smash --p1-paddle-size 30", true, check_page);
    tour_screens(PHONES[1], "", false, check_page);
    for (int phone = 0; phone < 2; phone++) {
        tour_stages(PHONES[phone], "", check_page);
        tour_doubles_cards(PHONES[phone], "", check_page);
        tour_play(PHONES[phone], "", check_page);
    }
    if (SDL_getenv("SCREENSHOTS"))
        tour_screens((TourWindow){.size = "1280x720"}, "", false, check_page);
    tour_assert_no_faults();
}

static void the_invitation_gives_all_its_advice_whatever_the_router_says(void **state) {
    (void)state;
    tour_in_every_language();
    for (int i = 0; i < 4; i++) {
        App *app = rig_open(i < 2 ? "--window 320x568" : "--window 568x320");
        app->safe_insets = PHONES[i / 2].safe_insets;
        rig_network.advice = i % 2 ? site_advice(&(Site){0}) : NULL;
        rig_press("Online", 0);
        for (RouterState router = 0; router <= ROUTER_NO_ADDRESS; router++) {
            rig_network.router = router;
            rig_run(2 * FRAME);
            tour_check_screen(app, check_page);
        }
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
    if (!languages_are_built())
        skip();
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
        rig_test(the_invitation_gives_all_its_advice_whatever_the_router_says),
        rig_test(a_paused_match_changes_its_language_at_once),
    };
    rig_skip_pixels();
    return cmocka_run_group_tests(tests, NULL, NULL);
}

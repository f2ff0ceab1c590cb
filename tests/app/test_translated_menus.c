/* The menus in other languages, in the states that a tour of the screens does not reach. */
#include "screen_tour.h"

#include "app/common/screen_keys.h"
#include "config/languages.h"
#include "view/draw/text.h"

const char RIG_NAME[] = "translated_menus";

/* Stages of the Tour that are won, passed, open and locked. */
static const char RECORDS[] = "version = 2\npip-stars = 3\nslab-losses = 3\nanvil-stars = 2\n"
                              "carom-stars = 1\ndice-stars = 2\nhopper-stars = 2\n"
                              "mason-stars = 2\njoker-stars = 2\n";

enum { MOST_VALUES = 22 }; /* the ball's speeds */

/* Steps an item as far as it goes, or until it has come round. */
static void check_values(App *app, int item) {
    const Widget first = rig_menu()->widgets[item];
    Widget last = first;
    for (int i = 0; i < MOST_VALUES; i++) {
        rig_tap(SDL_SCANCODE_RIGHT);
        const Widget now = rig_menu()->widgets[item];
        if (SDL_strcmp(now.value, first.value) == 0 || SDL_strcmp(now.value, last.value) == 0)
            return;
        tour_check_texts(app);
        last = now;
    }
}

static void check_items(App *app, ScreenId screen) {
    if (screen != SCREEN_TITLE)
        navigator_act(&app->navigator, action_with(ACTION_OPEN, (int)screen));
    rig_wait_for_gate();
    for (int i = 0; i < rig_menu()->count && !rig_menu()->items[i].pointer_only; i++) {
        const MenuItem item = rig_menu()->items[i];
        app->context.top->focus = i;
        if (screen == SCREEN_TOUR) /* it describes the stage that has the focus */
            rig_run(FRAME);
        tour_check_texts(app);
        if (rig_menu()->widgets[i].steps && !item.turns_page &&
            !(item.stepped && (item.id == OPTION_LANGUAGE || item.id == OPTION_FULLSCREEN)))
            check_values(app, i);
    }
}

static void every_value_and_line_of_help_fits(void **state) {
    static const char *const sizes[] = {"320x568", "568x320", "1040x600"};
    static const ScreenId screens[] = {SCREEN_TITLE,   SCREEN_SETTINGS, SCREEN_KEYS, SCREEN_NIGHT,
                                       SCREEN_DOUBLES, SCREEN_PLAYERS,  SCREEN_TOUR};
    for (int language = LANGUAGE_ENGLISH + 1; LANGUAGE_CODES[language]; language++) {
        for (size_t size = 0; size < COUNT_OF(sizes); size++) {
            char flags[100];
            (void)snprintf(flags, sizeof flags,
                           "--language %s --window %s --points 0 --speedup 0 --warning 0",
                           LANGUAGE_CODES[language], sizes[size]);
            rig_write("txt.records", RECORDS);
            App *app = rig_open(flags);
            app->options->prefs.language = LANGUAGE_OF_SYSTEM; /* Settings shows "Automatic" */
            /* Only the title shows more in a large window. */
            for (size_t i = 0; i < (size < 2 ? COUNT_OF(screens) : 1); i++)
                check_items(app, screens[i]);
            rig_teardown(state);
        }
    }
    tour_assert_no_faults();
}

static void a_new_language_shows_at_once_in_a_paused_match(void **state) {
    (void)state;
    rig_open("--language en --window 1040x600 --play");
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_press("Settings", 0);
    rig_press("Language", 1);
    assert_true(rig_shows("Sprache") && rig_shows("Deutsch") && rig_shows("Zurück"));
    rig_press("Back", 0);
    assert_int_equal(rig_screen(), SCREEN_PAUSE);
    assert_true(rig_shows("Optionen") && rig_shows("Klassik"));
    navigator_act(&rig_app()->navigator, action_of(ACTION_SHOW_TITLE));
    assert_true(rig_shows("Spielen") && rig_shows("Zwei Schläger, ein Ball"));
}

static void an_arena_that_borrows_a_built_in_name_keeps_it(void **state) {
    char flags[PATH_SIZE];
    rig_open("--language de --window 1040x600 --arena prism");
    assert_true(rig_shows("Prisma") && rig_shows("Schräge Flächen"));
    rig_teardown(state);
    rig_write("arena", "name Prism\nabout Angled facets bend the bank shots\n");
    (void)snprintf(flags, sizeof flags, "--language de --window 1040x600 --arena %s",
                   rig_file("arena"));
    rig_open(flags);
    assert_true(rig_shows("Angled facets") && !rig_shows("Prisma"));
}

static void large_numbers_are_counted_in_the_languages_own_units(void **state) {
    char text[NUMBER_SIZE];
    (void)state;
    rig_open("--language ko");
    assert_string_equal(text_amount(999999.6, text), "100만");
    assert_string_equal(text_amount(25.04e6, text), "2500만");
    assert_string_equal(text_amount(99.96e6, text), "1억");
    assert_string_equal(text_amount(1e9, text), "10억");
    rig_open("--language de");
    assert_string_equal(text_amount(2.504e6, text), "2,5 Mio.");
}

static void the_screens_keys_open_in_the_languages_alphabet_except_for_a_link(void **state) {
    static const struct {
        const char *flags;
        bool is_link;
        const char *key;
    } cases[] = {{"--language ko", false, "ㅂ"},
                 {"--language ko", true, "q"},
                 {"--language de", false, "q"}};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        navigator_act(&rig_open(cases[i].flags)->navigator,
                      (Action){ACTION_ASK_FOR_TEXT,
                               .prompt = {"?", 20, .text = "", .is_link = cases[i].is_link}});
        assert_non_null(rig_widget(cases[i].key));
    }
}

static void rare_keys_are_named_in_the_language(void **state) {
    char name[NUMBER_SIZE];
    (void)state;
    App *app = rig_open("--language es");
    keyboard_label(&app->canvas, SDL_SCANCODE_KP_7, name);
    assert_string_equal(name, "7 num.");
    keyboard_label(&app->canvas, SDL_SCANCODE_CAPSLOCK, name);
    assert_string_equal(name, "Bloq Mayús");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(every_value_and_line_of_help_fits),
        rig_test(a_new_language_shows_at_once_in_a_paused_match),
        rig_test(an_arena_that_borrows_a_built_in_name_keeps_it),
        rig_test(large_numbers_are_counted_in_the_languages_own_units),
        rig_test(the_screens_keys_open_in_the_languages_alphabet_except_for_a_link),
        rig_test(rare_keys_are_named_in_the_language),
    };
    rig_skip_pixels();
    return cmocka_run_group_tests(tests, NULL, NULL);
}

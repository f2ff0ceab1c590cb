/* What goes wrong online or with a file is told whole on the smallest phone, in each translation.
 */
#include "rig_online.h"
#include "screen_tour.h"

#include "app/things/transfer_screen.h"
#include "config/languages.h"
#include "support/scratch.h"
#include "view/ui/label.h"

#include <errno.h>
#include <string.h>

const char RIG_NAME[] = "troubles";

#define FILES "troubles-files"

static void in_each_language_and_window(void (*check)(App *app)) {
    if (!languages_are_built())
        skip();
    for (int language = LANGUAGE_ENGLISH + 1; LANGUAGE_CODES[language]; language++) {
        for (int window = 0; window < 2; window++) {
            char flags[100];
            (void)snprintf(flags, sizeof flags,
                           "--config " FILES "/settings.txt --window %s --language %s",
                           PHONES[window].size, LANGUAGE_CODES[language]);
            scratch_begin(FILES);
            App *app = rig_open(flags);
            app->safe_insets = PHONES[window].safe_insets;
            check(app);
        }
    }
    tour_assert_no_faults();
}

static void expect_shown(const App *app, const char *text) {
    tour_expect(rig_shows(text), app, text, "is not shown whole");
    tour_check_texts(app);
}

static void expect_error(const App *app, const Error *error) {
    const Phrase told = error_translate(error);
    tour_expect(strcmp(told.text, error->text) != 0, app, told.text, "is English");
    expect_shown(app, told.text);
}

static void fail_to_connect(App *app) {
    rig_press("Online", 0);
    rig_press("Join a friend", 0);
    stack_type(&app->navigator.stack, RIG_LINK);
    rig_press("Done", 0);
    for (int failure = 0; failure < CONNECT_ERROR_COUNT; failure++) {
        rig_network_fails((ConnectError)failure);
        rig_run(2 * FRAME);
        assert_string_equal(app->online.error.text, rig_network.net.trouble.text);
        expect_error(app, &app->online.error);
        online_connect(&app->online, &(OnlineTarget){ONLINE_JOIN, .address = RIG_LINK});
    }
}

static void each_failure_to_connect_is_told(void **state) {
    (void)state;
    in_each_language_and_window(fail_to_connect);
}

/* The host's page is the fuller one, as it goes on inviting. */
static void end_games(App *app) {
    rig_press("Online", 0);
    for (int reason = END_NONE + 1; reason < END_REASON_COUNT; reason++) {
        app->online.error = error_of_marked(end_reason_text((EndReason)reason));
        expect_error(app, &app->online.error);
    }
    rig_friend_comes("");
    rig_run_until(SCREEN_LOBBY, 1);
    peer_leave(&rig_network.friend);
    rig_run_until(SCREEN_INVITE, 1);
    assert_string_equal(app->online.error.text, "The other player has left.");
    expect_error(app, &app->online.error);
}

static void each_end_of_a_game_is_told(void **state) {
    (void)state;
    in_each_language_and_window(end_games);
}

static void ask_router(App *app) {
    rig_press("Online", 0);
    expect_shown(app, tr("For a friend elsewhere, ask the router to open the game's port to the "
                         "internet until you leave."));
    rig_press("Ask the router", 0);
    rig_network.router = ROUTER_OPEN;
    rig_run(2 * FRAME);
    expect_shown(app, tr("Your router keeps the game's port open until you leave."));
    for (RouterState failure = ROUTER_NO_ADDRESS; router_has_failed(failure); failure--) {
        rig_network.router = failure;
        rig_run(2 * FRAME);
        expect_shown(app, tr(router_trouble_text(failure)));
    }
}

static void each_answer_of_the_router_is_told(void **state) {
    (void)state;
    in_each_language_and_window(ask_router);
}

static void report_on_backups(App *app) {
    static const Restore fullest = {.added = {{.count = 12}, {.count = 1}},
                                    .settings = {.given = 1},
                                    .has_changed = {true, true, true, true},
                                    .already_here = 2,
                                    .renamed = 1,
                                    .settings_kept = 3,
                                    .unread = 2};
    TransferScreen *screen = app->navigator.stack.states[SCREEN_TRANSFER];
    rig_press("My things", 0);
    rig_press("In/out", 0);
    expect_shown(app, tr("Open an arena, a match or a backup. A backup is one zip file with your "
                         "settings, records, arenas and matches. Opening it adds to what is here, "
                         "and overwrites nothing. A link opens the game that the title shows."));
    restore_describe(&fullest, &screen->report);
    expect_error(app, &screen->report);
    scratch_write("bad.zip", "PK\3\4");
    assert_false(transfer_begin_restore(screen, FILES "/bad.zip"));
    expect_error(app, &screen->report);
    assert_false(transfer_begin_restore(screen, FILES "/missing.zip"));
    assert_contains(screen->report.text, strerror(ENOENT));
    expect_shown(app, tr("No such file or directory"));
}

static void each_report_of_a_backup_is_told(void **state) {
    (void)state;
    in_each_language_and_window(report_on_backups);
}

/* A card's fault is known by its English, whatever is shown. */
static void show_bad_things(App *app) {
    assert_true(os_make_folder(scratch_path("matches")));
    scratch_write("matches/new.pongrec", RECORDING_SIGNATURE "\x02\x01\x01\x01 and so on");
    scratch_write("arenas/bad.arena", "\nbocks\n");
    scratch_write("arenas/deleted", "a file, where the folder should be");
    rig_press("My things", 0);
    rig_press("Matches", 0);
    expect_shown(app, tr("Needs a later pong"));
    rig_press("new.pongrec", 0);
    expect_shown(app, app->things.all[0].error);
    rig_press("Back", 0);
    rig_press("Arenas", 0);
    rig_press("bad.arena", 0);
    expect_shown(app, tr_format("Line %d: %s", 2, "").text);
    rig_press("Delete", 0);
    assert_contains(app->notice.text, tr("Not deleted"));
    expect_shown(app, app->notice.text);
    notice_hide(&app->notice);
    expect_shown(app, tr("Delete for good"));
    rig_press("Delete for good", 0);
    expect_shown(app, tr("Delete it for good?"));
}

static void what_is_wrong_with_a_thing_is_told(void **state) {
    (void)state;
    in_each_language_and_window(show_bad_things);
}

static void a_date_is_in_the_languages_order(void **state) {
    enum { MID_DECEMBER_2026 = 1797336000 };
    char date[DATE_SIZE];
    (void)state;
    if (!languages_are_built())
        skip();
    rig_open("--language ko");
    assert_contains(library_date(MID_DECEMBER_2026, DATE_TO_READ, date), "2026.12.1");
    rig_open("--language de");
    assert_contains(library_date(MID_DECEMBER_2026, DATE_TO_READ, date), ".12.2026, ");
}

/* The tour of screens sees only today's. */
static void a_date_of_any_month_fits_a_card_on_the_smallest_phone(void **state) {
    enum { DETAILS_WIDTH = 128, STEP = 11 * 24 * 3600 + 5 * 3600 + 13 * 60, START = 1830297600 };
    (void)state;
    if (!languages_are_built())
        skip();
    for (int language = LANGUAGE_ENGLISH; LANGUAGE_CODES[language]; language++) {
        char text[100];
        (void)snprintf(text, sizeof text, "--window 320x568 --language %s",
                       LANGUAGE_CODES[language]);
        App *app = rig_open(text);
        for (int64_t i = 0; i < 200; i++) {
            library_date(START + i * STEP, DATE_TO_READ, text);
            tour_expect(text_width(&app->canvas, text, SMALL_TEXT) <= DETAILS_WIDTH, app, text,
                        "is too wide");
        }
    }
    tour_assert_no_faults();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(each_failure_to_connect_is_told),
        rig_test(each_end_of_a_game_is_told),
        rig_test(each_answer_of_the_router_is_told),
        rig_test(each_report_of_a_backup_is_told),
        rig_test(what_is_wrong_with_a_thing_is_told),
        rig_test(a_date_is_in_the_languages_order),
        rig_test(a_date_of_any_month_fits_a_card_on_the_smallest_phone),
    };
    rig_skip_pixels();
    return cmocka_run_group_tests(tests, NULL, NULL);
}

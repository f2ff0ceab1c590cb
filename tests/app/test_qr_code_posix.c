/* The invitation's QR code, read back from a screenshot by zbarimg, which we did not write. */
#define _POSIX_C_SOURCE 200809L // NOLINT: the C library asks for this name

#include "rig.h"
#include "rig_network.h"

#include "view/ui/qr_code.h"

#include <stdlib.h>
#include <string.h>

const char RIG_NAME[] = "qr_code";

/* What a camera would find on the screen, or "". */
static const char *scan(App *app) {
    static char found[LINK_SIZE + 1];
    char command[PATH_SIZE];
    Error error;
    app_draw(app);
    assert_true(canvas_save(&app->canvas, rig_file("bmp"), &error));
    (void)snprintf(command, sizeof command,
                   "zbarimg --quiet --nodbus --oneshot --raw -Sdisable -Sqrcode.enable %s",
                   rig_file("bmp"));
    FILE *reader = popen(command, "r"); // NOLINT: the command is our own
    assert_non_null(reader);
    found[fread(found, 1, sizeof found - 1, reader)] = '\0';
    (void)pclose(reader);
    (void)remove(rig_file("bmp"));
    return found;
}

static App *invite(const char *flags) {
    if (!qr_code_is_available() || system("command -v zbarimg >/dev/null") != 0) // NOLINT
        skip();
    App *app = rig_open(flags);
    rig_press("Online", 0);
    rig_run(FRAME);
    return app;
}

static void the_code_is_the_link_that_is_shown_in_a_window_of_any_shape(void **state) {
    static const char *const windows[] = {"--window 320x568", "--window 568x320 --theme 1972",
                                          "--window 390x844", "--window 1280x720"};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(windows); i++) {
        App *app = invite(windows[i]);
        assert_string_equal(scan(app), RIG_LINK);
        rig_press("Next address", 0);
        assert_string_equal(scan(app),
                            "http://[2001:db8:85a3:8d3:1319:8a2e:370:7348]:1972/K7MPQ4XW");
    }
}

static void a_room_on_a_relay_has_one_too(void **state) {
    (void)state;
    App *app = invite("--window 320x568 --via relay.example");
    assert_true(rig_shows(reach_text(REACH_RELAY)));
    assert_string_equal(scan(app), RIG_LINK);
}

static void a_link_that_has_failed_has_none(void **state) {
    (void)state;
    App *app = invite("--window 568x320");
    rig_press("Join a friend", 0);
    stack_type(&app->navigator.stack, RIG_LINK);
    rig_press("Done", 0);
    rig_network_fails(CONNECT_NO_ANSWER);
    rig_run(0.1);
    assert_true(rig_shows("K7MPQ4XW"));
    assert_string_equal(scan(app), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(the_code_is_the_link_that_is_shown_in_a_window_of_any_shape),
        rig_test(a_room_on_a_relay_has_one_too),
        rig_test(a_link_that_has_failed_has_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

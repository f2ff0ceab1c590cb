/* What the invitation does with the router's answers. tests/wire/wire_router.py has real ones. */
#include "rig.h"
#include "rig_network.h"

#include <string.h>

const char RIG_NAME[] = "router";

static void expect_copied(const char *link) {
    char *text = SDL_GetClipboardText();
    const bool is_same = strcmp(text, link) == 0;
    SDL_free(text);
    assert_true(is_same);
    assert_true(rig_shows("It is copied"));
}

static void invite(const char *flags) {
    rig_open(flags);
    SDL_SetClipboardText("");
    rig_choose("Online");
    rig_run(FRAME);
}

static void answer(RouterState state) {
    rig_network.router = state;
    rig_run(2 * FRAME);
}

static void one_press_gives_the_public_link_and_the_local_one_stays(void **state) {
    static const char *const windows[] = {"--window 568x320", "--window 320x568"};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(windows); i++) {
        invite(windows[i]);
        rig_run(1);
        assert_int_equal(rig_network.router, ROUTER_UNASKED);
        assert_true(rig_shows("to the internet until you leave."));
        rig_choose("Ask the router");
        rig_tap(SDL_SCANCODE_RETURN); /* an impatient second press */
        assert_int_equal(rig_network.router, ROUTER_ASKING);
        assert_true(rig_shows("Asking your router"));
        answer(ROUTER_OPEN);
        expect_copied(RIG_PUBLIC_LINK);
        assert_true(rig_shows(reach_text(REACH_ROUTER)));
        assert_string_equal(rig_focus(), "Copy link");
        rig_choose("Next address");
        expect_copied(RIG_LINK);
        rig_choose("Close the port");
        assert_int_equal(rig_network.router, ROUTER_UNASKED);
    }
}

static void each_failure_is_told_whole_and_offers_the_relay(void **state) {
    (void)state;
    invite("--window 568x320");
    for (RouterState failure = ROUTER_NO_ADDRESS; router_has_failed(failure); failure--) {
        rig_choose("Ask the router");
        answer(failure);
        assert_true(rig_shows(router_trouble_text(failure)));
        assert_string_equal(rig_focus(), "Use a relay");
        expect_copied(RIG_LINK);
    }
}

static void a_lost_port_takes_its_link_away_whichever_was_shown(void **state) {
    (void)state;
    invite("");
    rig_choose("Ask the router");
    answer(ROUTER_OPEN);
    rig_choose("Next address");
    rig_choose("Next address");
    rig_network.router = ROUTER_LOST;
    assert_true(rig_shows("192.0.2.7")); /* drawn before any update */
    answer(ROUTER_LOST);
    expect_copied(RIG_LINK);
    answer(ROUTER_OPEN);
    expect_copied(RIG_PUBLIC_LINK);
}

static void the_spectators_link_outlasts_a_lost_port_too(void **state) {
    (void)state;
    invite("");
    rig_choose("Ask the router");
    answer(ROUTER_OPEN);
    rig_choose("Spectators");
    rig_choose("Next address");
    rig_choose("Next address");
    answer(ROUTER_LOST);
    assert_true(rig_shows("/WATCH"));
}

static void the_flag_asks_at_once_and_a_relay_has_no_router_to_ask(void **state) {
    (void)state;
    rig_open("--host --open-router");
    assert_int_equal(rig_network.router, ROUTER_ASKING);
    answer(ROUTER_OPEN);
    expect_copied(RIG_PUBLIC_LINK);
    invite("--via relay.example");
    assert_true(rig_shows("Another relay"));
    assert_false(rig_shows("router"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(one_press_gives_the_public_link_and_the_local_one_stays),
        rig_test(each_failure_is_told_whole_and_offers_the_relay),
        rig_test(a_lost_port_takes_its_link_away_whichever_was_shown),
        rig_test(the_spectators_link_outlasts_a_lost_port_too),
        rig_test(the_flag_asks_at_once_and_a_relay_has_no_router_to_ask),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

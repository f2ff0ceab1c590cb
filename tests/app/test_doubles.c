/* Doubles in the window: choosing the players, and which device moves which paddle. */
#include "rig.h"

const char RIG_NAME[] = "doubles";

static VirtualPad pads[PLAYER_LIMIT];

/* -1 for a paddle that is above the middle, 1 for one below it, and 0 for one that has not moved.
 */
static void expect_moves(int p1, int p2, int p3, int p4) {
    const int wanted[] = {p1, p2, p3, p4};
    for (int player = 0; player < PLAYER_LIMIT; player++) {
        const double y = rig_match()->players[player].position.y;
        assert_int_equal((y > 450) - (y < 450), wanted[player]);
    }
}

static void push(int pad, SDL_GameControllerButton button) {
    SDL_JoystickSetVirtualButton(pads[pad].joystick, button, 1);
}

static void four_are_chosen_under_games_night_and_the_title_still_starts_two(void **state) {
    (void)state;
    rig_open("--window 640x480 --points 1");
    rig_choose("Games night");
    rig_choose("Doubles");
    assert_true(rig_shows("T  G") && rig_shows("I  K") && rig_shows("one against one"));
    rig_press("Right forward", 1);
    rig_choose("Play");
    assert_true(rig_screen() == SCREEN_BRIEFING && rig_shows("forward player"));
    const PlayerKind *who = rig_app()->current.playback.session.setup.who;
    assert_true(rig_match()->rules.doubles && who[2] == PLAYER_HUMAN && who[3] == PLAYER_NORMAL);
    rig_wait_out_briefing();
    rig_finish();
    rig_choose("Next arena");
    assert_true(rig_match()->rules.doubles && who[3] == PLAYER_NORMAL);
    rig_wait_out_briefing();
    rig_finish();
    rig_choose("Main menu");
    rig_choose("Play");
    assert_int_equal(match_player_count(rig_match()), SIDES);
}

static void the_points_are_set_on_the_screen(void **state) {
    (void)state;
    rig_open("--doubles --points 11 --window 320x568");
    rig_press("Points", -1);
    assert_true(rig_shows("To 7"));
    rig_choose("Play");
    assert_int_equal(rig_match()->rules.points, 7);
}

static void four_play_at_one_keyboard_with_keys_that_can_be_bound(void **state) {
    (void)state;
    rig_open("--doubles --p4-down X");
    rig_choose("Keys and controllers");
    rig_choose("Left forward: up");
    rig_tap(SDL_SCANCODE_R);
    assert_contains(rig_read("txt"), "p3-up = R");
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("Play");
    static const SDL_Scancode keys[] = {SDL_SCANCODE_S, SDL_SCANCODE_UP, SDL_SCANCODE_R,
                                        SDL_SCANCODE_X};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        assert_int_equal(rig_screen(), SCREEN_BRIEFING); /* until all four have moved */
        rig_key(keys[i], true);
        rig_run(0.1);
    }
    expect_moves(1, -1, -1, 1);
}

static void in_singles_the_keys_of_p3_take_no_shortcut(void **state) {
    (void)state;
    rig_open("--play --p3-up P");
    rig_tap(SDL_SCANCODE_P);
    assert_int_equal(rig_screen(), SCREEN_PAUSE);
}

static void four_controllers_have_a_paddle_each(void **state) {
    (void)state;
    rig_open("--doubles --play --ball 500,450,-1,0");
    for (int i = 0; i < PLAYER_LIMIT; i++)
        rig_plug(&pads[i], (Uint16)(i + 1));
    push(1, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    push(3, SDL_CONTROLLER_BUTTON_DPAD_UP);
    rig_run(0.2);
    expect_moves(0, 1, 0, -1);
    assert_true(pads[2].rumbles == 1 && pads[0].rumbles == 0);
}

static void partners_against_the_computer_have_the_first_two_seats(void **state) {
    (void)state;
    rig_open("--doubles --play --p2 patrol --p4 patrol");
    rig_plug(&pads[0], 1);
    rig_plug(&pads[1], 2);
    push(1, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    rig_run(0.2);
    assert_true(rig_match()->players[0].position.y == 450 &&
                rig_match()->players[2].position.y > 600);
}

static void every_line_up_gives_each_person_one_of_the_first_seats(void **state) {
    (void)state;
    for (int people = 1; people < 1 << PLAYER_LIMIT; people++) {
        Seating seating = {.count = PLAYER_LIMIT};
        for (int player = 0; player < PLAYER_LIMIT; player++) {
            seating.is_person[player] = people >> player & 1;
            seating.is_bot[player] = !seating.is_person[player];
        }
        for (int seat = 0; seat < PLAYER_LIMIT; seat++) {
            int moved = 0;
            for (int player = 0; player < PLAYER_LIMIT; player++)
                moved += seating_moves(&seating, seat, player);
            assert_between(moved, seat < seating_person_count(&seating), 1);
        }
    }
}

static void four_fingers_each_take_the_nearest_paddle(void **state) {
    (void)state;
    static const Vec2 places[] = {{100, 200}, {1500, 700}, {350, 700}, {1000, 200}};
    rig_open("--doubles --play");
    for (int i = 0; i < PLAYER_LIMIT; i++)
        rig_finger(SDL_FINGERDOWN, i + 1, places[i]);
    rig_run(0.2);
    expect_moves(-1, 1, 1, -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(four_are_chosen_under_games_night_and_the_title_still_starts_two),
        rig_test(the_points_are_set_on_the_screen),
        rig_test(four_play_at_one_keyboard_with_keys_that_can_be_bound),
        rig_test(in_singles_the_keys_of_p3_take_no_shortcut),
        rig_test(four_controllers_have_a_paddle_each),
        rig_test(partners_against_the_computer_have_the_first_two_seats),
        rig_test(every_line_up_gives_each_person_one_of_the_first_seats),
        rig_test(four_fingers_each_take_the_nearest_paddle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

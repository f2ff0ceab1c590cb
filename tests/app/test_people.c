/* Names and colours, from choosing them to the result, the recording and the next run. */
#include "rig_online.h"

#include "view/draw/kits.h"

const char RIG_NAME[] = "people";

static const char PEOPLE[] = "txt.people";
static const char THREE[] = "person Ann yellow\nperson Bob purple\nperson Cy yellow\n"
                            "tally Ann 3 Bob 4\n";

/* Nobody moves, and the right player misses. */
#define QUICK "--points 1 --ball 1590,50,1,0 --window 640x360"

static void open_players(void) {
    rig_press("Games night", 0);
    rig_press("Names and colours", 0);
}

static void type(const char *text) {
    assert_true(stack_type(&rig_app()->navigator.stack, text));
    rig_press("Done", 0);
    rig_run(FRAME);
}

static void assert_wears(int side, Kit kit) {
    const Color wanted = kit_color(&DEFAULT_THEME, kit);
    app_draw(rig_app());
    assert_memory_equal(&rig_app()->canvas.theme->sides[side], &wanted, sizeof wanted);
}

static void a_game_without_names_asks_for_none_and_stores_none(void **state) {
    (void)state;
    rig_open(QUICK);
    rig_wait_for_gate();
    rig_tap(SDL_SCANCODE_RETURN);
    rig_wait_out_briefing();
    rig_finish();
    assert_true(rig_shows("Left wins"));
    assert_string_equal(rig_read(PEOPLE), "");
}

static void new_names_reach_the_court_the_result_the_recording_and_the_next_run(void **state) {
    (void)state;
    rig_open(QUICK " --p2 hard");
    rig_use_touch(true);
    open_players();
    rig_press("New name", 0);
    type("Zoë %s");
    rig_press("New name", 0);
    type("../Bob");
    rig_press("Play", 0);
    assert_true(rig_shows("Zoë %s") && rig_shows("../Bob"));
    rig_wait_out_briefing();
    assert_true(rig_shows("Zoë %s ../Bob"));
    rig_finish();
    assert_true(rig_shows("Zoë %s wins") && rig_shows("Zoë %s 1 \xE2\x80\x93 0 ../Bob"));
    rig_press("Save match", 0);
    rig_press("Main menu", 0);
    rig_press("My things", 0);
    assert_string_equal(things_at(&rig_app()->things, 0)->name, "Zoë %s v ../Bob");
    rig_kill();

    rig_open(QUICK " --play");
    rig_finish();
    assert_true(rig_shows("Zoë %s 2 \xE2\x80\x93 0 ../Bob"));
}

static void a_controller_names_two_and_plays_in_four_presses(void **state) {
    static const int presses[] = {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                  SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A};
    VirtualPad pad = {0};
    (void)state;
    rig_write(PEOPLE, THREE);
    rig_open(QUICK);
    rig_plug(&pad, 1);
    open_players();
    for (size_t i = 0; i < 2 * COUNT_OF(presses); i++) {
        rig_wait_for_gate();
        SDL_JoystickSetVirtualButton(pad.joystick, presses[i / 2], i % 2 == 0);
        rig_run(FRAME);
    }
    assert_int_equal(rig_screen(), SCREEN_BRIEFING);
    assert_wears(0, KIT_YELLOW);
    assert_wears(1, KIT_PURPLE);
    rig_unplug(&pad);
}

static void the_title_steps_back_to_people_and_skips_one_who_plays(void **state) {
    (void)state;
    rig_write(PEOPLE, THREE);
    rig_open(QUICK);
    rig_press("Left player", -1);
    rig_press("Right player", -1);
    assert_contains(rig_widget("Left player")->value, "Ann: ");
    assert_contains(rig_widget("Right player")->value, "Bob: ");
    rig_press("Right player", -1);
    rig_press("Play", 0);
    assert_true(rig_shows("Cy"));
    assert_wears(1, KIT_BLUE); /* as Ann has yellow too */
}

static void only_a_match_between_two_people_is_tallied(void **state) {
    (void)state;
    rig_write(PEOPLE, THREE);
    rig_open(QUICK " --play --p1-name ann --p2-name Bob --p2 easy");
    rig_finish();
    assert_true(rig_shows("Ann wins") && rig_shows("1 \xE2\x80\x93 0 in matches"));
    assert_string_equal(rig_read(PEOPLE), THREE);
    rig_open(QUICK " --play --p1-name ann --p2-name Bob");
    rig_finish();
    assert_true(rig_shows("Ann 4 \xE2\x80\x93 4 Bob"));
    assert_null(SDL_strstr(rig_read(PEOPLE), "p1 ")); /* flags are not saved */
}

/* An earlier game took these two for different people, and so they stay. */
static void stored_names_that_differ_only_by_case_stay_apart(void **state) {
    (void)state;
    rig_write(PEOPLE, "person Женя blue\nperson женя pink\ntally Женя 3 женя 1\np1 Женя\n");
    rig_open(QUICK " --play --p2-name женя");
    rig_finish();
    assert_true(rig_shows("Женя 4 \xE2\x80\x93 1 женя"));
    Roster *roster = &rig_app()->roster;
    assert_true(roster_rename(roster, "женя", "Ева"));
    assert_string_equal(roster->players[0], "Женя");
    assert_string_equal(roster->players[1], "Ева");
}

static void a_person_is_found_recoloured_renamed_and_deleted(void **state) {
    TextBuffer file = {""};
    (void)state;
    for (int i = 0; i < 30; i++)
        text_append(&file, "person A%d\n", i);
    text_append(&file, "%sp1 Bob\n", THREE);
    rig_write(PEOPLE, file.text);
    const App *app = rig_open(QUICK);
    open_players();
    rig_press("Edit people", 0);
    rig_press("Find", 0);
    type("OB");
    rig_press("Bob", 0);
    assert_true(rig_shows("4 \xE2\x80\x93 3 against Ann"));
    rig_press("Mint", 0);
    rig_press("Rename", 0);
    type("cy");
    assert_contains(app->notice.text, "Somebody else");
    notice_hide(&rig_app()->notice);
    rig_press("Rename", 0);
    type("Rob");
    assert_contains(rig_read(PEOPLE), "person \"Rob\" mint\n");
    assert_contains(rig_read(PEOPLE), "tally \"Ann\" 3 \"Rob\" 4\np1 \"Rob\"\n");
    rig_press("Delete", 0);
    rig_tap(SDL_SCANCODE_RETURN);
    assert_contains(rig_read(PEOPLE), "Rob");
    rig_press("Delete", 0);
    rig_press("Delete", 0);
    assert_null(SDL_strstr(rig_read(PEOPLE), "Rob"));
    assert_string_equal(app->roster.players[0], "");
}

static void each_team_wears_one_colour_and_each_paddle_its_name(void **state) {
    (void)state;
    rig_write(PEOPLE, THREE);
    const App *app = rig_open(QUICK " --doubles");
    rig_press("Names", 0);
    rig_press("No name", 0);
    rig_press("Bob", 0);
    rig_press("Ann", 0);
    rig_press("Cy", 0);
    rig_press("Done", 0);
    assert_wears(0, KIT_PURPLE);
    rig_press("Play", 0);
    assert_true(rig_shows("back player T  G Bob"));
    rig_wait_out_briefing();
    assert_string_equal(app->current.playback.scene.people[2].name, "Bob");
    assert_true(rig_shows("Ann Bob Cy"));
    assert_wears(0, KIT_PURPLE);
    assert_wears(1, KIT_YELLOW);
    rig_finish();
    assert_true(rig_shows("Bob's team wins"));
    assert_int_equal(roster_wins(&app->roster, "Bob", "Ann"), 4);
}

static void online_each_sees_the_other_and_a_friend_is_not_remembered(void **state) {
    (void)state;
    for (int side = 0; side < SIDES; side++) {
        rig_write(PEOPLE, THREE);
        rig_open_lobby(side, "--points 1 --ball 1590,50,1,0");
        peer_set_person(&rig_network.friend, (Person){"<Dee> %s", KIT_MINT});
        rig_press("Your name", 0);
        rig_press("Bob", 0);
        rig_run(0.3);
        assert_true(rig_shows("<Dee> %s: not ready") && rig_shows("Bob: not ready"));
        rig_start_online();
        assert_string_equal(rig_network.session.setup.people[side].name, "Bob");
        assert_wears(1 - side, KIT_MINT);
        rig_play_out();
        assert_true(rig_shows(side == HOST ? "Bob wins" : "<Dee> %s wins"));
        assert_null(SDL_strstr(rig_read(PEOPLE), "Dee"));
    }
}

static void a_message_with_a_bad_name_is_refused(void **state) {
    static const char spoilers[] = {'\x1B', '\0', '\xFF', ' '};
    uint8_t bytes[MESSAGE_LIMIT];
    Message message = {MESSAGE_UPDATE, .from = 1,
                       .update = {.status = {.person = {.name = "Zed"}}}};
    (void)state;
    const size_t size = message_write(&message, bytes);
    uint8_t *letter = bytes;
    while (SDL_memcmp(letter, "Zed", 3) != 0)
        letter++;
    message_read(&message, bytes, size);
    assert_string_equal(message.update.status.person.name, "Zed");
    for (size_t i = 0; i < sizeof spoilers; i++) {
        *letter = (uint8_t)spoilers[i];
        message_read(&message, bytes, size);
        assert_int_equal(message.kind, MESSAGE_INVALID);
    }
}

/* Meanwhile another game has counted matches of its own. */
static void what_could_not_be_saved_is_saved_once_it_can_be(void **state) {
    (void)state;
    App *app = rig_open(QUICK " --play --p1-name Ann --p2-name Bob");
    rig_write(PEOPLE, "version = 2\n");
    rig_finish();
    assert_contains(app->notice.text, "last only for now");
    assert_int_equal(roster_wins(&app->roster, "Ann", "Bob"), 1);
    rig_write(PEOPLE, THREE);
    rig_close();
    assert_contains(rig_read(PEOPLE), "tally \"Ann\" 4 \"Bob\" 4\n");
}

static void a_file_that_is_not_text_is_an_empty_list(void **state) {
    (void)state;
    assert_true(os_replace_file(rig_file(PEOPLE), "person Ann\0\0\0\n", 14));
    App *app = rig_open(QUICK);
    assert_contains(app->notice.text, "not a text file");
    notice_hide(&app->notice);
    open_players();
    assert_string_equal(rig_focus(), "New name");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_game_without_names_asks_for_none_and_stores_none),
        rig_test(new_names_reach_the_court_the_result_the_recording_and_the_next_run),
        rig_test(a_controller_names_two_and_plays_in_four_presses),
        rig_test(the_title_steps_back_to_people_and_skips_one_who_plays),
        rig_test(only_a_match_between_two_people_is_tallied),
        rig_test(stored_names_that_differ_only_by_case_stay_apart),
        rig_test(a_person_is_found_recoloured_renamed_and_deleted),
        rig_test(each_team_wears_one_colour_and_each_paddle_its_name),
        rig_test(online_each_sees_the_other_and_a_friend_is_not_remembered),
        rig_test(a_message_with_a_bad_name_is_refused),
        rig_test(what_could_not_be_saved_is_saved_once_it_can_be),
        rig_test(a_file_that_is_not_text_is_an_empty_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

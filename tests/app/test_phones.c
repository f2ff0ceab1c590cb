/* Phones as controllers, over real sockets on loopback. */
#include "net/wire/connect_error.h"
#include "rig_phone.h"

#include "app/system/language.h"
#include "config/languages.h"
#include "view/draw/kits.h"

#include <string.h>

const char RIG_NAME[] = "phones";

enum { ANN, BOB, CY };

static int hang_up(void **state) {
    rig_phones_close();
    return rig_teardown(state);
}
#define phone_test(function) cmocka_unit_test_teardown(function, hang_up)

static Vec2 place(int player) {
    return rig_match()->players[player].position;
}

static void start_by_phone(void) {
    rig_phone_choose(ANN, "Play");
    assert_int_equal(rig_screen(), SCREEN_BRIEFING);
    rig_phones_run(0.5);
    rig_tap(SDL_SCANCODE_RETURN);
    assert_int_equal(rig_screen(), SCREEN_PLAY);
}

static App *play_with_two_phones(const char *flags) {
    char line[200];
    (void)snprintf(line, sizeof line, "--phones %s", flags);
    App *app = rig_open(line);
    rig_phone_join(ANN, "Ann");
    rig_phone_join(BOB, "Bob");
    start_by_phone();
    return app;
}

/* Waits for the game to close a phone's lane, and returns the code. */
static int close_code(int phone) {
    (void)rig_phone_shows(phone, "");
    assert_false(rig_phones[phone].is_open);
    return rig_phones[phone].lane.close_code;
}

static void the_game_listens_only_between_on_and_off(void **state) {
    (void)state;
    App *app = rig_open("--window 960x540");
    rig_press("Games night", 0);
    assert_null(app->phones.server);
    rig_press("Phones", 0);
    assert_true(rig_shows(app->phones.links.at[0].link));
    rig_phone_join(ANN, "Ann");
    assert_true(rig_shows("Ann"));
    const Address address = rig_app()->phones.server->address;
    rig_press("Turn off", 0);
    assert_int_equal(close_code(ANN), CLOSE_NORMAL);
    Socket socket = NO_SOCKET;
    SocketState connection = os_connect(&address, &socket);
    while (connection == SOCKET_WAITING)
        connection = os_connected(socket);
    os_socket_close(socket);
    assert_int_equal(connection, SOCKET_REFUSED);
}

static void an_address_that_is_not_ours_is_explained(void **state) {
    (void)state;
    App *app = rig_open("--phones --listen nowhere --window 960x540");
    assert_null(app->phones.server);
    assert_true(rig_shows("nowhere"));
    rig_press("Back", 0);
    assert_int_equal(rig_screen(), SCREEN_TITLE);
}

static void a_touch_moves_the_paddle_in_the_next_frame_at_the_speed_of_a_key(void **state) {
    (void)state;
    rig_open("--phones -s 1");
    rig_phone_join(ANN, "Ann");
    start_by_phone();
    rig_phone_send(ANN, "steer 1000");
    rig_key(SDL_SCANCODE_DOWN, true);
    for (int frame = 0; frame < 10; frame++) {
        const double before = place(0).y;
        frame_advance(rig_app(), FRAME);
        assert_true(place(0).y > before);
        assert_near(place(0).y, place(1).y, 0);
    }
    rig_phone_say(ANN, "steer 250");
    rig_phones_run(0.6);
    assert_near(place(0).y, 225, 0.1);
}

static void in_volley_the_strip_lies_across_and_the_button_jumps(void **state) {
    (void)state;
    play_with_two_phones("--arena beach");
    assert_true(rig_phone_shows(BOB, "\"across\":true,\"action\":\"jump\""));
    rig_phone_say(BOB, "steer 750");
    rig_phones_run(0.7);
    assert_near(place(1).x, 1400, 1);
    const Vec2 ann = place(0);
    rig_phone_send(ANN, "press");
    rig_phone_say(ANN, "release"); /* a tap within one frame */
    rig_phones_run(0.1);
    assert_true(place(0).y < ann.y - 20);
    assert_near(place(0).x, ann.x, 0);
}

static void the_button_swings_and_only_the_hitter_is_buzzed(void **state) {
    (void)state;
    play_with_two_phones("--rules smash -s 600 --ball 800,450,1,0");
    assert_true(rig_phone_shows(ANN, "\"action\":\"swing\""));
    rig_phone_say(ANN, "press");
    assert_true(rig_match()->players[0].swing.left > 0);
    assert_near(rig_match()->players[1].swing.left, 0, 0);
    rig_phones_run(1.3);
    assert_true(rig_phone_shows(ANN, "playing") && rig_phone_shows(BOB, "playing"));
    assert_int_equal(rig_phones[ANN].buzzes, 0);
    assert_int_equal(rig_phones[BOB].buzzes, 1);
}

static void a_phone_shows_the_colour_that_it_wears(void **state) {
    (void)state;
    const App *app = play_with_two_phones("");
    char colour[32];
    for (int side = 0; side < SIDES; side++) {
        app_draw(rig_app());
        const Color worn = app->canvas.theme->sides[side];
        (void)snprintf(colour, sizeof colour, "\"#%02x%02x%02x\"", worn.r, worn.g, worn.b);
        assert_true(rig_phone_shows(side, colour));
        assert_false(rig_phone_shows(1 - side, colour));
    }
}

static void a_phone_that_reloads_pauses_and_gets_its_paddle_back(void **state) {
    (void)state;
    play_with_two_phones("-s 1");
    rig_phone_join(CY, "Cy");
    rig_phone_cut(CY); /* who only watches */
    assert_int_equal(rig_screen(), SCREEN_PLAY);
    rig_phone_cut(BOB);
    assert_int_equal(rig_screen(), SCREEN_PAUSE);
    assert_non_null(strstr(rig_app()->notice.text, "Bob's phone is away"));
    rig_phone_connect(BOB, NULL);
    rig_phone_choose(BOB, "Resume");
    rig_phones_run(RESUME_SECONDS + FRAME);
    rig_phone_say(BOB, "steer 250");
    rig_phones_run(0.4);
    assert_near(place(1).y, 225, 0.1);
    assert_near(place(0).y, 450, 0);
}

static void a_phone_that_falls_silent_pauses_and_the_keys_can_go_on(void **state) {
    (void)state;
    play_with_two_phones("-s 1");
    rig_phone_say(ANN, "press");
    rig_phones[ANN].is_frozen = true;
    rig_phones_run(PHONE_SILENCE_LIMIT - 0.2);
    assert_int_equal(rig_screen(), SCREEN_PLAY);
    rig_phones_run(0.4);
    assert_int_equal(rig_screen(), SCREEN_PAUSE);
    rig_phone_choose(BOB, "Resume");
    rig_key(SDL_SCANCODE_W, true);
    rig_phones_run(RESUME_SECONDS + 0.2);
    assert_true(place(0).y < 400);
    rig_phone_join(CY, "ann"); /* from another browser */
    assert_true(rig_phone_shows(CY, "playing"));
}

static void each_phone_gets_its_buttons_in_its_own_language(void **state) {
    (void)state;
    play_with_two_phones("-s 1");
    if (!languages_are_built())
        skip();
    rig_phone_say(ANN, "language ko");
    rig_phone_say(BOB, "language nonsense");
    rig_phone_say(BOB, "pause");
    const Catalogue korean = language_catalogue(language_from_list("ko"));
    for (int i = 0; i < 2; i++) { /* with the game in English, and then in another language */
        assert_true(rig_phone_shows(ANN, catalogue_translate(&korean, "Resume")));
        assert_false(rig_phone_shows(ANN, "Resume"));
        assert_true(rig_phone_shows(BOB, "Resume"));
        language_use(language_from_list("de"));
        rig_phones_run(FRAME);
    }
}

static void phones_alone_can_pause_and_play_again(void **state) {
    (void)state;
    App *app = play_with_two_phones("--points 1 --replays=off -s 3000 --ball 1590,50,1,0");
    rig_phone_join(CY, "Cy");
    for (int i = 0; i < 10 && rig_screen() != SCREEN_RESULT; i++)
        rig_phones_run(0.5);
    assert_true(rig_phone_shows(ANN, "\"won\"") && rig_phone_shows(BOB, "\"over\""));
    assert_true(rig_phone_shows(CY, "\"buttons\":[]"));
    assert_false(rig_phone_shows(ANN, "Main menu"));
    for (int item = 0; item < rig_menu()->count; item++) {
        char line[32];
        (void)snprintf(line, sizeof line, "button %d", SCREEN_RESULT * ITEM_LIMIT + item + 1);
        rig_phones_run(0.5);
        rig_phone_say(phones_button(&app->phones, ANN, rig_menu(), item) ? CY : ANN, line);
        assert_int_equal(rig_screen(), SCREEN_RESULT);
    }
    rig_phone_choose(BOB, "Rematch");
    rig_phone_say(CY, "pause");
    assert_int_equal(rig_screen(), SCREEN_PLAY);
    rig_phone_say(ANN, "pause");
    assert_int_equal(rig_screen(), SCREEN_PAUSE);
}

static void a_match_does_not_start_without_a_player(void **state) {
    (void)state;
    rig_open("--phones");
    rig_phone_join(ANN, "Ann");
    rig_phone_join(BOB, "Bob");
    rig_phone_cut(BOB);
    rig_phone_choose(ANN, "Play");
    rig_phones_run(2 * FRAME);
    assert_int_equal(rig_screen(), SCREEN_PAUSE);
}

static void a_cup_match_does_not_start_without_a_player(void **state) {
    (void)state;
    rig_write("txt.cup", "version = 1\nplayer Ann\nplayer Bob\nplayer Cy\n");
    App *app = rig_open("--phones");
    rig_phone_join(BOB, "Bob");
    rig_phone_cut(BOB);
    current_cup_go_on(&app->cup);
    navigator_act(&app->navigator, action_of(ACTION_PLAY_CUP_MATCH));
    rig_phones_run(2 * FRAME);
    assert_int_equal(rig_screen(), SCREEN_PAUSE);
}

static void a_latecomer_takes_no_paddle_from_a_named_player(void **state) {
    (void)state;
    const App *app =
        rig_open("--phones --p1-name Ann --p2-name Bob --p3-name Di --p4-name Ed -s 1");
    rig_phone_join(BOB, "Bob");
    rig_choose("Play");
    rig_phone_join(CY, "Cy");
    assert_string_equal(app->roster.players[0], "Cy"); /* for the next match */
    assert_int_equal(app->phones.phone_of[0], -1);
    rig_phone_say(BOB, "name Rob");
    assert_true(rig_phone_shows(BOB, "playing"));
}

static void phones_fill_the_nameless_places_before_they_take_a_named_one(void **state) {
    (void)state;
    static const char *const joining[] = {"Cy", "Di", "bob", "Ed"};
    static const char *const wanted[] = {"Ann,Bob,Cy,", "Ann,Bob,Cy,Di", "Ann,Bob,Cy,Di",
                                         "Ed,Bob,Cy,Di"};
    const Roster *roster = &rig_open("--phones --p1-name Ann --p2-name Bob")->roster;
    for (int phone = 0; phone < (int)COUNT_OF(joining); phone++) {
        TextBuffer names;
        rig_phone_join(phone, joining[phone]);
        text_set(&names, "%s,%s,%s,%s", roster->players[0], roster->players[1], roster->players[2],
                 roster->players[3]);
        assert_string_equal(names.text, wanted[phone]);
    }
    assert_contains(rig_app()->notice.text, "To give Di one, choose Who plays");
}

static void doubles_and_phones_lead_to_each_other_and_never_in_a_circle(void **state) {
    (void)state;
    const App *app = rig_open("--p1-name Di --p2-name Ed --window 568x320");
    rig_choose("Games night");
    rig_choose("Doubles");
    const int depth = app->navigator.stack.depth;
    rig_choose("Phones");
    rig_phone_join(ANN, "Ann");
    rig_phone_join(BOB, "Bob");
    rig_phone_choose(BOB, "Doubles");
    assert_int_equal(app->navigator.stack.depth, depth);
    assert_true(rig_shows("Ed: arrows") && rig_shows("Bob: phone"));
    start_by_phone();
    assert_int_equal(phones_player(&app->phones, BOB), 3);
    rig_phones_close();

    app = rig_open("--phones --doubles --window 568x320");
    rig_choose("Doubles");
    rig_choose("Phones");
    assert_int_equal(rig_screen(), SCREEN_PHONES);
    assert_false(stack_holds(&app->navigator.stack, SCREEN_DOUBLES));
}

static void in_doubles_the_two_sets_of_keys_go_to_those_without_phones(void **state) {
    (void)state;
    rig_open("--phones --doubles --p3 human --p4 human -s 1 --window 960x540");
    rig_phone_join(ANN, "Ann");
    rig_phone_join(BOB, "Bob");
    rig_phone_choose(BOB, "Doubles");
    assert_true(rig_shows("Ann: phone") && rig_shows("Person: arrows"));
    start_by_phone();
    rig_phone_say(ANN, "steer 250");
    rig_phone_say(BOB, "steer 750");
    rig_key(SDL_SCANCODE_S, true);
    rig_key(SDL_SCANCODE_UP, true);
    rig_phones_run(0.7);
    assert_near(place(0).y, 225, 0.1);
    assert_near(place(1).y, 675, 0.1);
    assert_true(place(2).y > 750 && place(3).y < 150);
}

/* The phone of the entrant who is next on this side. Phones are named A, B and so on. */
static int next_phone(int side) {
    const Cup *cup = &rig_app()->cup.saved.cup;
    return cup->entrants.all[cup->state.next[side]].name[0] - 'A';
}

static void a_cup_calls_each_phone_and_gives_it_its_paddle(void **state) {
    (void)state;
    const App *app = rig_open("--phones --points 1 --paddle-size 20 --replays=off");
    char opponent[32];
    for (int phone = ANN; phone <= CY; phone++)
        rig_phone_join(phone, (char[]){(char)('A' + phone), '\0'});
    navigator_act(&rig_app()->navigator, action_with(ACTION_ENTER_CUP, CUP_KNOCKOUT));
    rig_choose("Start");
    for (int match = 0; match < 2; match++) {
        const int left = next_phone(0), right = next_phone(1);
        const int third = ANN + BOB + CY - left - right;
        (void)snprintf(opponent, sizeof opponent, "\"up\",\"opponent\":\"%c\"", 'A' + right);
        assert_true(rig_phone_shows(left, opponent));
        assert_true(rig_phone_shows(third, match == 0 ? "\"next\"" : "\"out\""));
        assert_true(rig_phone_shows(third, "\"buttons\":[]"));
        rig_phone_choose(right, "Play");
        rig_phones_run(0.5);
        rig_phone_say(third, "steer 500");
        rig_phone_say(left, "steer 0");
        rig_phone_say(right, "steer 1000");
        rig_phones_run(0.2);
        assert_true(place(0).y < 400 && place(1).y > 500);
        for (int i = 0; i < 40 && rig_screen() != SCREEN_RESULT; i++)
            rig_phones_run(0.5);
        rig_phone_choose(left, "Go on");
    }
    const Cup *cup = &app->cup.saved.cup;
    assert_int_equal(rig_screen(), SCREEN_CHAMPION);
    assert_true(rig_phone_shows(cup->entrants.all[cup->state.champion].name[0] - 'A', "champion"));
}

static void a_new_phone_is_offered_the_cups_names(void **state) {
    (void)state;
    rig_open("--phones --cup Ann,Bob,Zed:hard --window 960x540");
    rig_phone_join(ANN, "Ann");
    rig_phone_connect(BOB, NULL);
    assert_true(rig_phone_shows(BOB, "\"names\":[\"Bob\"]"));
    rig_press("Back", 0);
    assert_int_equal(rig_screen(), SCREEN_CUP);
}

static void a_phone_has_its_persons_spelling_and_follows_a_rename(void **state) {
    (void)state;
    static const char *const way[] = {"Who plays", "Edit people", "Ann", "Rename"};
    rig_write("txt.people", "person Ann\n");
    const App *app = rig_open("--phones --window 960x540");
    rig_phone_join(ANN, "aNN");
    assert_true(rig_phone_shows(ANN, "\"name\":\"Ann\""));
    for (size_t i = 0; i < COUNT_OF(way); i++) {
        rig_phones_run(FRAME);
        rig_press(way[i], 0);
    }
    SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "Zo\xC3\xAB"}});
    rig_tap(SDL_SCANCODE_RETURN);
    assert_true(rig_phone_shows(ANN, "\"linedUp\",\"name\":\"Zo\xC3\xAB\""));
    assert_int_equal(app->roster.people.count, 1);
}

static void the_longest_way_through_the_menus_fits_the_stack(void **state) {
    static const char *const way[] = {"Who plays", "Edit people", "Ann", "Rename"};
    (void)state;
    rig_write("txt.cup", "version = 1\nplayer A\nplayer B\nplayer C\n");
    rig_write("txt.people", "person Ann\n");
    rig_open("--phones --cup X,Y,Z --window 960x540"); /* over the question about the old cup */
    for (size_t i = 0; i < COUNT_OF(way); i++)
        rig_press(way[i], 0);
    assert_int_equal(rig_screen(), SCREEN_TYPING);
}

static void only_the_code_lets_a_phone_in_and_guessing_is_slow(void **state) {
    (void)state;
    const App *app = rig_open("--phones");
    for (int guess = 0; guess < FREE_GUESSES + 2; guess++) {
        rig_phone_connect(ANN, "WRONGCODE");
        assert_int_equal(close_code(ANN), REFUSED_NO_ROOM);
    }
    assert_true(app->phones.now >= 2.0 / GUESSES_PER_SECOND);
    for (int phone = 0; phone < PHONE_LIMIT; phone++)
        assert_string_equal(app->phones.slots.at[phone].token, "");
}

static void a_removed_phone_stays_out_and_the_others_stay_in(void **state) {
    (void)state;
    App *app = rig_open("--phones --window 960x540");
    rig_phone_join(ANN, "Ann");
    rig_phone_join(BOB, "Bob");
    const RigPhone before = rig_phones[BOB];
    rig_choose("Remove one");
    rig_choose("Bob");
    assert_int_equal(close_code(BOB), PHONE_REMOVED);
    assert_string_equal(app->roster.players[1], "");
    assert_false(rig_shows(before.code));
    for (int phone = BOB; phone <= CY; phone++) { /* with its own token, and with a new one */
        rig_phone_connect(phone, before.code);
        assert_int_equal(close_code(phone), REFUSED_NO_ROOM);
    }
    rig_phone_connect(ANN, before.code);
    assert_true(rig_phone_shows(ANN, "\"name\":\"Ann\""));
    rig_phone_join(CY, "Cy");
    assert_string_equal(app->roster.players[1], "Cy");
}

static void sixteen_phones_fit(void **state) {
    (void)state;
    const App *app = rig_open("--phones");
    for (int phone = 0; phone < PHONE_LIMIT; phone++) {
        rig_phone_join(phone, (char[]){(char)('A' + phone), '\0'});
        assert_true(rig_phone_shows(phone, phone < SIDES ? "linedUp" : "waiting"));
    }
    assert_int_equal(app->roster.people.count, PHONE_LIMIT);
    rig_phone_connect(PHONE_LIMIT, NULL);
    assert_int_equal(close_code(PHONE_LIMIT), REFUSED_FULL);
    rig_phone_say(CY, "leave");
    rig_phone_connect(PHONE_LIMIT, NULL);
    assert_true(rig_phone_shows(PHONE_LIMIT, "nameless"));
}

static void a_name_is_checked_and_stays_text(void **state) {
    (void)state;
    const App *app = rig_open("--phones");
    rig_phone_join(ANN, " Zo\xC3\xAB \"%s\\ ");
    assert_true(rig_phone_shows(ANN, "\"name\":\"Zo\xC3\xAB \\\"%s\\\\\""));
    rig_phone_join(BOB, "a\x1B[2J");
    assert_true(rig_phone_shows(BOB, "nameless") && strstr(rig_phones[BOB].refusal, "badName"));
    rig_phone_say(BOB, "name zO\xC3\xAB \"%s\\");
    assert_true(rig_phone_shows(BOB, "nameless") && strstr(rig_phones[BOB].refusal, "takenName"));
    for (int i = 0; i < PEOPLE_LIMIT; i++) {
        char line[32];
        (void)snprintf(line, sizeof line, "name Bob %d", i);
        rig_phone_say(ANN, line);
    }
    assert_int_equal(app->roster.people.count, 2 * PHONE_LIMIT);
}

static void the_page_is_small(void **state) {
    (void)state;
    HttpBody page;
    const Site *site = &rig_open("--phones")->phones.server->shared.site;
    assert_true(site_find(site, "/K7MPQ4XW", false, &page));
    size_t limit = 19500;
    for (int language = LANGUAGE_ENGLISH + 1; LANGUAGE_CODES[language]; language++)
        limit += 3500; /* for its words */
    assert_in_range(page.size, 5000, limit);
    assert_false(site_find(site, "/pong.js", false, &page));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        phone_test(the_game_listens_only_between_on_and_off),
        phone_test(an_address_that_is_not_ours_is_explained),
        phone_test(a_touch_moves_the_paddle_in_the_next_frame_at_the_speed_of_a_key),
        phone_test(in_volley_the_strip_lies_across_and_the_button_jumps),
        phone_test(the_button_swings_and_only_the_hitter_is_buzzed),
        phone_test(a_phone_shows_the_colour_that_it_wears),
        phone_test(a_phone_that_reloads_pauses_and_gets_its_paddle_back),
        phone_test(a_phone_that_falls_silent_pauses_and_the_keys_can_go_on),
        phone_test(each_phone_gets_its_buttons_in_its_own_language),
        phone_test(phones_alone_can_pause_and_play_again),
        phone_test(a_match_does_not_start_without_a_player),
        phone_test(a_cup_match_does_not_start_without_a_player),
        phone_test(a_latecomer_takes_no_paddle_from_a_named_player),
        phone_test(phones_fill_the_nameless_places_before_they_take_a_named_one),
        phone_test(doubles_and_phones_lead_to_each_other_and_never_in_a_circle),
        phone_test(in_doubles_the_two_sets_of_keys_go_to_those_without_phones),
        phone_test(a_cup_calls_each_phone_and_gives_it_its_paddle),
        phone_test(a_new_phone_is_offered_the_cups_names),
        phone_test(a_phone_has_its_persons_spelling_and_follows_a_rename),
        phone_test(the_longest_way_through_the_menus_fits_the_stack),
        phone_test(only_the_code_lets_a_phone_in_and_guessing_is_slow),
        phone_test(a_removed_phone_stays_out_and_the_others_stay_in),
        phone_test(sixteen_phones_fit),
        phone_test(a_name_is_checked_and_stays_text),
        phone_test(the_page_is_small),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

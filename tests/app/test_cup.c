/* A cup in the window: entering it, playing it, correcting it, and going on after a restart. */
#include "rig.h"

#include "support/scratch.h"

#include <string.h>

const char RIG_NAME[] = "cup";

#define QUICK "--window 640x360 --points 1 --paddle-size 20 --replays=off "

static const Cup *cup(void) {
    return &rig_app()->cup.saved.cup;
}

static const char *next_name(int side) {
    return cup()->entrants.all[cup()->state.next[side]].name;
}

static int wins(const char *winner, const char *loser) {
    return roster_wins(&rig_app()->roster, winner, loser);
}

static void type_names(const char *text) {
    rig_choose("Type names");
    stack_type(&rig_app()->navigator.stack, text);
    rig_choose("Done");
}

/* Nobody moves, so the serve decides. */
static void play_next_match(void) {
    rig_choose("Play");
    rig_finish();
    rig_choose("Go on");
}

/* Opens a saved cup of three. In a knockout, A has the bye. */
static App *go_on_with(const char *lines) {
    TextBuffer text;
    text_set(&text, "version = 1\nplayer A\nplayer B\nplayer C\n%s", lines);
    rig_write("txt.cup", text.text);
    App *app = rig_open(QUICK);
    rig_choose("Games night");
    rig_choose("Go on");
    return app;
}

static void choose_last_step(void) {
    rig_choose("More");
    rig_choose("Take back a result");
    rig_choose(rig_menu()->items[0].label);
}

static void five_are_entered_and_play_to_a_champion_across_a_restart(void **state) {
    (void)state;
    App *app = rig_open(QUICK "--arena pinball");
    rig_choose("Games night");
    rig_choose("New cup");
    type_names("Ann, Bob");
    rig_choose("Start");
    assert_contains(app->notice.text, "at least 3");
    type_names("Cy,ann");
    assert_contains(app->notice.text, "twice");
    type_names("e");
    type_names("Di");
    rig_choose("Start");
    assert_true(rig_screen() == SCREEN_CUP && cup()->entrants.count == 5);
    assert_true(rig_shows("Quarter-final") && rig_shows("Left") && rig_shows("arrows"));
    play_next_match();

    const Entrant left = cup()->entrants.all[cup()->state.next[0]];
    rig_choose("Play");
    assert_string_equal(app->current.playback.session.setup.people[0].name, left.name);
    rig_wait_out_briefing();
    current_advance(&app->current, 900, &(FrameBudget){0});
    rig_open("--window 640x360"); /* before even the result was shown */
    assert_contains(app->notice.text, "cup is unfinished");
    assert_string_equal(rig_focus(), "Play");
    rig_choose("Games night");
    assert_string_equal(rig_focus(), "Go on");
    rig_choose("Go on");
    assert_int_equal(cup()->state.results, 2);
    play_next_match();
    assert_string_equal(app->current.playback.arena.name, "Pinball");
    assert_int_equal(rig_match()->rules.points, 1);
    play_next_match();
    assert_int_equal(rig_screen(), SCREEN_CHAMPION);
    assert_true(rig_shows(cup()->entrants.all[cup()->state.champion].name));
    int tallied = 0;
    for (int a = 0; a < 5; a++) {
        for (int b = 0; b < 5; b++)
            tallied += wins(cup()->entrants.all[a].name, cup()->entrants.all[b].name);
    }
    assert_int_equal(tallied, 4);
    rig_choose("Again");
    rig_choose("Start");
    assert_true(cup_is_unfinished(cup()) && cup()->entrants.count == 5);
}

static void several_people_are_picked_in_one_visit(void **state) {
    (void)state;
    App *app = rig_open("--window 320x568");
    const Entrants *entered = &app->cup.new_entrants;
    assert_true(roster_add(&app->roster, "Ann") && roster_add(&app->roster, "Bob") &&
                roster_add(&app->roster, "Cy"));
    rig_choose("Games night");
    rig_choose("New cup");
    type_names("ann");
    rig_choose("Pick people");
    assert_true(rig_menu()->items[rig_item("Ann")].chosen);
    assert_false(rig_menu()->items[rig_item("Bob")].chosen);
    rig_press("Bob", 0);
    rig_press("Cy", 0);
    assert_int_equal(entered->count, 3);
    rig_press("Bob", 0);
    assert_true(entered->count == 2 && entrants_find(entered, "Bob") == NOBODY);
    for (int time = 0; time < 2; time++) { /* typing a name never takes it out */
        rig_choose("New name");
        stack_type(&app->navigator.stack, "Di");
        rig_choose("Done");
        rig_run(0.1);
        assert_int_equal(entered->count, 3);
    }
    rig_choose("Done");
    assert_true(rig_screen() == SCREEN_CUP_ENTRY && rig_shows("Di"));
}

static void a_typed_name_is_spelled_as_it_is_remembered(void **state) {
    (void)state;
    assert_true(roster_add(&rig_open(QUICK)->roster, "Ann"));
    rig_choose("Games night");
    rig_choose("New cup");
    type_names("aNN, Bob, Cy");
    assert_string_equal(rig_menu()->items[rig_item("Ann")].label, "Ann");
    rig_choose("Start");
    assert_contains(rig_read("txt.cup"), "player \"Ann\"");
}

static void a_deleted_person_is_not_entered_in_the_next_cup(void **state) {
    (void)state;
    App *app = rig_open(QUICK "--cup Ann,Bob,Cy,Zed:hard");
    roster_delete(&app->roster, "Bob");
    rig_choose("Back");
    rig_choose("New cup");
    assert_int_equal(app->cup.new_entrants.count, 3);
    assert_int_equal(entrants_find(&app->cup.new_entrants, "Bob"), NOBODY);
}

static void a_small_title_shows_the_way_to_an_unfinished_cup(void **state) {
    (void)state;
    rig_open("--window 320x568");
    assert_false(rig_menu()->items[rig_item("More")].chosen);
    go_on_with("");
    rig_open("--window 320x568");
    assert_true(rig_menu()->items[rig_item("More")].chosen);
    rig_choose("More");
    assert_string_equal(rig_focus(), "Games night");
    assert_true(rig_shows("A cup, doubles"));
}

static void a_result_is_swapped_or_taken_back_with_its_tally(void **state) {
    (void)state;
    go_on_with("points = 1\npaddle-size = 20\n");
    play_next_match();
    const bool b_won = strcmp(next_name(1), "B") == 0;
    assert_true(wins("B", "C") == b_won && wins("C", "B") == !b_won);
    choose_last_step();
    rig_choose("Swap");
    assert_string_equal(next_name(1), b_won ? "C" : "B");
    assert_true(wins("B", "C") == !b_won && wins("C", "B") == b_won);
    choose_last_step();
    rig_choose("Take back");
    assert_true(wins("B", "C") == 0 && wins("C", "B") == 0 && cup()->state.results == 0);
    assert_null(strstr(rig_read("txt.cup"), "result"));
}

static void a_match_that_is_left_or_restarted_is_still_to_be_played(void **state) {
    int side = 0;
    (void)state;
    App *app = go_on_with("");
    assert_true(current_cup_turn(&app->cup, "c", &side) == TURN_NEXT && side == 1);
    assert_true(current_cup_turn(&app->cup, "A", &side) == TURN_AFTER_NEXT && side == NOBODY);
    rig_choose("Play");
    navigator_act(&app->navigator, action_with(ACTION_DROP_MATCH, THEN_RESTART));
    assert_true(current_cup_turn(&app->cup, "B", &side) == TURN_PLAYING && side == 0);
    assert_string_equal(app->current.playback.session.setup.people[1].name, "C");
    navigator_act(&app->navigator, action_with(ACTION_DROP_MATCH, THEN_LEAVE));
    assert_int_equal(rig_screen(), SCREEN_CUP);
    rig_choose("Back");
    rig_choose("Back");
    rig_choose("Play"); /* a friendly */
    rig_finish();
    assert_int_equal(cup()->step_count, 0);
}

static void one_person_plays_from_the_bottom_of_an_upright_phone(void **state) {
    static const char *const draws[] = {"player B\nplayer C hard\n", "player C hard\nplayer B\n"};
    (void)state;
    for (int side = 0; side < SIDES; side++) {
        TextBuffer text;
        text_set(&text, "version = 1\nplayer A\n%s", draws[side]);
        rig_write("txt.cup", text.text);
        App *app = rig_open("--window 320x568");
        rig_use_touch(true);
        rig_press("Games night", 0);
        rig_press("Go on", 0);
        assert_string_equal(next_name(side), "B");
        assert_true(rig_shows("B Bottom") && rig_shows("C Top"));
        rig_press("Play", 0);
        rig_wait_out_briefing();
        rig_drag(vec2(160, 500), vec2(60, 500));
        rig_run(0.5);
        const PlayLayout layout = rig_layout();
        const Vec2 paddle = viewport_to_pixel(&layout.court, rig_match()->players[side].position);
        assert_true(paddle.x < 120 && paddle.y > 400);
        navigator_act(&app->navigator, action_with(ACTION_DROP_MATCH, THEN_LEAVE));
        rig_press("Back", 0);
        (void)rig_texts();
        assert_int_equal(app->canvas.near_side, 0);
        rig_close();
    }
}

static void two_computers_have_one_result_watched_or_skipped(void **state) {
    (void)state;
    rig_open("--cup A:easy,B:normal,C:hard --points 3 --paddle-size 50");
    rig_choose("Skip");
    const CupStep skipped = cup()->steps[0];
    assert_true(cup()->state.results == 1 && strcmp(rig_focus(), "Skip") == 0);
    choose_last_step();
    rig_choose("Take back");
    rig_choose("Watch");
    rig_finish();
    assert_int_equal(cup()->state.results, 1);
    assert_memory_equal(&skipped, &cup()->steps[0], sizeof skipped);
    assert_int_equal(rig_app()->roster.people.count, 0);
}

static void a_new_cup_asks_before_it_replaces_an_unfinished_one(void **state) {
    (void)state;
    go_on_with("result B 11 C 3\n");
    rig_open("--cup X,Y,Z");
    assert_string_equal(rig_focus(), "Go on with it");
    assert_contains(rig_read("txt.cup"), "result B 11 C 3");
    rig_choose("Replace it");
    assert_contains(rig_read("txt.cup"), "player \"X\"");
    rig_choose("More");
    rig_choose("Abandon the cup");
    rig_choose("Abandon");
    rig_open("--cup P,Q,R");
    assert_int_equal(rig_screen(), SCREEN_CUP);
}

static void winner_stays_on_while_players_come_and_go(void **state) {
    (void)state;
    App *app = go_on_with("format = winner-stays-on\nresult A 11 B 3\nresult A 11 C 3\n");
    assert_true(rig_shows("A: 2 in a row"));
    assert_true(current_cup_join(&app->cup, "Di") && !current_cup_join(&app->cup, "b"));
    rig_choose("More");
    rig_choose("A player leaves");
    rig_choose("B");
    assert_contains(app->notice.text, "B has left. That can be taken back");
    assert_string_equal(next_name(1), "C");
    rig_choose("More");
    rig_choose("Finish");
    rig_choose("Finish");
    assert_true(rig_shows("Matches won: 2 of 2"));
    assert_contains(rig_read("txt.cup"), "join \"Di\"\ndrop \"B\"\nend\n");
}

static void the_next_cup_starts_with_those_who_ended_the_last(void **state) {
    (void)state;
    App *app = rig_open(QUICK "--cup Ann,Bob,Cy,Di");
    rig_choose("More");
    rig_choose("A player leaves");
    rig_choose("Cy");
    rig_choose("Back");
    rig_choose("New cup");
    assert_int_equal(app->cup.new_entrants.count, 3);
    assert_int_equal(entrants_find(&app->cup.new_entrants, "Cy"), NOBODY);
}

static void a_renamed_person_plays_on_and_a_deleted_one_stays_deleted(void **state) {
    (void)state;
    rig_write("txt.people", "tally B 1 C 0\n");
    App *app = go_on_with("result B 11 C 3\n");
    rig_choose("Back");
    navigator_act(&app->navigator, (Action){ACTION_OPEN, SCREEN_PERSON, .path = "B"});
    rig_choose("Rename");
    stack_type(&app->navigator.stack, "Bea");
    rig_choose("Done");
    assert_contains(rig_read("txt.cup"), "result \"Bea\" 11");
    roster_delete(&app->roster, "C");
    assert_true(current_cup_change_step(&app->cup, 0, NULL));
    assert_int_equal(app->roster.people.count, 1);
}

static void a_result_that_cannot_be_saved_stays_and_is_saved_later(void **state) {
    (void)state;
    App *app = go_on_with("points = 1\npaddle-size = 20\n");
    assert_true(remove(rig_file("txt.cup")) == 0 && os_make_folder(rig_file("txt.cup")));
    play_next_match();
    assert_contains(app->notice.text, "The cup is not saved");
    rig_choose("Back");
    assert_int_equal(cup()->state.results, 1);
    scratch_remove(rig_file("txt.cup"));
    rig_close();
    assert_contains(rig_read("txt.cup"), "result");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(five_are_entered_and_play_to_a_champion_across_a_restart),
        rig_test(several_people_are_picked_in_one_visit),
        rig_test(a_typed_name_is_spelled_as_it_is_remembered),
        rig_test(a_deleted_person_is_not_entered_in_the_next_cup),
        rig_test(a_small_title_shows_the_way_to_an_unfinished_cup),
        rig_test(a_result_is_swapped_or_taken_back_with_its_tally),
        rig_test(a_match_that_is_left_or_restarted_is_still_to_be_played),
        rig_test(one_person_plays_from_the_bottom_of_an_upright_phone),
        rig_test(two_computers_have_one_result_watched_or_skipped),
        rig_test(a_new_cup_asks_before_it_replaces_an_unfinished_one),
        rig_test(winner_stays_on_while_players_come_and_go),
        rig_test(the_next_cup_starts_with_those_who_ended_the_last),
        rig_test(a_renamed_person_plays_on_and_a_deleted_one_stays_deleted),
        rig_test(a_result_that_cannot_be_saved_stays_and_is_saved_later),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The saved cup: what the file holds, and that no unfinished cup is ever lost. */
#include "config/cup_file.h"
#include "config/entrants.h"
#include "files.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define THREE "version = 1\nplayer A\nplayer B\nplayer C\n"

static const char PATH[] = "test.cup";
static const char COPY[] = "test.cup.other-1";

static SavedCup saved;
static const Cup *const cup = &saved.cup;
static uint32_t stamp;
static Error error;
static int warning_count;

static void count_warning(void *context, const Error *message) {
    (void)context;
    assert_contains(message->text, COPY);
    warning_count++;
}

static int clear(void **state) {
    (void)state;
    warning_count = 0;
    (void)remove(PATH);
    (void)remove(COPY);
    return 0;
}

static CupFileState load(const char *text) {
    file_write(PATH, text);
    return cup_load(PATH, &saved, &stamp, &error);
}

static bool save(void) {
    return cup_save(PATH, &saved, &stamp, (WarningSink){count_warning, NULL}, &error);
}

static const char *name_of(int player) {
    return cup->entrants.all[player].name;
}

static void assert_written_as_it_was_read(const char *path) {
    char *text = cup_format(&saved);
    assert_string_equal(text, file_read(path));
    free(text);
}

static void the_samples_open_whole(void **state) {
    (void)state;
    assert_int_equal(cup_load(SAMPLES "/cup.txt", &saved, &stamp, &error), CUP_FILE_WHOLE);
    assert_string_equal(name_of(cup->state.next[0]), "Ann");
    assert_string_equal(name_of(cup->state.next[1]), "Zoë");
    assert_string_equal(name_of(cup->state.after_next[1]), "Bob \"#1\" O'Neil");
    assert_true(cup->seed == 20261 && cup->entrants.all[1].who == PLAYER_HARD);
    assert_true(saved.game.rules.points == 5 && saved.game.rules.ball_speed == 1200);
    assert_string_equal(saved.game.rules.arena, "pinball");
    assert_written_as_it_was_read(SAMPLES "/cup.txt");

    assert_int_equal(cup_load(SAMPLES "/winner-stays-on.txt", &saved, &stamp, &error),
                     CUP_FILE_WHOLE);
    assert_string_equal(name_of(cup->state.champion), "Bob");
    assert_true(cup->entrants.count == 4 && cup->entrants.all[3].who == PLAYER_NORMAL);
    assert_true(cup->state.results == 3 && saved.game.rules.set == RULES_SMASH);
    assert_written_as_it_was_read(SAMPLES "/winner-stays-on.txt");
}

static void an_arenas_path_stays_whole(void **state) {
    static const char path[] = "C:\\my arenas # 2\\it's.arena";
    (void)state;
    assert_int_equal(load(THREE), CUP_FILE_WHOLE);
    assert_true(options_set(&saved.game, OPTION_ARENA, path, &error) && save());
    assert_int_equal(cup_load(PATH, &saved, &stamp, &error), CUP_FILE_WHOLE);
    assert_string_equal(saved.game.rules.arena, path);
}

static void a_bad_line_is_named_and_the_rest_count(void **state) {
    static const char *const cases[][2] = {
        {"result A 11 C 3", ":6: this match has no winner, or is not due"},
        {"result A 11 D 3", ":6: 'D' is not in this cup"},
        {"result A 11 B", ":6: "},
        {"drop C", ":6: this cannot happen"},
        {"join D", ":6: this cannot happen"},
        {"player D", ":6: 'player' must come before the results"},
        {"volume = 3", ":6: a cup does not keep the setting 'volume'"},
        {"points = many", ":6: points: "}};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        TextBuffer text;
        text_set(&text, THREE "result B 11 C 3\n%s\nresult A 2 B 11\n", cases[i][0]);
        assert_int_equal(load(text.text), CUP_FILE_DAMAGED);
        assert_contains(error.text, cases[i][1]);
        assert_int_equal(cup->state.champion, 1);
    }
    assert_int_equal(load("version = 1\nplayer A\nplayer B\n"), CUP_FILE_DAMAGED);
    assert_int_equal(cup->entrants.count, 0);
}

static void a_damaged_file_is_copied_before_it_is_replaced(void **state) {
    (void)state;
    assert_int_equal(load(THREE "reslut B 11 C 3\n"), CUP_FILE_DAMAGED);
    assert_true(save() && save() && warning_count == 1);
    assert_string_equal(file_read(COPY), THREE "reslut B 11 C 3\n");
}

static void so_is_another_games_unfinished_cup(void **state) {
    (void)state;
    assert_int_equal(load(THREE), CUP_FILE_WHOLE);
    assert_true(save());
    file_write(PATH, THREE "end\n");
    assert_true(save() && warning_count == 0);
    file_write(PATH, THREE "drop A\n");
    assert_true(save() && warning_count == 1);
    assert_string_equal(file_read(COPY), THREE "drop A\n");
}

static void a_later_versions_file_is_left_alone(void **state) {
    static const char later[] = THREE "groups 4\nversion = 2\n";
    (void)state;
    assert_int_equal(load(later), CUP_FILE_REFUSED);
    assert_int_equal(cup->entrants.count, 0);
    assert_int_equal(load(THREE), CUP_FILE_WHOLE);
    file_write(PATH, later);
    assert_false(save());
    assert_contains(error.text, "later version");
    assert_string_equal(file_read(PATH), later);
}

static void the_longest_cup_fits_its_file(void **state) {
    Entrants entrants = {.count = CUP_LIMIT};
    (void)state;
    for (int i = 0; i < CUP_LIMIT; i++) {
        memset(entrants.all[i].name, '"', PERSON_NAME_LIMIT);
        entrants.all[i].name[0] = (char)('A' + i);
    }
    cup_start(&saved.cup, CUP_WINNER_STAYS, &entrants, 9007199254740991);
    while (cup_add(&saved.cup,
                   (CupStep){CUP_RESULT, {cup->state.next[0], cup->state.next[1]}, {INT32_MAX}}))
        continue;
    assert_true(save());
    assert_int_equal(cup_load(PATH, &saved, &stamp, &error), CUP_FILE_WHOLE);
    assert_true(cup->state.wins[0] == CUP_STEP_LIMIT && cup->seed == 9007199254740991);
}

#define file_test(function) cmocka_unit_test_setup_teardown(function, clear, clear)

static void stored_players_who_differ_only_in_case_stay_apart(void **state) {
    Entrants typed = {0};
    (void)state;
    load("version = 1\nformat winner-stays-on\n"
         "player Женя\nplayer женя\nplayer Émile\njoin émile\n");
    assert_int_equal(cup->entrants.count, 4);
    assert_int_equal(entrants_find(&cup->entrants, "женя"), 1);
    assert_false(entrants_add_list(&typed, "Женя,женя", &error));
    assert_contains(error.text, "twice");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        file_test(the_samples_open_whole),
        file_test(stored_players_who_differ_only_in_case_stay_apart),
        file_test(an_arenas_path_stays_whole),
        file_test(a_bad_line_is_named_and_the_rest_count),
        file_test(a_damaged_file_is_copied_before_it_is_replaced),
        file_test(so_is_another_games_unfinished_cup),
        file_test(a_later_versions_file_is_left_alone),
        file_test(the_longest_cup_fits_its_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

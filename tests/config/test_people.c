/* Names, and the file of people: what it holds, and that nothing in it is ever lost. */
#include "config/people.h"
#include "files.h"
#include "game/random.h"
#include "support/scenario.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static const char PATH[] = "test.people";
static const char ASIDE[] = "test.people.damaged-1";
static const char BOB[] = "Bob \"#1\" O'Neil";

static People people;
static Text warnings;
static Error error;

static void collect_warning(void *context, const Error *message) {
    text_add(context, "%s\n", message->text);
}

static const WarningSink SINK = {collect_warning, &warnings};

static int clear(void **state) {
    (void)state;
    text_cut(&warnings, 0);
    memset(&people, 0, sizeof people);
    (void)remove(PATH);
    (void)remove(ASIDE);
    return 0;
}

static bool make(void *change, People *list) {
    return people_apply(list, change);
}

static bool save(PeopleChange change) {
    return people_update(PATH, &people, make, &change, SINK, &error);
}

static int wins(const char *winner, const char *loser) {
    assert_true(people_find(&people, winner) >= 0 && people_find(&people, loser) >= 0);
    return people.wins[people_find(&people, winner)][people_find(&people, loser)];
}

static void load_sample(void) {
    file_write(PATH, file_read(SAMPLES "/people.txt"));
    assert_true(people_load(PATH, &people, SINK, &error));
}

static void a_name_is_refused_with_its_fault_or_cleaned(void **state) {
    static const char *const cases[][3] = {{"  ", "empty", ""},
                                           {"A\x1b[31mB", "control character", "A[31mB"},
                                           {"\xE2\x80\x8F A\n", "control character", "A"},
                                           {"Zo\xEB", "not UTF-8", "Zo"},
                                           {"x가가가가가가가가가가가가가가가가가가가가", "60 bytes",
                                            "x가가가가가가가가가가가가가가가가가가가"}};
    char name[PERSON_NAME_SIZE];
    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(name_parse(cases[i][0], name, &error));
        assert_contains(error.text, cases[i][1]);
        name_clean(cases[i][0], strlen(cases[i][0]), name);
        assert_string_equal(name, cases[i][2]);
    }
    assert_true(name_parse(" 가가가가가가가가가가가가가가가가가가가가 ", name, &error));
    assert_int_equal(strlen(name), PERSON_NAME_LIMIT);
}

static void the_sample_opens_whole_and_is_what_a_save_writes(void **state) {
    (void)state;
    load_sample();
    assert_int_equal(warnings.length, 0);
    assert_int_equal(people.count, 4);
    assert_int_equal(wins("ann", BOB), 12);
    assert_int_equal(wins(BOB, "Ann"), 9);
    assert_int_equal(wins("김\xE3\x80\x80민수", "Ann"), 1);
    assert_string_equal(people.all[people.players[0] - 1].name, "Zoë");
    assert_int_equal(people.all[people.players[0] - 1].kit, KIT_PINK);
    char *text = people_format(&people);
    assert_string_equal(text, file_read(SAMPLES "/people.txt"));
    free(text);
}

/* The list is full, and its names are as long as can be, so this is also the largest file. */
static void any_names_read_back_whole(void **state) {
    static const char *const parts[] = {
        "\"", "\\",      "'",  " #",       " ; ",          "//",           "“",
        "”",  "\\u0041", "%s", "\xC2\xA0", "\xEF\xBB\xBF", "\xE2\x88\x92", "🏓"};
    static People again;
    Random dice = random_stream(1, 0);
    (void)state;
    while (people.count < PEOPLE_LIMIT) {
        TextBuffer text = {""};
        PeopleChange change = {.type = PEOPLE_ADD};
        for (int i = 0; i < PERSON_NAME_LIMIT; i++)
            text_append(&text, "%s", parts[random_below(&dice, COUNT_OF(parts))]);
        name_clean(text.text, strlen(text.text), change.name);
        assert_true(people_apply(&people, &change));
    }
    for (int i = 0; i < PEOPLE_LIMIT * PEOPLE_LIMIT; i++)
        people.wins[i / PEOPLE_LIMIT][i % PEOPLE_LIMIT] = i % (PEOPLE_LIMIT + 1) ? WINS_LIMIT : 0;
    assert_false(people_apply(&people, &(PeopleChange){PEOPLE_ADD, .name = "One too many"}));
    char *text = people_format(&people);
    file_write(PATH, text);
    free(text);
    assert_true(people_load(PATH, &again, SINK, &error));
    assert_int_equal(warnings.length, 0);
    for (int i = 0; i < PEOPLE_LIMIT; i++)
        assert_string_equal(again.all[i].name, people.all[i].name);
    assert_memory_equal(again.wins, people.wins, sizeof people.wins);
}

static void a_file_as_people_type_it_reads_the_same(void **state) {
    (void)state;
    file_write(PATH, "Version: 1\r\nPERSON Ann, Pink # me\r\nperson “Mary Jo”\r\n"
                     "  tally 'Mary Jo' 3, O'Neil 4 ; so far\r\nP2 = ann");
    assert_true(people_load(PATH, &people, SINK, &error));
    assert_int_equal(warnings.length, 0);
    assert_int_equal(people.all[people.players[1] - 1].kit, KIT_PINK);
    assert_int_equal(wins("O'Neil", "Mary Jo"), 4);
}

static void tallies_and_players_follow_a_rename_and_outlast_a_delete(void **state) {
    (void)state;
    load_sample();
    assert_false(people_apply(&people, &(PeopleChange){PEOPLE_RENAME, "Ann", "zoë", 0}));
    assert_true(save((PeopleChange){PEOPLE_RENAME, "Ann", "Anna", 0}));
    assert_int_equal(wins("Anna", BOB), 12);
    assert_true(save((PeopleChange){PEOPLE_WIN, "Zoë", "김\xE3\x80\x80민수", 5}));
    assert_true(save((PeopleChange){PEOPLE_DELETE, .name = "Anna"}));
    assert_true(save((PeopleChange){PEOPLE_ADD, .name = "Ann"}));
    assert_int_equal(wins("Zoë", "김\xE3\x80\x80민수"), 5);
    assert_int_equal(wins("Ann", BOB) + wins(BOB, "Ann") + wins("Zoë", "Ann"), 0);
    assert_string_equal(people.all[people.players[0] - 1].name, "Zoë");
    assert_int_equal(people.players[1], 0);
}

static void bad_lines_are_named_and_the_old_file_is_kept(void **state) {
    static const char damaged[] = "version = 1\nperson Mary Jo\nperson Ann mauve\nperson \"Cy\n"
                                  "tally A 1 B 2\ntally B 5 A 5\ntally A 1 a 1\n";
    static const char *const faults[] = {":2: unknown colour", ":3: unknown colour",
                                         ":4: a name's closing", ":6: these two", ":7: a tally"};
    (void)state;
    file_write(PATH, damaged);
    assert_true(people_load(PATH, &people, SINK, &error));
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        assert_contains(warnings.bytes, faults[i]);
    assert_true(save((PeopleChange){PEOPLE_WIN, "A", "B", 1}));
    assert_contains(file_read(PATH), "tally \"A\" 2 \"B\" 2");
    assert_string_equal(file_read(ASIDE), damaged);
}

static void a_later_version_is_left_alone(void **state) {
    static const char later[] = "version = 2\nteam Ann Bob\n";
    (void)state;
    file_write(PATH, later);
    assert_false(save((PeopleChange){PEOPLE_ADD, .name = "Cy"}));
    assert_contains(error.text, "later version");
    assert_string_equal(file_read(PATH), later);
}

static void case_and_composition_make_no_other_person_in_any_alphabet(void **state) {
    static const char *const same[][2] = {
        {"Женя", "ЖЕНЯ"},         {"ёлка", "Ёлка"},
        {"Οδυσσέας", "ΟΔΥΣΣΕΑΣ"}, {"Émile", "éMILE"},
        {"Łódź", "łÓDŹ"},         {"Nguyễn", "NGUYE\u0302\u0303N"},
        {"İpek", "ipek"},         {"벽", "\u1107\u1167\u11A8"}};
    static const char *const different[][2] = {
        {"Emile", "Émile"}, {"Май", "Маи"}, {"벽", "벼"},
        {"\377", "\376"},   {"×", "÷"},     {"\U0001F44D\U0001F3FB", "\U0001F44D\U0001F3FF"}};
    (void)state;
    for (int i = 0; i < (int)COUNT_OF(same); i++) {
        for (int spelling = 0; spelling < 2; spelling++) {
            PeopleChange change = {.type = PEOPLE_ADD};
            (void)snprintf(change.name, sizeof change.name, "%s", same[i][spelling]);
            assert_true(people_apply(&people, &change));
        }
        assert_int_equal(people.count, i + 1);
    }
    for (size_t i = 0; i < COUNT_OF(different); i++)
        assert_false(name_equal(different[i][0], different[i][1]));
}

static void two_stored_people_who_differ_only_in_case_stay_two(void **state) {
    static People restored;
    int left_out = 0;
    (void)state;
    file_write(PATH, "version = 1\nperson Женя blue\nperson женя pink\ntally Женя 3 женя 1\n");
    assert_true(save((PeopleChange){PEOPLE_WIN, "женя", "Женя", 1}));
    assert_true(people_load(PATH, &people, SINK, &error));
    assert_int_equal(people.count, 2);
    assert_int_equal(wins("Женя", "женя"), 3);
    assert_int_equal(wins("женя", "Женя"), 2);
    assert_true(people_merge(&restored, &people, &left_out));
    assert_int_equal(restored.count, 2);
    assert_true(save((PeopleChange){PEOPLE_RENAME, "женя", "Евгения", 0}));
    assert_int_equal(wins("ЖЕНЯ", "евгения"), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_name_is_refused_with_its_fault_or_cleaned, clear),
        cmocka_unit_test_setup(the_sample_opens_whole_and_is_what_a_save_writes, clear),
        cmocka_unit_test_setup(any_names_read_back_whole, clear),
        cmocka_unit_test_setup(a_file_as_people_type_it_reads_the_same, clear),
        cmocka_unit_test_setup(tallies_and_players_follow_a_rename_and_outlast_a_delete, clear),
        cmocka_unit_test_setup(bad_lines_are_named_and_the_old_file_is_kept, clear),
        cmocka_unit_test_setup(a_later_version_is_left_alone, clear),
        cmocka_unit_test_setup(case_and_composition_make_no_other_person_in_any_alphabet, clear),
        cmocka_unit_test_setup(two_stored_people_who_differ_only_in_case_stay_two, clear),
    };
    return cmocka_run_group_tests(tests, NULL, clear);
}

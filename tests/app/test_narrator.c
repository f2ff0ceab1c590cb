/* What a screen reader is given, and when. */
#include "screen_tour.h"

#include <ctype.h>
#include <string.h>

const char RIG_NAME[] = "narrator";

static Narrator narrator;
static TextBuffer said; /* each `say` of the JSON, since it was last cleared */

static const char *narrate(App *app) {
    const char *json = narrator_update(&narrator, &app->context, 1);
    const char *say = json ? strstr(json, "\"say\":[\"") : NULL;
    if (say)
        text_append(&said, "%.*s ", (int)strlen(say) - 9, say + 7);
    return json;
}

static const char *listen_for(double seconds) {
    said.text[0] = '\0';
    for (int frame = 0; frame <= seconds * 10; frame++) {
        narrate(rig_app());
        frame_advance(rig_app(), 0.1);
    }
    narrate(rig_app());
    return said.text;
}

static App *open_narrated(const char *flags) {
    App *app = rig_open(flags);
    memset(&narrator, 0, sizeof narrator);
    app->narrator = &narrator;
    app_draw(app);
    return app;
}

static int item_named(const char *name) {
    for (int i = 0; i < narrator.description.menu.count; i++) {
        if (strcmp(narrator.description.items[i].name, name) == 0)
            return i;
    }
    fail_msg("no item is named '%s'", name);
    return -1;
}

static const char *press(const char *name, int step) {
    rig_app()->needs_drawing |=
        narrator_press(&narrator, &rig_app()->navigator, item_named(name), step);
    return listen_for(0);
}

static void assert_has(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("'%s' lacks '%s'", text, part);
}

static bool has_word(const char *text) {
    while (*text && !(isalpha((Uint8)text[0]) && isalpha((Uint8)text[1])))
        text++;
    return *text != '\0';
}

static void check_description(App *app) {
    const Description *description = &narrator.description;
    app->narrator = &narrator;
    app_draw(app);
    app->narrator = NULL;
    tour_expect(has_word(description->heading) && !strstr(description->heading, "://"), app,
                description->heading, "is no heading");
    for (int i = 0; i < description->menu.count && rig_screen() != SCREEN_TYPING; i++) {
        const char *name = description->items[i].name;
        tour_expect(has_word(name) && !strchr(name, '/'), app, name, "is no name to be heard");
    }
    for (int i = 0; i < description->text_count; i++) {
        const char *text = description->texts[i]->text;
        tour_expect(strlen(text) > 1 && !strstr(text, TEXT_ELLIPSIS), app, text, "is a fragment");
    }
}

static void every_screen_has_a_heading_and_every_item_a_name(void **state) {
    (void)state;
    tour_screens((TourWindow){.size = "720x480"}, "", false, check_description);
    tour_assert_no_faults();
}

static void the_title_is_said_once_and_its_demo_never(void **state) {
    (void)state;
    App *app = open_narrated("--arena party -s 1500");
    assert_string_equal(listen_for(3), "\"Pong\" ");
    frame_advance(app, 0.1);
    assert_null(narrate(app));
    for (int i = 0; i < 2; i++) {
        notice_show(&app->notice, "A \"quoted\" notice");
        assert_string_equal(listen_for(1), "\"A \\\"quoted\\\" notice\" ");
    }
}

static void a_match_says_each_score_once_and_then_its_result(void **state) {
    (void)state;
    open_narrated("--play --points 2 --p1-name Ann --p2 hard --paddle-size 20 --replays=off "
                  "--ball 60,60,-1,0 -s 1500 --theme 1972");
    const char *heard = listen_for(12);
    assert_int_equal(rig_screen(), SCREEN_RESULT);
    assert_has(heard, "\"Ann 0, Right 1\",\"Match point: Right\" \"Ann 0, Right 2\" "
                      "\"The computer wins\",\"Ann 0, Right 2\"");
    assert_string_equal(listen_for(2), "");
    assert_has(press("Watch a point", 0), "\"Recording\"");
    assert_null(strstr(listen_for(2), "0:0")); /* its clock */
    assert_has(press("Step back", 0), "0:0");
}

static void the_tour_says_what_is_locked_and_who_has_the_focus(void **state) {
    (void)state;
    rig_write("txt.records", "version = 2\npip-stars = 2\n");
    App *app = open_narrated("--window 568x320");
    press("Tour", 0);
    assert_string_equal(narrator.description.items[0].detail, "2 of 3 stars");
    assert_string_equal(narrator.description.items[2].detail, "locked");
    listen_for(0.5);
    app->needs_drawing = narrator_focus(&narrator, &app->navigator, 0);
    assert_has(listen_for(0.5), tour_stage(0)->habit);
    assert_null(strstr(said.text, "Longest rally"));
}

static void items_can_be_worked_wherever_large_text_has_scrolled_them(void **state) {
    (void)state;
    App *app = open_narrated("--window 320x568 --text-size 200");
    press("Settings", 0);
    const int volume = item_named("Volume");
    assert_true(narrator.description.menu.widgets[volume].place.min.y > 568);
    press("Volume", -1);
    assert_string_equal(narrator.description.items[volume].value, "60%");
    assert_int_equal(narrator.description.focus, volume);
    assert_true(narrator.description.menu.widgets[volume].place.max.y < 568);
    navigator_act(&app->navigator, action_of(ACTION_BACK));
    assert_false(narrator_press(&narrator, &app->navigator, 0, 0)); /* of the screen before */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(every_screen_has_a_heading_and_every_item_a_name),
        rig_test(the_title_is_said_once_and_its_demo_never),
        rig_test(a_match_says_each_score_once_and_then_its_result),
        rig_test(the_tour_says_what_is_locked_and_who_has_the_focus),
        rig_test(items_can_be_worked_wherever_large_text_has_scrolled_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

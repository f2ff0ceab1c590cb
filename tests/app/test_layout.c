/* Every screen, in windows of every shape: what can be hit, what can be read, and where it is. */
#include "rig_online.h"

#include "view/draw/text.h"

#include <string.h>

const char RIG_NAME[] = "layout";

typedef struct {
    const char *size;
    Bounds safe_insets;
} Phone;

static const Phone PHONES[] = {{"320x568", {{0, 20}, {0, 0}}},
                               {"568x320", {{0, 0}, {0, 0}}},
                               {"390x844", {{0, 47}, {0, 34}}},
                               {"844x390", {{47, 0}, {47, 21}}}};
static const Phone DESKS[] = {{.size = "1024x768"}, {.size = "1280x720"}, {.size = "600x600"}};

static const char LONG_TEXT[] =
    "A text that is much too long for the field of any of these windows";

static bool is_inside(Rect inner, Rect outer) {
    outer = rect_inset(outer, -0.5);
    return rect_contains(outer, inner.min) && rect_contains(outer, inner.max);
}

static void check(bool right, const App *app, const char *what, const char *fault) {
    if (!right)
        fail_msg("screen %d at %dx%d: '%s' %s", (int)rig_screen(), app->canvas.width,
                 app->canvas.height, what, fault);
}

static void check_targets(const App *app) {
    const Menu *menu = rig_menu();
    for (int i = 0; i < menu->count; i++) {
        const Widget *widget = &menu->widgets[i];
        const double on = widget->steps ? widget->place.max.x - widget_back_part(widget).max.x
                                        : rect_width(widget->place);
        /* A row of ten letters cannot have more than a phone's own keyboard gives them. */
        const bool is_letter = rig_screen() == SCREEN_TYPING && strlen(widget->label) == 1;
        check(on > (is_letter ? 28 : 43.999) && rect_height(widget->place) > 43.999, app,
              widget->label, "is too small");
        check(is_inside(widget->place, app->canvas.safe), app, widget->label,
              "is not in the safe area");
        for (int j = 0; j < i && menu_shows(menu, i); j++)
            check(!menu_shows(menu, j) || !rect_intersects(widget->place, menu->widgets[j].place),
                  app, widget->label, "lies on another");
    }
    const Rect pause = rig_layout().pause;
    check(rect_width(pause) > 43.999 && rect_height(pause) > 43.999 &&
              is_inside(pause, app->canvas.safe),
          app, "pause", "is hard to hit");
}

static void check_texts(const App *app) {
    const Texts *texts = rig_texts();
    check(texts->count > 0, app, "text", "is missing");
    for (const ShownText *text = texts->all; text < texts->all + texts->count; text++) {
        if (strcmp(text->words, "\xC3\x97"
                                "2") == 0) /* part of a pickup's picture */
            continue;
        check(text->size >= 14, app, text->words, "is too small");
        check(!strstr(text->words, TEXT_ELLIPSIS), app, text->words, "is cut short");
        check(is_inside(text->place, app->canvas.safe), app, text->words,
              "is not in the safe area");
        for (const ShownText *other = texts->all; other < text; other++)
            check(!rect_intersects(rect_inset(text->place, text->size * 0.08), other->place), app,
                  text->words, other->words);
    }
}

/* A frame is cleared only where its first picture leaves it uncovered. */
static void check_nothing_shows_through(App *app) {
    static Uint32 row[1280];
    SDL_Renderer *renderer = app->canvas.renderer;
    SDL_SetRenderDrawColor(renderer, 255, 0, 255, 255);
    SDL_RenderClear(renderer);
    SDL_RenderFlush(renderer);
    canvas_forget_frame(&app->canvas);
    app_draw(app);
    assert_true(app->canvas.width <= (int)COUNT_OF(row));
    for (int y = 0; y < app->canvas.height; y += 7) {
        assert_int_equal(SDL_RenderReadPixels(renderer, &(SDL_Rect){0, y, app->canvas.width, 1},
                                              SDL_PIXELFORMAT_ARGB8888, row, sizeof row),
                         0);
        for (int x = 0; x < app->canvas.width; x++)
            check((row[x] & 0xFFFFFF) != 0xFF00FF, app, "the last frame", "shows through");
    }
}

static void check_screen(App *app, uint64_t *seen) {
    check_nothing_shows_through(app);
    for (int page = SDL_max(rig_menu()->page_count, 1); page > 0; page--) {
        check_targets(app);
        check_texts(app);
        if (rig_menu()->page_count > 1)
            rig_press("Page", 1);
    }
    *seen |= UINT64_C(1) << rig_screen();
}

/* With each thing that its panel can hold, and a long fault in its status. */
static void check_workshop(App *app, uint64_t *seen) {
    const WorkshopLayout layout = workshop_layout(&app->canvas);
    const bool shares_panel = !workshop_has_room_for(layout.palette);
    rig_press("Workshop", 0);
    check_screen(app, seen);
    rig_press("Lessons", 0);
    rig_press("Box", 0);
    rig_point(rect_center(layout.court));
    assert_true(rig_shows("serve point"));
    check_screen(app, seen);
    rig_press("Undo", 0);
    if (shares_panel)
        rig_press("Arena", 0);
    check_screen(app, seen);
    for (int i = 0; i < EXAMPLE_COUNT && app->canvas.width < 600; i++) {
        rig_press("Lessons", 0);
        check_screen(app, seen);
    }
    rig_press("Fair?", 0);
    check_screen(app, seen);
    rig_press("Stop", 0);
    rig_tap(SDL_SCANCODE_TAB);
    rig_tap(SDL_SCANCODE_RIGHT);
    rig_tap(SDL_SCANCODE_EQUALS);
    check_screen(app, seen);
    rig_press("File", 0);
    check_screen(app, seen);
    rig_press("Open", 0);
    check_screen(app, seen);
    rig_press("Back", 0);
    rig_press("File", 0);
    rig_press("Leave the workshop", 0);
    check_screen(app, seen);
    rig_press("Discard", 0);
}

/* From the result. */
static void tour_recordings(App *app, uint64_t *seen) {
    char path[PATH_SIZE];
    rig_press("Points", 0);
    check_screen(app, seen);
    rig_press("Step on", 0);
    check_screen(app, seen);
    rig_press("Back", 0);
    check_screen(app, seen);
    rig_press("Main menu", 0);
    rig_press("My things", 0);
    rig_press("In/out", 0);
    check_screen(app, seen);
    rig_press("Open a file", 0);
    check_screen(app, seen);
    rig_press("Back", 0);
    rig_press("Back", 0);
    rig_press("Arenas", 0);
    rig_tap(SDL_SCANCODE_HOME);
    rig_tap(SDL_SCANCODE_RETURN);
    check_screen(app, seen);
    rig_press("Back", 0);
    rig_press("Matches", 0);
    check_screen(app, seen);
    for (int i = 0; i < 4; i++) /* they scroll on the smallest phone */
        assert_true(library_add(&app->library, &app->current.tape, path, &app->notice));
    notice_hide(&app->notice);
    rig_tap(SDL_SCANCODE_HOME);
    rig_tap(SDL_SCANCODE_HOME);
    rig_tap(SDL_SCANCODE_RETURN);
    check_screen(app, seen);
    rig_press("Delete", 0);
    check_screen(app, seen);
}

/* As a host and as a guest, with the most that each screen has to say. */
static void tour_online(App *app, uint64_t *seen) {
    rig_network.advice = "Your friend needs the game, as this copy has no browser build to serve. "
                         "To add it, run: scripts/package web build/browser";
    rig_press("Online", 0);
    rig_run(FRAME);
    check_screen(app, seen);
    rig_press("Spectators", 0);
    rig_network.net.audience.count = SPECTATOR_LIMIT;
    rig_run_long(0.4);
    check_screen(app, seen);
    rig_press("Back", 0);
    rig_friend_comes("");
    rig_run_until(SCREEN_LOBBY, 1);
    check_screen(app, seen);
    rig_run_long(0.4); /* until the friend has the terms */
    rig_start_online();
    rig_tap(SDL_SCANCODE_ESCAPE);
    check_screen(app, seen);
    peer_leave(&rig_network.friend);
    rig_run_until(SCREEN_INVITE, 1);
    rig_press("Next address", 0);
    check_screen(app, seen);
    assert_true(rig_shows(reach_text(REACH_PUBLIC)));
    rig_press("Use a relay", 0);
    check_screen(app, seen);
    assert_true(rig_shows("address in the link."));
    rig_press("Back", 0);
    rig_press("Join a friend", 0);
    stack_type(&app->navigator.stack, RIG_LINK);
    rig_press("Done", 0);
    rig_friend_comes("--arena party --rules smash -s 1e6 --p1-paddle-size 30");
    rig_run_until(SCREEN_LOBBY, 1);
    check_screen(app, seen);
    rig_network_fails(CONNECT_NO_ANSWER);
    rig_run_until(SCREEN_INVITE, 1);
    check_screen(app, seen);
    assert_true(rig_shows("use a relay."));
    rig_press("Change link", 0);
    rig_press("Clear", 0);
    stack_type(&app->navigator.stack, RIG_WATCH_LINK);
    rig_press("Done", 0);
    rig_start_watched();
    rig_tap(SDL_SCANCODE_ESCAPE);
    check_screen(app, seen);
    rig_press("Leave", 0);
}

static void tour_missing_friend(App *app, uint64_t *seen) {
    rig_press("Online", 0);
    rig_friend_comes("");
    rig_run(0.5);
    rig_start_online();
    rig_friend_vanishes();
    check_screen(app, seen);
    assert_true(rig_shows("The wait ends"));
    rig_friend_comes("");
    rig_run(0.2);
    check_screen(app, seen);
    assert_true(rig_shows("The wait ends"));
    rig_press("Leave", 0);
}

/* With more people than fit a page, and as many tallies. */
static void tour_people(App *app, uint64_t *seen) {
    rig_press("Names and colours", 0);
    check_screen(app, seen);
    TextBuffer people = {""};
    for (int i = 0; i < 15; i++)
        text_append(&people, "tally Annabelle 120 Max%d 99\n", i);
    rig_write("txt.people", people.text);
    roster_set_player(&app->roster, 0, "Annabelle");
    check_screen(app, seen);
    rig_press("Edit people", 0);
    check_screen(app, seen);
    rig_press("Annabelle", 0);
    check_screen(app, seen);
    rig_press("Delete", 0);
    check_screen(app, seen);
    rig_press("Delete", 0);
    rig_press("Back", 0);
    rig_press("Back", 0);
}

static void tour_phones(App *app, uint64_t *seen) {
    rig_press("Phones", 0);
    check_screen(app, seen);
    for (int phone = 0; phone < PHONE_LIMIT; phone++)
        (void)snprintf(app->phones.slots.at[phone].name, PERSON_NAME_SIZE, "Guest %d", phone);
    check_screen(app, seen);
    stack_open(&app->navigator.stack, SCREEN_REMOVE_PHONE, action_of(ACTION_NONE));
    check_screen(app, seen);
    memset(app->phones.slots.at, 0, sizeof app->phones.slots.at); /* before a frame lines them up */
    rig_press("Back", 0);
    rig_press("Turn off", 0);
    notice_hide(&app->notice);
}

/* From Games night, and back to it. */
static void tour_cup(App *app, uint64_t *seen) {
    Error error;
    rig_press("New cup", 0);
    check_screen(app, seen);
    assert_true(entrants_add_list(&app->cup.new_entrants, "Ann,Bob,Cy,Di", &error));
    for (int i = 4; i < CUP_LIMIT; i++)
        rig_press("Add computer", 0);
    check_screen(app, seen);
    rig_press("Start", 0);
    const CupState *state = &app->cup.saved.cup.state;
    for (int match = 0; !state->is_over; match++) {
        if (match == 9) {
            check_screen(app, seen);
            rig_press("More", 0);
            check_screen(app, seen);
            rig_press("Take back a result", 0);
            rig_press(rig_menu()->items[0].label, 0);
            check_screen(app, seen);
        }
        current_cup_add(&app->cup, (CupStep){CUP_RESULT, {state->next[0], state->next[1]}, {2, 0}});
    }
    navigator_act(&app->navigator, action_of(ACTION_SHOW_CUP));
    check_screen(app, seen);
    rig_press("Results", 0);
    rig_press("Back", 0);
}

static void tour_games_night(App *app, uint64_t *seen) {
    rig_press("Games night", 0);
    tour_cup(app, seen);
    check_screen(app, seen);
    rig_press("Doubles", 0);
    check_screen(app, seen);
    rig_press("Names", 0);
    check_screen(app, seen);
    rig_press("Done", 0);
    rig_press("Back", 0);
    tour_people(app, seen);
    tour_phones(app, seen);
    rig_press("Back", 0);
}

/* Goes through every screen by pointer. */
static void tour(const Phone *phone, const char *flags, bool by_touch) {
    char line[200];
    uint64_t seen = 0;
    (void)snprintf(line, sizeof line, "--window %s --points 2 --paddle-size 20 -s 3000 %s",
                   phone->size, flags);
    App *app = rig_open(line);
    app->safe_insets = phone->safe_insets;
    rig_use_touch(by_touch);
    check_screen(app, &seen);
    rig_press("Settings", 0);
    check_screen(app, &seen);
    rig_press("Keys and controllers", 0);
    check_screen(app, &seen);
    rig_press("Back", 0);
    rig_press("Assists", 0);
    check_screen(app, &seen);
    rig_press("Back", 0);
    rig_press("Back", 0);
    navigator_act(&app->navigator, action_of(ACTION_MORE_LINKS));
    frame_advance(app, FRAME);
    check_screen(app, &seen);
    rig_press("Back", 0);
    navigator_act(&app->navigator, (Action){ACTION_ASK_FOR_TEXT, .prompt = {"The arena's name", 200,
                                                                            .text = LONG_TEXT}});
    frame_advance(app, FRAME);
    check_screen(app, &seen);
    rig_press("Cancel", 0);
    check_workshop(app, &seen);
    tour_missing_friend(app, &seen);
    tour_online(app, &seen);
    tour_games_night(app, &seen);
    rig_press("Tour", 0);
    check_screen(app, &seen);
    navigator_act(&app->navigator, action_with(ACTION_START_STAGE, 2));
    check_screen(app, &seen);
    rig_wait_for_gate();
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_press("Back", 0);
    rig_press("Play", 0);
    check_screen(app, &seen);
    rig_wait_out_briefing();
    check_screen(app, &seen);
    while (!app->current.has_point)
        frame_advance(app, 0.2);
    check_screen(app, &seen);
    rig_point(rect_center(rig_layout().pause));
    check_screen(app, &seen);
    rig_press("Leave the match", 0);
    check_screen(app, &seen);
    rig_press("Keep playing", 0);
    rig_wait_out(SCREEN_PLAY, 160, SCREEN_REPLAY);
    check_screen(app, &seen);
    rig_wait_out_replay(SCREEN_RESULT);
    check_screen(app, &seen);
    tour_recordings(app, &seen);
    assert_int_equal(seen, (UINT64_C(1) << SCREEN_COUNT) - 1);
    rig_teardown(NULL);
}

static void a_phone_can_hit_and_read_everything_either_way_up(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(PHONES); i++) {
        tour(&PHONES[i], "--arena party --p1-paddle-size 30", true);
        tour(&PHONES[i], "--arena hills --p2 easy", true);
    }
}

static void so_can_a_desk_and_a_small_window_with_keys(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(DESKS); i++)
        tour(&DESKS[i], i == 0 ? "--arena hills" : "--theme 1972", false);
    tour(&PHONES[0], "", false);
    tour(&PHONES[1], "--arena hills", false);
}

static void every_stage_fits_a_phone_from_its_tile_to_its_result(void **state) {
    uint64_t seen = 0;
    (void)state;
    for (size_t i = 0; i < 2; i++) { /* the smallest, either way up */
        char flags[32];
        (void)snprintf(flags, sizeof flags, "--window %s", PHONES[i].size);
        /* A passed stage, and the longest rules for a next star. */
        rig_write("txt.records",
                  "version = 2\npip-stars = 3\nslab-stars = 2\nanvil-stars = 2\n"
                  "carom-stars = 1\ndice-stars = 2\nhopper-stars = 2\nmason-stars = 2\n"
                  "joker-stars = 2\nvector-stars = 2\nkernel-losses = 3\n");
        App *app = rig_open(flags);
        app->safe_insets = PHONES[i].safe_insets;
        app_draw(app);
        rig_choose("Tour");
        for (int stage = 0; stage < STAGE_COUNT; stage++) {
            const char *name = rig_menu()->items[stage].label;
            rig_select(name);
            check_screen(app, &seen);
            rig_choose(name);
            if (rig_screen() == SCREEN_PRACTICE)
                navigator_act(&app->navigator, action_with(ACTION_END_PRACTICE, stage));
            check_screen(app, &seen);
            rig_wait_out_briefing();
            check_screen(app, &seen);
            rig_stand_in(PLAYER_NORMAL);
            rig_finish();
            check_screen(app, &seen);
            rig_press("Tour", 0);
        }
    }
}

static void the_cards_of_doubles_fit_with_keys_for_four(void **state) {
    static const char *const games[] = {"--arena party --rules smash", "--arena sluice -s 1e9",
                                        "--arena hills --pickups blaster"};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(PHONES) * COUNT_OF(games); i++) {
        char flags[100];
        uint64_t seen = 0;
        (void)snprintf(flags, sizeof flags, "--doubles --window %s %s",
                       PHONES[i % COUNT_OF(PHONES)].size, games[i / COUNT_OF(PHONES)]);
        App *app = rig_open(flags);
        rig_tap(SDL_SCANCODE_RETURN);
        assert_true(rig_screen() == SCREEN_BRIEFING && rig_shows("forward player"));
        check_screen(app, &seen);
        rig_wait_out_briefing();
        check_screen(app, &seen);
        rig_tap(SDL_SCANCODE_ESCAPE);
        check_screen(app, &seen);
    }
}

static void keys_reach_every_item_on_every_page(void **state) {
    static const char *const way[] = {"Settings", "Keys and controllers", "Back"};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(PHONES); i++) {
        char flags[32];
        (void)snprintf(flags, sizeof flags, "--window %s", PHONES[i].size);
        rig_open(flags);
        for (size_t screen = 0; screen < COUNT_OF(way); screen++) {
            for (int item = 0; item < rig_menu()->count && !rig_menu()->items[item].pointer_only;
                 item++) {
                rig_select(rig_menu()->items[item].label);
                assert_true(menu_shows(rig_menu(), item));
            }
            rig_choose(way[screen]);
        }
    }
}

static void an_upright_phone_turns_a_paddle_court_and_asks_volley_to_be_turned(void **state) {
    (void)state;
    rig_open("--play --window 390x844 -s 1");
    assert_true(rig_layout().court.rotated);
    assert_near(rect_width(rig_layout().area), 390, 1);
    rig_key(SDL_SCANCODE_A, true); /* to the left of the screen */
    rig_run(0.2);
    assert_near(rig_match()->players[0].position.y, 270, 4);

    rig_open("--play --window 390x844 --arena hills");
    rig_use_touch(true);
    assert_false(rig_layout().court.rotated);
    assert_true(rig_shows("Turn your phone sideways"));
}

static void no_pickup_ever_meets_a_text(void **state) {
    static const char *const runs[] = {"--play --arena party --window 568x320",
                                       "--play --arena party --window 1280x720",
                                       "--play --arena party --window 320x568"};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        App *app = rig_open(runs[i]);
        rig_run(1);
        const Viewport court = rig_layout().court;
        const Mode *mode = app->current.playback.arena.mode;
        const Vec2 a = viewport_to_pixel(&court, vec2(0, mode->pickup_height(NULL, 0, 0) - 24));
        const Vec2 b =
            viewport_to_pixel(&court, vec2(COURT_WIDTH, mode->pickup_height(NULL, 0, 1) + 24));
        const Rect lanes = rect_centered(
            viewport_from_pixel(&app->canvas.window_view, vec2_scale(vec2_add(a, b), 0.5)),
            vec2_scale(vec2(fabs(a.x - b.x), fabs(a.y - b.y)), 1 / app->canvas.window_view.scale));
        const Texts *texts = rig_texts();
        assert_true(texts->count > 6);
        for (const ShownText *text = texts->all; text < texts->all + texts->count; text++)
            check(!rect_intersects(text->place, lanes), app, text->words, "is where pickups drift");
    }
}

static void a_notice_lies_on_no_text_and_leaves_the_score(void **state) {
    static const char *const runs[] = {"--window 568x320", "--window 320x568",
                                       "--play --window 568x320"};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        App *app = rig_open(runs[i]);
        notice_show(&app->notice, "Controller unplugged: plug it back in, or use the keyboard");
        check_texts(app);
        assert_true(rig_shows("Controller unplugged"));
    }
    assert_true(rig_shows("0 0"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_phone_can_hit_and_read_everything_either_way_up),
        rig_test(so_can_a_desk_and_a_small_window_with_keys),
        rig_test(every_stage_fits_a_phone_from_its_tile_to_its_result),
        rig_test(the_cards_of_doubles_fit_with_keys_for_four),
        rig_test(keys_reach_every_item_on_every_page),
        rig_test(an_upright_phone_turns_a_paddle_court_and_asks_volley_to_be_turned),
        rig_test(no_pickup_ever_meets_a_text),
        rig_test(a_notice_lies_on_no_text_and_leaves_the_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

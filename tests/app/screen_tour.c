#include "screen_tour.h"

#include "app/common/typing_screen.h"
#include "app/cup/menu_screen.h"
#include "config/languages.h"
#include "game/practice.h"
#include "net/wire/site.h"
#include "rig_online.h"
#include "view/draw/transcript.h"

#include <string.h>

const TourWindow PHONES[4] = {{"320x568", {{0, 20}, {0, 0}}},
                              {"568x320", {{0, 0}, {0, 0}}},
                              {"390x844", {{0, 47}, {0, 34}}},
                              {"844x390", {{47, 0}, {47, 21}}}};

static const char LONG_TEXT[] =
    "A text that is much too long for the field of any of these windows";

#define SCREEN_NAME(id, definition) #definition,
static const char *const SCREEN_NAMES[] = {SCREEN_TABLE(SCREEN_NAME)};

static ScreenCheck *extra_check;
static uint64_t seen; /* a bit for each ScreenId */
static int fault_count;
static bool is_in_every_language;

static const char *language_of(const App *app) {
    return LANGUAGE_CODES[SDL_max(app->options->prefs.language, LANGUAGE_ENGLISH)];
}

static bool is_inside(Rect inner, Rect outer) {
    outer = rect_inset(outer, -0.5);
    return rect_contains(outer, inner.min) && rect_contains(outer, inner.max);
}

void tour_expect(bool right, const App *app, const char *what, const char *fault) {
    static char last[2 * sizeof(ShownText)];
    char line[sizeof last];
    if (right)
        return;
    (void)snprintf(line, sizeof line, "%s, %s at %dx%d: '%s' %s", language_of(app),
                   SCREEN_NAMES[rig_screen()], app->canvas.width, app->canvas.height, what, fault);
    if (strcmp(line, last) != 0)
        print_error("%s\n", line);
    SDL_strlcpy(last, line, sizeof last);
    fault_count++;
}

void tour_assert_no_faults(void) {
    const int faults = fault_count;
    fault_count = 0;
    assert_int_equal(faults, 0);
}

void tour_save_screenshot(App *app) {
    static int count;
    char path[PATH_SIZE];
    Error error;
    if (!SDL_getenv("SCREENSHOTS"))
        return;
    (void)snprintf(path, sizeof path, "%s/%s-%dx%d-%04d-%s.bmp", SDL_getenv("SCREENSHOTS"),
                   language_of(app), app->canvas.width, app->canvas.height, count++,
                   SCREEN_NAMES[rig_screen()]);
    rig_paint();
    assert_true(canvas_save(&app->canvas, path, &error));
}

/* A frame is cleared only where its first picture leaves it uncovered. */
void tour_check_nothing_shows_through(App *app) {
    static Uint32 row[1280];
    SDL_Renderer *renderer = app->canvas.renderer;
    SDL_SetRenderDrawColor(renderer, 255, 0, 255, 255);
    SDL_RenderClear(renderer);
    SDL_RenderFlush(renderer);
    rig_paint();
    assert_true(app->canvas.width <= (int)COUNT_OF(row));
    for (int y = 0; y < app->canvas.height; y += 7) {
        assert_int_equal(SDL_RenderReadPixels(renderer, &(SDL_Rect){0, y, app->canvas.width, 1},
                                              SDL_PIXELFORMAT_ARGB8888, row, sizeof row),
                         0);
        for (int x = 0; x < app->canvas.width; x++)
            tour_expect((row[x] & 0xFFFFFF) != 0xFF00FF, app, "the last frame", "shows through");
    }
}

static void check_targets(const App *app) {
    const Menu *menu = rig_menu();
    for (int i = 0; i < menu->count; i++) {
        const Widget *widget = &menu->widgets[i];
        const double on = widget->steps ? widget->place.max.x - widget_back_part(widget).max.x
                                        : rect_width(widget->place);
        /* A row of ten letters cannot have more than a phone's own keyboard gives them. */
        const bool is_letter = rig_screen() == SCREEN_TYPING && SDL_utf8strlen(widget->label) == 1;
        tour_expect(on > (is_letter ? 28 : 43.999) && rect_height(widget->place) > 43.999, app,
                    widget->label, "is too small");
        tour_expect(is_inside(widget->place, app->canvas.safe), app, widget->label,
                    "is not in the safe area");
        for (int j = 0; j < i && menu_shows(menu, i); j++)
            tour_expect(!menu_shows(menu, j) ||
                            !rect_intersects(widget->place, menu->widgets[j].place),
                        app, widget->label, "lies on another");
    }
    const Rect pause = rig_layout().pause;
    tour_expect(rect_width(pause) > 43.999 && rect_height(pause) > 43.999 &&
                    is_inside(pause, app->canvas.safe),
                app, "pause", "is hard to hit");
}

const Texts *tour_check_texts(const App *app) {
    const Texts *texts = rig_texts();
    tour_expect(texts->count > 0, app, "text", "is missing");
    for (const ShownText *text = texts->all; text < texts->all + texts->count; text++) {
        if (strcmp(text->words, "\xC3\x97"
                                "2") == 0) /* part of a pickup's picture */
            continue;
        tour_expect(text->size >= 14, app, text->words, "is too small");
        tour_expect(!strstr(text->words, TEXT_ELLIPSIS), app, text->words, "is cut short");
        tour_expect(is_inside(text->place, app->canvas.safe), app, text->words,
                    "is not in the safe area");
        for (const ShownText *other = texts->all; other < text; other++)
            tour_expect(!rect_intersects(rect_inset(text->place, text->size * 0.08), other->place),
                        app, text->words, other->words);
    }
    return texts;
}

/* Returns how many texts the pages have beside their menus, counting a paragraph as one. */
static int check_pages(App *app) {
    static Transcript transcript;
    int count = 0;
    for (int page = SDL_max(rig_menu()->page_count, 1); page > 0; page--) {
        const bool is_column = stack_column(&app->navigator.stack); /* the test goes through it */
        if (!is_column)
            tour_save_screenshot(app);
        extra_check(app);
        if (!is_column) {
            check_targets(app);
            transcript_start(&app->canvas, &transcript);
            tour_check_texts(app);
            transcript_stop(&app->canvas);
            count += transcript.count;
        }
        if (rig_menu()->page_count > 1)
            rig_press("Page", 1);
    }
    return count;
}

void tour_in_every_language(void) {
    is_in_every_language = languages_are_built();
}

/* A prompt, the workshop's message and things' names are translated once, as their screen opens. */
static void use_language(App *app, int language) {
    const Catalogue catalogue = language_catalogue(language);
    Prompt *prompt = &((TypingScreen *)app->navigator.stack.states[SCREEN_TYPING])->prompt;
    if (rig_screen() == SCREEN_TYPING)
        prompt->heading = tr_again(&catalogue, prompt->heading);
    if (app->workshop.edit.message)
        app->workshop.edit.message = tr_again(&catalogue, app->workshop.edit.message);
    for (Thing *thing = app->things.all; thing && thing < app->things.all + app->things.count;
         thing++)
        thing->is_read &= thing->error != NULL;
    app->options->prefs.language = language;
    translation_use(catalogue);
}

static void check_screen(App *app) {
    const char *only = SDL_getenv("ONLY_LANGUAGE");
    const int in_english = check_pages(app);
    for (int i = LANGUAGE_ENGLISH + 1; is_in_every_language && LANGUAGE_CODES[i]; i++) {
        if (only && strcmp(only, LANGUAGE_CODES[i]) != 0)
            continue;
        use_language(app, i);
        const bool is_whole = check_pages(app) >= in_english;
        tour_expect(is_whole, app, "a text", "is left out");
        use_language(app, LANGUAGE_ENGLISH);
    }
    seen |= UINT64_C(1) << rig_screen();
}

void tour_check_screen(App *app, ScreenCheck *check) {
    app_draw(app); /* which measures the window */
    extra_check = check;
    check_screen(app);
}

static void expect_in_english(const char *words) {
    assert_true(rig_app()->options->prefs.language > LANGUAGE_ENGLISH ||
                canvas_has_large_text(&rig_app()->canvas) || rig_shows(words));
}

static App *open_window(TourWindow window, const char *flags, ScreenCheck *check) {
    char line[300];
    (void)snprintf(line, sizeof line, "--window %s %s", window.size, flags);
    App *app = rig_open(line);
    app->safe_insets = window.safe_insets;
    app_draw(app); /* which measures the window */
    extra_check = check;
    seen = 0;
    return app;
}

/* With each thing that its panel can hold, and a long fault in its status. */
static void check_workshop(App *app) {
    const WorkshopLayout layout = workshop_layout(&app->canvas);
    const bool shares_panel = !workshop_has_room_for(layout.palette);
    rig_press("Workshop", 0);
    check_screen(app);
    rig_press("Lessons", 0);
    rig_press("Box", 0);
    rig_point(rect_center(layout.court));
    expect_in_english("serve point");
    check_screen(app);
    rig_press("Undo", 0);
    if (shares_panel)
        rig_press("Arena", 0);
    check_screen(app);
    for (int i = 0; i < EXAMPLE_COUNT && app->canvas.width < 600; i++) {
        rig_press("Lessons", 0);
        check_screen(app);
    }
    rig_press("Fair?", 0);
    check_screen(app);
    rig_press("Stop", 0);
    rig_tap(SDL_SCANCODE_TAB);
    rig_tap(SDL_SCANCODE_RIGHT);
    rig_tap(SDL_SCANCODE_EQUALS);
    check_screen(app);
    rig_press("File", 0);
    check_screen(app);
    rig_press("Open", 0);
    check_screen(app);
    rig_press("Back", 0);
    rig_press("File", 0);
    rig_press("Leave the workshop", 0);
    check_screen(app);
    rig_press("Discard", 0);
}

/* From the result. */
static void tour_recordings(App *app) {
    char path[PATH_SIZE];
    rig_press("Points", 0);
    check_screen(app);
    rig_press("Step on", 0);
    check_screen(app);
    rig_press("Back", 0);
    check_screen(app);
    rig_press("Main menu", 0);
    rig_press("My things", 0);
    rig_press("In/out", 0);
    check_screen(app);
    rig_press("Open a file", 0);
    check_screen(app);
    rig_press("Back", 0);
    rig_press("Back", 0);
    rig_press("Arenas", 0);
    rig_tap(SDL_SCANCODE_HOME);
    rig_tap(SDL_SCANCODE_RETURN);
    check_screen(app);
    rig_press("Back", 0);
    rig_press("Matches", 0);
    check_screen(app);
    for (int i = 0; i < 4; i++) /* they scroll on the smallest phone */
        assert_true(library_add(&app->library, &app->current.tape, path, &app->notice));
    notice_hide(&app->notice);
    rig_tap(SDL_SCANCODE_HOME);
    rig_tap(SDL_SCANCODE_HOME);
    rig_tap(SDL_SCANCODE_RETURN);
    check_screen(app);
    rig_press("Delete", 0);
    check_screen(app);
}

/* As a host and as a guest, with the most that each screen has to say. */
static void tour_online(App *app) {
    rig_network.advice = site_advice(&(Site){0});
    rig_press("Online", 0);
    rig_run(FRAME);
    check_screen(app);
    rig_press("Spectators", 0);
    rig_network.net.audience.count = SPECTATOR_LIMIT;
    rig_run_long(0.4);
    check_screen(app);
    rig_press("Back", 0);
    rig_friend_comes("");
    rig_run_until(SCREEN_LOBBY, 1);
    check_screen(app);
    rig_run_long(0.4); /* until the friend has the terms */
    rig_start_online();
    rig_tap(SDL_SCANCODE_ESCAPE);
    check_screen(app);
    peer_leave(&rig_network.friend);
    rig_run_until(SCREEN_INVITE, 1);
    rig_press("Next address", 0);
    check_screen(app);
    expect_in_english(reach_text(REACH_PUBLIC));
    rig_press("Use a relay", 0);
    check_screen(app);
    expect_in_english("address in the link.");
    rig_press("Back", 0);
    rig_press("Join a friend", 0);
    stack_type(&app->navigator.stack, RIG_LINK);
    rig_press("Done", 0);
    rig_friend_comes("--arena party --rules smash -s 1e6 --p1-paddle-size 30");
    rig_run_until(SCREEN_LOBBY, 1);
    check_screen(app);
    rig_network_fails(CONNECT_NO_ANSWER);
    rig_run_until(SCREEN_INVITE, 1);
    check_screen(app);
    expect_in_english("use a relay.");
    rig_press("Change link", 0);
    rig_press("Clear", 0);
    stack_type(&app->navigator.stack, RIG_WATCH_LINK);
    rig_press("Done", 0);
    rig_start_watched();
    rig_tap(SDL_SCANCODE_ESCAPE);
    check_screen(app);
    rig_press("Leave", 0);
}

static void tour_missing_friend(App *app) {
    rig_press("Online", 0);
    rig_friend_comes("");
    rig_run(0.5);
    rig_start_online();
    rig_friend_vanishes();
    check_screen(app);
    expect_in_english("The wait ends");
    rig_friend_comes("");
    rig_run(0.2);
    check_screen(app);
    expect_in_english("The wait ends");
    rig_press("Leave", 0);
}

/* With more people than fit a page, and as many tallies. */
static void tour_people(App *app) {
    rig_press("Names and colours", 0);
    check_screen(app);
    TextBuffer people = {""};
    for (int i = 0; i < 15; i++)
        text_append(&people, "tally Annabelle 120 Max%d 99\n", i);
    rig_write("txt.people", people.text);
    roster_set_player(&app->roster, 0, "Annabelle");
    check_screen(app);
    rig_press("Edit people", 0);
    check_screen(app);
    rig_press("Annabelle", 0);
    check_screen(app);
    rig_press("Delete", 0);
    check_screen(app);
    rig_press("Delete", 0);
    rig_press("Back", 0);
    rig_press("Back", 0);
}

static void tour_phones(App *app) {
    rig_press("Phones", 0);
    check_screen(app);
    for (int phone = 0; phone < PHONE_LIMIT; phone++)
        (void)snprintf(app->phones.slots.at[phone].name, PERSON_NAME_SIZE, "Guest %d", phone);
    check_screen(app);
    stack_open(&app->navigator.stack, SCREEN_REMOVE_PHONE, action_of(ACTION_NONE));
    check_screen(app);
    memset(app->phones.slots.at, 0, sizeof app->phones.slots.at); /* before a frame lines them up */
    rig_press("Back", 0);
    rig_press("Turn off", 0);
    notice_hide(&app->notice);
}

/* From Games night, and back to it. */
static void tour_cup(App *app) {
    Error error;
    rig_press("New cup", 0);
    check_screen(app);
    assert_true(entrants_add_list(&app->cup.new_entrants, "Ann,Bob,Cy,Di", &error));
    for (int i = 4; i < CUP_LIMIT; i++)
        rig_press("Add computer", 0);
    check_screen(app);
    rig_press("Start", 0);
    const CupState *state = &app->cup.saved.cup.state;
    for (int match = 0; !state->is_over; match++) {
        if (match == 9) {
            check_screen(app);
            rig_press("More", 0);
            check_screen(app);
            rig_press("Take back a result", 0);
            rig_press(rig_menu()->items[0].label, 0);
            check_screen(app);
        }
        current_cup_add(&app->cup, (CupStep){CUP_RESULT, {state->next[0], state->next[1]}, {2, 0}});
    }
    navigator_act(&app->navigator, action_of(ACTION_SHOW_CUP));
    check_screen(app);
    rig_press("Results", 0);
    rig_press("Back", 0);
}

static void tour_games_night(App *app) {
    rig_press("Games night", 0);
    tour_cup(app);
    check_screen(app);
    rig_press("Doubles", 0);
    check_screen(app);
    rig_press("Names", 0);
    check_screen(app);
    rig_press("Done", 0);
    rig_press("Back", 0);
    tour_people(app);
    tour_phones(app);
    rig_press("Back", 0);
}

void tour_screens(TourWindow window, const char *flags, bool by_touch, ScreenCheck *check) {
    char line[200];
    (void)snprintf(line, sizeof line, "--points 2 --paddle-size 20 -s 3000 %s", flags);
    App *app = open_window(window, line, check);
    rig_use_touch(by_touch);
    check_screen(app);
    rig_press("Settings", 0);
    check_screen(app);
    rig_press("Keys and controllers", 0);
    check_screen(app);
    rig_press("Back", 0);
    rig_press("Assists", 0);
    check_screen(app);
    rig_press("Back", 0);
    rig_press("Back", 0);
    navigator_act(&app->navigator, action_of(ACTION_MORE_LINKS));
    frame_advance(app, FRAME);
    check_screen(app);
    rig_press("Back", 0);
    navigator_act(
        &app->navigator,
        (Action){ACTION_ASK_FOR_TEXT, .prompt = {tr("The arena's name"), 200, .text = LONG_TEXT}});
    frame_advance(app, FRAME);
    check_screen(app);
    rig_press("Cancel", 0);
    check_workshop(app);
    tour_missing_friend(app);
    tour_online(app);
    tour_games_night(app);
    rig_press("Tour", 0);
    check_screen(app);
    navigator_act(&app->navigator, action_with(ACTION_START_STAGE, 2));
    check_screen(app);
    rig_wait_for_gate();
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_press("Back", 0);
    rig_press("Play", 0);
    check_screen(app);
    rig_wait_out_briefing();
    check_screen(app);
    while (!app->current.has_point)
        frame_advance(app, 0.2);
    check_screen(app);
    rig_point(rect_center(rig_layout().pause));
    check_screen(app);
    rig_press("Leave the match", 0);
    check_screen(app);
    rig_press("Keep playing", 0);
    rig_wait_out(SCREEN_PLAY, 160, SCREEN_REPLAY);
    check_screen(app);
    rig_wait_out_replay(SCREEN_RESULT);
    check_screen(app);
    tour_recordings(app);
    assert_int_equal(seen, (UINT64_C(1) << SCREEN_COUNT) - 1);
    rig_teardown(NULL);
}

void tour_stages(TourWindow window, const char *flags, ScreenCheck *check) {
    /* A passed stage, and the longest rules for a next star. */
    rig_write("txt.records", "version = 2\npip-stars = 3\nslab-stars = 2\nanvil-stars = 2\n"
                             "carom-stars = 1\ndice-stars = 2\nhopper-stars = 2\nmason-stars = 2\n"
                             "joker-stars = 2\nvector-stars = 2\nkernel-losses = 3\n");
    App *app = open_window(window, flags, check);
    app_draw(app);
    rig_choose("Tour");
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        const char *name = rig_menu()->items[stage].label;
        rig_select(name);
        check_screen(app);
        rig_choose(name);
        if (rig_screen() == SCREEN_PRACTICE)
            navigator_act(&app->navigator, action_with(ACTION_END_PRACTICE, stage));
        check_screen(app);
        rig_wait_out_briefing();
        check_screen(app);
        rig_stand_in(PLAYER_NORMAL);
        rig_finish();
        check_screen(app);
        rig_press("Tour", 0);
    }
    rig_teardown(NULL);
}

void tour_doubles_cards(TourWindow window, const char *flags, ScreenCheck *check) {
    static const char *const games[] = {"--arena party --rules smash", "--arena sluice -s 1e9",
                                        "--arena hills --pickups blaster"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        char line[200];
        (void)snprintf(line, sizeof line, "--doubles %s %s", games[i], flags);
        App *app = open_window((TourWindow){.size = window.size}, line, check);
        rig_tap(SDL_SCANCODE_RETURN);
        assert_int_equal(rig_screen(), SCREEN_BRIEFING);
        expect_in_english("forward player");
        check_screen(app);
        rig_wait_out_briefing();
        check_screen(app);
        rig_tap(SDL_SCANCODE_ESCAPE);
        check_screen(app);
    }
}

static void check_each_device(App *app) {
    Controls *controls = &app->controls;
    for (Device device = DEVICE_KEYS; device <= DEVICE_TOUCH; device++) {
        controls->devices[0] = controls->devices[1] = controls->last_device = device;
        controls->has_pointer = device == DEVICE_MOUSE || device == DEVICE_TOUCH;
        check_screen(app);
    }
}

static void tour_practice(App *app) {
    navigator_act(&app->navigator, action_with(ACTION_START_STAGE, 2));
    check_each_device(app);
    const Observer *observer = app->controls.session->observers;
    while (observer->notify != practice_observer(NULL).notify)
        observer++;
    Practice *practice = observer->context;
    for (SwingVerdict verdict = VERDICT_CAUGHT; verdict <= VERDICT_MISSED; verdict++) {
        practice->verdict = verdict;
        check_screen(app);
    }
}

/* With three players, a knockout has a bye. */
static void tour_small_cup(App *app, CupFormat format) {
    static const CupMenu menus[] = {CUP_MENU_MORE, CUP_MENU_STEPS, CUP_MENU_END, CUP_MENU_REPLACE};
    const CupState *state = &app->cup.saved.cup.state;
    Error error;
    assert_true(entrants_add_list(&app->cup.new_entrants, "Annabelle,Bob,Cy:normal", &error));
    app->cup.new_format = format;
    current_cup_start(&app->cup);
    for (int match = 0; match < (format == CUP_KNOCKOUT ? 1 : 3); match++)
        current_cup_add(&app->cup,
                        (CupStep){CUP_RESULT, {state->next[0], state->next[1]}, {11, 0}});
    navigator_act(&app->navigator, action_of(ACTION_SHOW_CUP));
    check_screen(app);
    for (size_t i = 0; i < COUNT_OF(menus); i++) {
        navigator_act(&app->navigator, action_with(ACTION_CUP_MENU, (int)menus[i]));
        check_screen(app);
    }
    current_cup_add(&app->cup, format == CUP_KNOCKOUT ? (CupStep){CUP_DROP, {state->next[0]}}
                                                      : (CupStep){.type = CUP_END});
    navigator_act(&app->navigator, action_of(ACTION_SHOW_CUP));
    check_screen(app);
}

void tour_play(TourWindow window, const char *flags, ScreenCheck *check) {
    static const char *const games[] = {
        "--arena rampart --rules smash --points 1 -s 1e9",
        "--arena beach --pickups grow,blaster --theme 1972 --points 2"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        char line[200];
        (void)snprintf(line, sizeof line, "%s %s", games[i], flags);
        App *app = open_window(window, line, check);
        CurrentMatch *current = &app->current;
        rig_tap(SDL_SCANCODE_RETURN);
        check_each_device(app);
        rig_wait_out_briefing();
        check_each_device(app);
        current->lessons.queued = 1;
        for (int lesson = 0; lesson < LESSON_COUNT; lesson++) {
            current->lessons.queue[0] = lesson;
            check_screen(app);
        }
        Scene *scene = &current->playback.scene;
        *(i == 0 ? &scene->let_at : &scene->fault_at) = scene_now(scene);
        check_screen(app);
        rig_tap(SDL_SCANCODE_ESCAPE);
        check_each_device(app);
        rig_choose("Resume");
        rig_finish();
        navigator_act(&app->navigator, action_of(ACTION_WATCH_POINT));
        check_each_device(app);
    }
    tour_practice(open_window(window, flags, check));
    tour_small_cup(open_window(window, flags, check), CUP_KNOCKOUT);
    tour_small_cup(rig_app(), CUP_WINNER_STAYS);
    rig_teardown(NULL);
}

/* Random keys, clicks, touches, resizes, focus changes and controller plugs. Under sanitizers it
   shows that none of them can crash or leak. Arguments: [events [seed]]. */
#include "rig.h"
#include "rig_online.h"
#include "support/scratch.h"

#include <stdlib.h>

const char RIG_NAME[] = "storm";

/* What it saves must not turn up in other tests. */
#define FILES "app_storm.files"

enum { PAD_COUNT = 3, EVENTS_PER_RUN = 200 };

static long event_count = 7000;
static uint64_t seed = 1;
static Random dice;
static VirtualPad pads[PAD_COUNT];

static int roll(int sides) {
    return random_below(&dice, sides);
}

static Vec2 somewhere(void) {
    const double x = roll(2) ? random_between(&dice, -200, 1800) : random_between(&dice, 450, 1150);
    return vec2(x, random_between(&dice, -100, 1000));
}

static void random_key(void) {
    static const SDL_Scancode usual[] = {
        SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT,
        SDL_SCANCODE_RETURN, SDL_SCANCODE_W,    SDL_SCANCODE_S,    SDL_SCANCODE_SPACE,
        SDL_SCANCODE_ESCAPE, SDL_SCANCODE_R,    SDL_SCANCODE_N,    SDL_SCANCODE_F3,
        SDL_SCANCODE_DOWN};
    const SDL_Scancode key =
        roll(4) ? usual[roll(COUNT_OF(usual))] : (SDL_Scancode)roll(SDL_NUM_SCANCODES);
    rig_key(key, roll(3) > 0);
}

static void random_pad(void) {
    const int index = roll(PAD_COUNT);
    VirtualPad *pad = &pads[index];
    if (!pad->joystick)
        rig_plug(pad, (Uint16)(index % 2));
    else if (roll(20) == 0)
        rig_unplug(pad);
    else if (roll(2))
        SDL_JoystickSetVirtualAxis(pad->joystick, roll(SDL_CONTROLLER_AXIS_MAX),
                                   (Sint16)(roll(65536) - 32768));
    else
        SDL_JoystickSetVirtualButton(pad->joystick, roll(SDL_CONTROLLER_BUTTON_MAX),
                                     (Uint8)roll(2));
}

static void random_window_event(const App *app) {
    static const SDL_WindowEventID events[] = {
        SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_FOCUS_GAINED, SDL_WINDOWEVENT_MINIMIZED,
        SDL_WINDOWEVENT_RESTORED,   SDL_WINDOWEVENT_SHOWN,        SDL_WINDOWEVENT_MAXIMIZED};
    if (roll(8) == 0) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    } else if (roll(4) > 0) {
        rig_window_event(events[roll(COUNT_OF(events))]);
    } else {
        const int width = 1 + roll(roll(4) ? 300 : 8);
        SDL_SetWindowSize(app->window.handle, width, 1 + roll(300));
    }
}

/* Chance alone seldom finds its way three menus deep. */
static void random_item(void) {
    rig_wait_for_gate();
    const Menu *menu = rig_menu();
    if (menu->count > 0)
        rig_point(rect_center(menu->widgets[roll(menu->count)].place));
}

static void random_event(const App *app) {
    static const SDL_EventType touches[] = {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP};
    const int kind = roll(100);
    const int which = roll(3);
    const Vec2 at = somewhere();
    if (kind < 5)
        random_item();
    else if (kind < 50)
        random_key();
    else if (kind < 58)
        rig_mouse_move(somewhere(), at);
    else if (kind < 66)
        rig_mouse_button(at, 1 + which, roll(2));
    else if (kind < 74)
        rig_finger(touches[which], roll(3), at);
    else if (kind < 96)
        random_pad();
    else
        random_window_event(app);
}

static void go_to_the_tour(void) {
    rig_press("Tour", 0);
}

static void go_to_games_night(void) {
    rig_press("Games night", 0);
}

static void go_to_doubles(void) {
    go_to_games_night();
    rig_press("Doubles", 0);
}

static void go_to_removing_a_phone(void) {
    rig_press("Remove one", 0);
}

static void go_to_the_teams(void) {
    go_to_doubles();
    rig_press("Names", 0);
}

static void go_to_the_players(void) {
    go_to_games_night();
    roster_count_win(&rig_app()->roster, "Ann", "Bob", 1);
    rig_press("Names and colours", 0);
}

static void go_to_a_person(void) {
    go_to_the_players();
    rig_press("Edit people", 0);
    rig_tap(SDL_SCANCODE_RETURN);
}

/* An earlier run may have left a cup, and then --cup asks before it starts one. */
static void go_to_a_cup(void) {
    if (rig_screen() == SCREEN_CUP_MENU)
        current_cup_start(&rig_app()->cup);
    navigator_act(&rig_app()->navigator, action_of(ACTION_SHOW_CUP));
}

static void go_to_the_entrants(void) {
    navigator_act(&rig_app()->navigator, action_with(ACTION_ENTER_CUP, CUP_WINNER_STAYS));
}

static void go_to_a_champion(void) {
    go_to_a_cup();
    for (int player = 0; player < 2; player++)
        current_cup_add(&rig_app()->cup, (CupStep){CUP_DROP, .players = {player}});
    navigator_act(&rig_app()->navigator, action_of(ACTION_SHOW_CUP));
}

static void go_to_the_practice(void) {
    navigator_act(&rig_app()->navigator, action_with(ACTION_START_STAGE, 2));
}

static void ignore(void *context, const char *text) {
    (void)context;
    (void)text;
}

static void go_to_the_workshop(void) {
    rig_press("Workshop", 0);
}

static void go_to_the_links(void) {
    navigator_act(&rig_app()->navigator, action_of(ACTION_MORE_LINKS));
    rig_run(FRAME);
}

static void go_to_file_with_unsaved_work(void) {
    rig_tap(SDL_SCANCODE_TAB);
    rig_tap(SDL_SCANCODE_DOWN);
    rig_press("File", 0);
}

static void go_to_the_arenas_with_unsaved_work(void) {
    go_to_file_with_unsaved_work();
    rig_press("Open", 0);
}

static void go_to_the_question_about_unsaved_work(void) {
    go_to_file_with_unsaved_work();
    rig_press("New", 0);
}

static void go_to_fair(void) {
    rig_tap(SDL_SCANCODE_F);
}

static void go_to_the_keys(void) {
    rig_press("Settings", 0);
    rig_press("Keys and controllers", 0);
}

static void go_to_the_assists(void) {
    rig_press("Settings", 0);
    rig_press("Assists", 0);
}

static void go_to_typing(void) {
    navigator_act(&rig_app()->navigator,
                  (Action){ACTION_ASK_FOR_TEXT, .prompt = {"Name", 8, ignore, .text = ""}});
    rig_run(FRAME);
}

static void go_to_a_lobby(void) {
    rig_network.is_eager = true;
    rig_run_until(SCREEN_LOBBY, 1);
}

static void go_online(void) {
    go_to_a_lobby();
    rig_press("Ready", 0);
}

static void go_to_a_missing_friend(void) {
    go_online();
    rig_network.weather.is_dark = true;
    rig_run_until(SCREEN_MISSING, 3);
}

static void go_to_the_audience(void) {
    rig_start_watched();
    rig_tap(SDL_SCANCODE_ESCAPE);
}

static void go_to_a_question(void) {
    rig_run(0.2);
    navigator_request_quit(&rig_app()->navigator);
    assert_false(rig_app()->navigator.has_quit);
}

static void go_to_a_recording(void) {
    rig_finish();
    rig_press("Save match", 0);
    rig_press("Points", 0);
}

static void go_to_a_saved_match(void) {
    rig_finish();
    rig_press("Save match", 0);
    rig_press("Main menu", 0);
    rig_press("My things", 0);
    rig_tap(SDL_SCANCODE_RETURN);
}

static void go_to_in_and_out(void) {
    rig_press("My things", 0);
    rig_press("In/out", 0);
}

static void go_to_the_file_picker(void) {
    go_to_in_and_out();
    rig_press("Open a file", 0);
}

/* Some start from a screen that chance would seldom find. */
static App *open_run(long number) {
    static const struct {
        const char *flags;
        void (*go)(void);
    } runs[] = {{"--play --points 1 -s 9000 --paddle-size 40", NULL},
                {"--arena party -s 2500 --points 2", NULL},
                {"--play --arena hills --points 1 --theme 1972", NULL},
                {"--arena windmill -s 1e6 --p2 hard", NULL},
                {"--arena classic", go_to_the_tour},
                {"--arena classic", go_to_the_practice},
                {"--arena classic --cup A,B:easy,C:hard,D,E --points 1", go_to_a_cup},
                {"--arena classic --cup A,B,C", NULL},
                {"--arena classic --cup A,B,C", go_to_the_entrants},
                {"--arena classic --cup A,B,C", go_to_a_champion},
                {"--arena classic", go_to_games_night},
                {"--arena classic", go_to_doubles},
                {"--arena classic", go_to_the_teams},
                {"--arena classic", go_to_the_players},
                {"--arena classic", go_to_a_person},
                {"--phones", go_to_removing_a_phone},
                {"--arena classic", go_to_the_links},
                {"--play --arena party --points 2 -s 3000", go_to_a_recording},
                {"--play --arena rampart --points 1 -s 1e5", go_to_a_saved_match},
                {"--arena classic", go_to_in_and_out},
                {"--arena classic", go_to_the_file_picker},
                {"--arena classic", go_to_typing},
                {"--arena classic", go_to_the_workshop},
                {"--arena classic", go_to_the_keys},
                {"--arena classic", go_to_the_assists},
                {"--host --arena classic", NULL},
                {"--host --arena classic", go_to_a_lobby},
                {"--join " RIG_LINK, go_online},
                {"--spectate " RIG_WATCH_LINK, go_to_the_audience},
                {"--host --arena classic", go_to_a_missing_friend},
                {"--edit pinball", go_to_file_with_unsaved_work},
                {"--edit prism", go_to_the_question_about_unsaved_work},
                {"--edit windmill --window 568x320", go_to_the_arenas_with_unsaved_work},
                {"--edit rampart", go_to_fair},
                {"--play --arena classic --points 2 -s 800 --ball 1590,50,1,0", go_to_a_question}};
    const size_t run = (size_t)number % COUNT_OF(runs);
    char flags[200];
    (void)snprintf(flags, sizeof flags, "--language en --config " FILES "/settings.txt %s",
                   runs[run].flags);
    App *app = rig_open(flags);
    app->options->prefs.text_size = 100;
    if (runs[run].go)
        runs[run].go();
    app->options->prefs.text_size = number % 4 == 2 ? 200 : 100;
    return app;
}

static void random_events_reach_every_screen_and_break_nothing(void **state) {
    long events[SCREEN_COUNT] = {0};
    App *app = NULL;
    (void)state;
    scratch_begin(FILES);
    dice = random_stream(seed, 0);
    for (long event = 0; event < event_count; event++) {
        if (event % EVENTS_PER_RUN == 0) { /* later runs start from the settings that it left */
            SDL_zeroa(pads);
            app = open_run(event / EVENTS_PER_RUN);
            assert_int_equal(app->invocation->warning_count, 0);
        }
        events[rig_screen()]++;
        random_event(app);
        for (int quiet = roll(40) == 0 ? 25 : roll(3) == 0; quiet > 0; quiet--) {
            app->navigator.has_quit = false;
            frame_advance(app,
                          roll(300) == 0 ? 2 : random_between(&dice, 0, quiet > 1 ? 0.45 : 0.03));
            assert_between(app->navigator.stack.depth, 1, SCREEN_DEPTH);
            assert_false(current_run_is_over(&app->current));
        }
    }
    for (size_t i = 0; i < SCREEN_COUNT; i++) {
        if (events[i] == 0)
            fail_msg("screen %d got no event", (int)i);
    }
}

int main(int argc, char *argv[]) {
    const struct CMUnitTest tests[] = {
        rig_test(random_events_reach_every_screen_and_break_nothing)};
    if (argc > 1)
        event_count = strtol(argv[1], NULL, 10);
    if (argc > 2)
        seed = strtoull(argv[2], NULL, 10);
    return cmocka_run_group_tests(tests, NULL, NULL);
}

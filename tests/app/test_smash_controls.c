/* Smash by key, pad, mouse and finger. */
#include "rig.h"

#include "app/match/match_card.h"
#include "game/smash.h"

#include <string.h>

const char RIG_NAME[] = "smash_controls";

#define LEVEL "--window 640x360"
#define UPRIGHT "--window 360x640"

static App *app;

/* The ball reaches the paddle of `side` in 0.05 s. */
static void serve_to(int side, const char *flags) {
    char line[256];
    (void)snprintf(line, sizeof line, "--play --rules smash --ball %s %s",
                   side == 0 ? "120,450,-1,0" : "1480,450,1,0", flags);
    app = rig_open(line);
}

static const MatchBall *caught_by(int side) {
    rig_run(0.1);
    const MatchBall *ball = smash_held_ball(rig_match(), side);
    assert_non_null(ball);
    return ball;
}

static void assert_aimed_at(const MatchBall *ball, Vec2 target) {
    rig_run(0.35);
    assert_int_equal(ball->hold.stage, HOLD_LOCKED);
    const Vec2 way = vec2_unit(vec2_sub(target, ball->position));
    assert_near(vec2_cross(ball->hold.heading, way), 0, 0.01);
}

static void click(Vec2 at) {
    rig_mouse_button(at, SDL_BUTTON_LEFT, true);
    rig_mouse_button(at, SDL_BUTTON_LEFT, false);
}

static void a_press_of_no_length_swings_wherever_in_a_tick_it_falls(void **state) {
    static const double frames[] = {TICK / 5, TICK, FRAME, 0.04};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(frames); i++) {
        for (int fifth = 0; fifth < 5; fifth++) {
            serve_to(0, "");
            frame_advance(app, fifth * TICK / 5);
            rig_key(SDL_SCANCODE_SPACE, true);
            rig_key(SDL_SCANCODE_SPACE, false);
            frame_advance(app, frames[i]);
            caught_by(0);
        }
    }
}

static void the_aim_goes_the_way_of_the_key_on_the_screen(void **state) {
    static const struct {
        const char *window;
        int side;
        SDL_Scancode key;
        Vec2 way;
    } cases[] = {{LEVEL, 0, SDL_SCANCODE_W, {0, -1}},
                 {LEVEL, 1, SDL_SCANCODE_DOWN, {0, 1}},
                 {UPRIGHT, 0, SDL_SCANCODE_A, {-1, 0}},
                 {UPRIGHT, 0, SDL_SCANCODE_D, {1, 0}},
                 {UPRIGHT, 1, SDL_SCANCODE_LEFT, {-1, 0}},
                 /* Up and down still turn it the way that they move the paddle. */
                 {UPRIGHT, 0, SDL_SCANCODE_W, {-1, 0}},
                 {UPRIGHT, 1, SDL_SCANCODE_DOWN, {1, 0}}};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        serve_to(cases[i].side, cases[i].window);
        rig_tap(cases[i].side == 0 ? SDL_SCANCODE_SPACE : SDL_SCANCODE_RETURN);
        const MatchBall *ball = caught_by(cases[i].side);
        rig_key(cases[i].key, true);
        rig_run(0.2);
        const Viewport court = rig_layout().court;
        assert_between(vec2_dot(viewport_direction(&court, ball->hold.heading), cases[i].way), 0.3,
                       0.7);
    }
}

static void a_pad_swings_with_a_or_x_and_aims_with_its_stick(void **state) {
    static const int buttons[] = {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_X};
    static VirtualPad pad;
    (void)state;
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        serve_to(0, "");
        rig_plug(&pad, 1);
        for (int down = 1; down >= 0; down--) { /* both within one frame */
            SDL_JoystickSetVirtualButton(pad.joystick, buttons[i], (Uint8)down);
            SDL_JoystickUpdate();
        }
        const MatchBall *ball = caught_by(0);
        SDL_JoystickSetVirtualAxis(pad.joystick, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MAX);
        rig_run(0.2);
        assert_between(ball->hold.heading.y, 0.3, 0.7);
        rig_unplug(&pad);
    }
}

static void a_click_swings_and_the_mouse_aims(void **state) {
    (void)state;
    for (int side = 0; side < SIDES; side++) {
        const Vec2 start = {side_x(side, 300), 450};
        const Vec2 target = {side_x(side, 1200), 100};
        serve_to(side, LEVEL);
        click(start);
        const MatchBall *ball = caught_by(side);
        rig_mouse_move(start, target);
        assert_aimed_at(ball, target);
    }
}

static void a_click_swings_while_the_keys_steer(void **state) {
    (void)state;
    serve_to(0, LEVEL);
    rig_key(SDL_SCANCODE_W, true);
    click(vec2(300, 800));
    assert_true(caught_by(0)->hold.heading.y < 0);
}

static void a_tap_swings_and_the_finger_aims(void **state) {
    (void)state;
    for (int run = 0; run < 2 * SIDES; run++) {
        const int side = run % SIDES;
        const Vec2 target = {side_x(side, 700), 700};
        serve_to(side, run < SIDES ? LEVEL : UPRIGHT);
        rig_finger(SDL_FINGERDOWN, 1, vec2(side_x(side, 200), 450));
        const MatchBall *ball = caught_by(side);
        rig_finger(SDL_FINGERMOTION, 1, target);
        assert_aimed_at(ball, target);
    }
}

static void a_finger_that_drags_does_not_swing_but_a_second_one_does(void **state) {
    (void)state;
    app = rig_open("--play --rules smash --ball 800,450,1,0 -s 1 " UPRIGHT);
    const Player *players = rig_match()->players;
    rig_finger(SDL_FINGERDOWN, 1, vec2(200, 450));
    rig_run(0.6);
    rig_finger(SDL_FINGERMOTION, 1, vec2(200, 600));
    rig_run(FRAME);
    assert_near(players[0].swing.wait, 0, 0);
    rig_finger(SDL_FINGERDOWN, 2, vec2(300, 100));
    rig_finger(SDL_FINGERUP, 2, vec2(300, 100));
    rig_run(FRAME);
    assert_true(players[0].swing.left > 0);
    assert_near(players[1].swing.wait, 0, 0);
    rig_run(0.3);
    assert_near(players[0].position.y, 600, 2);
}

static bool is_hinted(const char *words) {
    const Legend legend =
        hints_list(&app->current.hints, &app->canvas, rig_match(), false).sides[0];
    for (int i = 0; i < legend.count; i++) {
        if (strstr(legend.hints[i].action, words))
            return true;
    }
    return false;
}

static void the_hints_stay_until_balls_have_been_caught_and_aimed(void **state) {
    char rules[RULES_TEXT_SIZE];
    (void)state;
    app = rig_open("--play --rules smash --ball 800,450,-1,0 --paddle-size 900");
    assert_contains(rules_text(rig_match(), app->controls.arena, rules), "Swing just as the ball");
    rig_tap(SDL_SCANCODE_SPACE);
    rig_key(SDL_SCANCODE_W, true);
    rig_run(0.6);
    assert_false(is_hinted("move"));
    assert_true(is_hinted("swing") && is_hinted("aim"));
    for (int frame = 0; frame < 1800 && rig_match()->stats.smashes < 4; frame++) {
        const MatchBall *ball = &rig_match()->balls[0];
        if (ball->position.x + ball->velocity.x * 0.08 < 80 && ball->velocity.x < 0)
            rig_tap(SDL_SCANCODE_SPACE);
        else
            rig_run(FRAME);
    }
    assert_false(is_hinted("swing") || is_hinted("aim"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_press_of_no_length_swings_wherever_in_a_tick_it_falls),
        rig_test(the_aim_goes_the_way_of_the_key_on_the_screen),
        rig_test(a_pad_swings_with_a_or_x_and_aims_with_its_stick),
        rig_test(a_click_swings_and_the_mouse_aims),
        rig_test(a_click_swings_while_the_keys_steer),
        rig_test(a_tap_swings_and_the_finger_aims),
        rig_test(a_finger_that_drags_does_not_swing_but_a_second_one_does),
        rig_test(the_hints_stay_until_balls_have_been_caught_and_aimed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* A frame's work is bounded. The clocks here are made up, so nothing is really timed. */
#include "rig.h"

#include "support/game.h"
#include "view/draw/canvas.h"

const char RIG_NAME[] = "budget";

static const Bounds WHOLE_COURT = {{0, 0}, {COURT_WIDTH, COURT_HEIGHT}};

static const Match *timed; /* the match whose ticks take time */
static double tick_cost;

static double clock_of_ticks(void) {
    return (double)timed->ticks * tick_cost;
}

/* Whatever is done between two readings takes 50 ms. */
static double slow_clock(void) {
    static double now;
    return now += 0.05;
}

static void a_frame_starts_no_tick_that_would_make_it_late(void **state) {
    static const struct {
        double cost;
        int ticks;
    } cases[] = {{0, 24}, {0.004, 7}, {0.02, 1}, {0.05, 1}};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        App *app = rig_open("--play --ball 800,450,1,0");
        timed = rig_match();
        tick_cost = cases[i].cost;
        frame_advance_by_clock(app, 0.101, clock_of_ticks);
        assert_int_equal(timed->ticks, cases[i].ticks);
        /* The look into the next tick is left out too, and no time is owed. */
        assert_near(app->current.playback.scene.picture.time, i == 0 ? 0.101 : timed->time, 1e-9);
        assert_true(app->current.playback.remainder < TICK);
    }
}

static void the_title_is_bounded_too(void **state) {
    (void)state;
    App *app = rig_open("");
    timed = &rig_title()->demo.session.match;
    tick_cost = 0.05;
    frame_advance_by_clock(app, 0.1, clock_of_ticks);
    assert_int_equal(timed->ticks, 1);
}

static void the_slowest_machine_plays_the_same_match(void **state) {
    (void)state;
    Game *reference = game_start("--p1 hard --p2 easy --seed 1 --ball 800,300,1,1", NULL, NULL);
    game_play(reference, 0.5);
    App *app = rig_open("--play --p1 hard --p2 easy --ball 800,300,1,1 --seconds 0.5");
    int frames = 0;
    for (; !navigator_run_is_over(&app->navigator) && frames < 1000; frames++)
        frame_advance_by_clock(app, 0.05, slow_clock);
    assert_int_equal(frames, 2 * 120); /* one for the bots to think, and one for the tick */
    assert_true(match_hash(rig_match()) == match_hash(&reference->session.match));
}

static void a_replay_keeps_its_pace_on_the_slowest_machine(void **state) {
    (void)state;
    App *app = rig_open("--play --ball 100,50,1,0");
    const ReplayScreen *replay = rig_replay();
    rig_run(2);
    rig_tap(SDL_SCANCODE_R);
    int frames = 0;
    for (; frames < 1000 && rig_screen() == SCREEN_REPLAY; frames++)
        frame_advance_by_clock(app, 0.05, slow_clock);
    assert_near(frames * 0.05, 1.6 / 0.45 + 0.6, 0.05);
    assert_int_equal(replay->viewer.scene.picture.players[0].score, 1);
}

static void a_slow_backdrop_is_painted_over_several_frames_while_play_waits(void **state) {
    (void)state;
    App *app = rig_open("--play --arena hills");
    const double whole = rig_brightness(WHOLE_COURT);
    canvas_clear_caches(&app->canvas);
    int frames = 0;
    do
        frame_advance_by_clock(app, frames++ == 0 ? 0 : FRAME, slow_clock);
    while (canvas_background_is_unfinished(&app->canvas) && frames < 100);
    assert_between(frames, 10, 99);
    assert_int_equal(rig_match()->ticks, 0);
    assert_near(rig_brightness(WHOLE_COURT), whole, 0);
}

static void spinners_out_of_sight_or_too_large_need_no_picture(void **state) {
    (void)state;
    rig_write("arena", "serve at 90 20\nbox at 800 -900 size 100 100\n"); /* for the same margins */
    const int bare =
        rig_open("--play --arena app_budget.arena --ball 90,20,1,0")->canvas.cache.count;
    rig_write("arena", "serve at 90 20\n"
                       "box at 800 -900 size 100 100 spin 9\n"
                       "box at 800 450 size 1200 400 round 150 angle 30 spin 9\n");
    const App *app = rig_open("--play --arena app_budget.arena --ball 90,20,1,0");
    assert_int_equal(app->canvas.cache.count, bare);

    const Box *spinner = &app->current.playback.arena.pieces[1].box;
    for (int x = 200; x < 1400; x += 70) {
        for (int y = 200; y < 750; y += 70) {
            const double gap = box_gap(spinner, vec2(x, y)).distance;
            if (fabs(gap) > 12 && abs(x - 800) > 20)
                assert_int_equal(rig_brightness((Bounds){{x - 3, y - 3}, {x + 3, y + 3}}) > 100,
                                 gap < 0);
        }
    }
}

static void a_long_description_is_shortened_in_a_few_tries(void **state) {
    char line[ARENA_TEXT_SIZE] = "about ";
    (void)state;
    SDL_memset(line + 6, 'W', sizeof line - 7);
    rig_write("arena", line);
    App *app = rig_open("--window 960x540 --arena app_budget.arena");
    for (int i = 0; i < 4; i++) /* to the item below the arena */
        rig_tap(SDL_SCANCODE_UP);
    const int before = app->canvas.cache.count;
    rig_tap(SDL_SCANCODE_UP);
    assert_true(rig_shows("WWW\xE2\x80\xA6"));
    assert_between(app->canvas.cache.count - before, 1, 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_frame_starts_no_tick_that_would_make_it_late),
        rig_test(the_title_is_bounded_too),
        rig_test(the_slowest_machine_plays_the_same_match),
        rig_test(a_replay_keeps_its_pace_on_the_slowest_machine),
        rig_test(a_slow_backdrop_is_painted_over_several_frames_while_play_waits),
        rig_test(spinners_out_of_sight_or_too_large_need_no_picture),
        rig_test(a_long_description_is_shortened_in_a_few_tries),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

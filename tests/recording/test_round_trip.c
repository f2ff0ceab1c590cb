/* Plays a recording beside the match that it was made from, and compares the two. */
#include "record/recording/pack.h"
#include "recording/recorded_match.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

/* One step of a stored position, which is a twentieth of a pixel in the usual window. */
static const double CLOSE = 1.0 / 16 + 1e-9;

static Tape tape;
static Recording recording;
static Playhead head, other;
static EventLog live, played;
static Picture picture, shown;
static Error error;
static int seen[EVENT_TYPES];

static void expect_place(Vec2 got, Vec2 wanted, double tolerance) {
    assert_near(got.x, wanted.x, tolerance);
    assert_near(got.y, wanted.y, tolerance);
}

static void expect_box(const Box *got, const Box *wanted) {
    expect_place(got->center, wanted->center, CLOSE);
    expect_place(got->half, wanted->half, CLOSE);
    expect_place(got->axis, wanted->axis, 0);
    assert_near(got->radius, wanted->radius, CLOSE);
}

static void expect_projectiles(const ProjectilePicture *got, const ProjectilePicture *wanted,
                               int count) {
    for (int i = 0; i < count; i++) {
        assert_int_equal(got[i].live, wanted[i].live);
        if (wanted[i].live)
            expect_box(&got[i].box, &wanted[i].box);
    }
}

static void expect_player(const PlayerPicture *got, const PlayerPicture *wanted) {
    expect_box(&got->box, &wanted->box);
    assert_true(got->stunned == wanted->stunned && got->match_point == wanted->match_point);
    assert_int_equal(got->score, wanted->score);
    assert_near(got->swing, wanted->swing, 0.002);
    assert_near(got->swing_wait, wanted->swing_wait, 0.002);
    for (int kind = 0; kind < PICKUP_KINDS; kind++) {
        assert_near(got->effects[kind].seconds, wanted->effects[kind].seconds, 0.016);
        assert_int_equal(got->effects[kind].uses, wanted->effects[kind].uses);
    }
}

static void expect_ball(const BallPicture *got, const BallPicture *wanted) {
    assert_int_equal(got->live, wanted->live);
    if (!wanted->live)
        return;
    expect_place(got->position, wanted->position, CLOSE);
    assert_true(got->hitter == wanted->hitter && got->player == wanted->player &&
                got->hold == wanted->hold);
    assert_int_equal(got->touches_left, wanted->touches_left < 0 ? 0 : wanted->touches_left);
    assert_near(got->hold_left, wanted->hold_left, 0.002);
}

static void expect_picture(const Picture *got, const Picture *wanted) {
    assert_true(got->tick == wanted->tick && got->phase == wanted->phase &&
                got->walled == wanted->walled && got->naive == wanted->naive);
    assert_true(got->countdown == wanted->countdown && got->receiver == wanted->receiver &&
                got->winner == wanted->winner && got->ball_count == wanted->ball_count);
    assert_true(got->rally == wanted->rally && got->longest_rally == wanted->longest_rally &&
                got->stalls == wanted->stalls && got->smashes == wanted->smashes);
    assert_true(got->rule_set == wanted->rule_set && got->pickup_kind == wanted->pickup_kind &&
                got->pickups_offered == wanted->pickups_offered);
    assert_near(got->time, wanted->time, 1e-9);
    assert_near(got->speed, wanted->speed, 0.25);
    assert_near(got->top_speed, wanted->top_speed, 0.25);
    assert_near(got->smash_speed, wanted->smash_speed, 0.001);
    assert_int_equal(memcmp(got->hits_left, wanted->hits_left, PIECE_LIMIT), 0);
    assert_int_equal(got->doubles, wanted->doubles);
    for (int player = 0; player < picture_player_count(wanted); player++)
        expect_player(&got->players[player], &wanted->players[player]);
    for (int slot = 0; slot < BALL_LIMIT; slot++)
        expect_ball(&got->balls[slot], &wanted->balls[slot]);
    for (int i = 0; i < recording.arena.spinner_count; i++)
        assert_near(got->spinner_angles[i], wanted->spinner_angles[i], 1e-4);
    for (int i = 0; i < recording.arena.slider_count; i++)
        expect_place(got->slider_centers[i], wanted->slider_centers[i], CLOSE);
    expect_projectiles(got->pickups, wanted->pickups, SIDES);
    expect_projectiles(got->bolts, wanted->bolts, BOLT_LIMIT);
}

/* In its first tick, a lock shows the line that the ball will take. */
static void expect_aim(const AimLine *got, const AimLine *wanted) {
    assert_true(got->count == wanted->count && got->count > 1 && got->arrives == wanted->arrives);
    assert_near(got->seconds, wanted->arrives ? wanted->seconds : 0, 0.002);
    for (int i = 0; i < got->count; i++)
        expect_place(got->points[i], wanted->points[i], 0.25);
}

static void expect_event(const LoggedEvent *got, const LoggedEvent *wanted) {
    const Event *a = &got->event;
    const Event *b = &wanted->event;
    assert_true(a->type == b->type && a->side == b->side && a->ball == b->ball &&
                a->serial == b->serial && a->tick == b->tick && a->rally == b->rally);
    assert_true(a->count == b->count && a->late == b->late && a->fault == b->fault &&
                a->piece == b->piece && a->dt == b->dt);
    assert_true(!event_has_player(a->type) || a->player == b->player);
    assert_near(a->time, b->time, 1e-12);
    assert_near(a->match_time, b->match_time, 1e-9);
    assert_near(a->speed, b->speed, 0.001);
    expect_place(a->position, b->position, CLOSE);
    expect_place(got->leg.end.position, wanted->leg.end.position, CLOSE);
    assert_near(vec2_length(got->leg.start.velocity), vec2_length(wanted->leg.start.velocity),
                1.01);
    assert_true(got->hit.id == wanted->hit.id && got->hit.group == wanted->hit.group &&
                got->leg.aimed == wanted->leg.aimed);
    expect_place(got->hit.normal, wanted->hit.normal, 0.02);
}

static void open_tape(int64_t first_tick) {
    recording_close(&recording);
    assert_true(tape_open(&tape, first_tick, &recording, &error) && recording.is_whole);
    playhead_seek(&head, &recording, 0);
}

static void compare_tick(Session *session) {
    const Observer listener = event_log_start(&played);
    (void)event_log_start(&live);
    session_step(session);
    assert_true(playhead_step(&head, &listener));
    picture_take_without_aims(&picture, &session->match, &recording.arena);
    expect_picture(&head.picture, &picture);
    assert_int_equal(played.count, live.count);
    for (int i = 0; i < live.count; i++) {
        const Event *event = &live.all[i].event;
        expect_event(&played.all[i], &live.all[i]);
        expect_place(played.all[i].leg.start.position, live.all[i].leg.start.position, CLOSE);
        seen[event->type]++;
        if (event->type == EVENT_LOCK) {
            picture_take(&picture, &session->match, &recording.arena);
            expect_aim(&head.picture.aims[event->ball], &picture.aims[event->ball]);
        }
    }
}

static void compare_preview(Session *session, double seconds) {
    static Match copy;
    session_preview(session, seconds, NULL, &copy);
    playhead_preview(&head, seconds, NULL, &shown);
    for (int slot = 0; slot < BALL_LIMIT; slot++) {
        if (copy.balls[slot].live && shown.balls[slot].live)
            expect_place(shown.balls[slot].position, copy.balls[slot].position, 2 * CLOSE);
    }
    assert_near(shown.time, copy.time, 1e-9);
    assert_true(shown.players[0].score == copy.score[0] && shown.players[1].score == copy.score[1]);
}

static void compare_match(const char *flags, const char *arena, double seconds, bool previews) {
    Session *session = &record_match(&tape, flags, arena, seconds)->session;
    open_tape(0);
    session_add_observer(session, event_log_start(&live));
    while (!playhead_is_at_end(&head)) {
        if (previews)
            compare_preview(session, TICK * 0.37);
        compare_tick(session);
    }
    const Match *match = &session->match;
    const Standing *end = &recording.info.standing;
    assert_true(end->ticks == match->ticks && end->winner == match->winner);
    assert_memory_equal(end->score, match->score, sizeof end->score);
    assert_int_equal(recording.point_count, match->score[0] + match->score[1]);
}

static void every_picture_and_event_is_as_it_was(void **state) {
    (void)state;
    compare_match("--p1 hard --p2 hard --arena party --seed 2", NULL, 60, false);
    compare_match("--p1 easy --p2 hard --arena rampart -s 2500 --points 2", NULL, 15, true);
    compare_match("--p1 hard --p2 hard --arena windmill --rules smash", NULL, 10, true);
    compare_match("--p1 easy --p2 patrol --arena hills", NULL, 15, false);
    /* The gaps are wide enough that no tick has more legs than a recording keeps. */
    compare_match("--p1 hard --p2 hard -s 1e6 --paddle-size 900",
                  "box at 400 210 size 440 16 round 8 slide 800 0 every 8\n"
                  "box at 1200 690 size 440 16 round 8 slide -800 0 every 8\n"
                  "box at 1250 0 size 340 24 round 12 slide -900 0 every 8 bounce 1.25\n"
                  "box at 350 900 size 340 24 round 12 slide 900 0 every 8 bounce 1.25\n",
                  2, true);
    compare_match("--p1 hard --p2 hard --physics naive -s 3e4 --closed", NULL, 2, false);
    compare_match("--p1 hard --p2 hard -s 1e9 --pickups split --seed 5", NULL, 9, true);
    compare_match("--doubles --p1 hard --p2 hard --p3 hard --p4 hard --arena party --rules smash",
                  NULL, 15, true);
    compare_match("--ball 800,450,0,1", NULL, 10, false);
    for (int type = EVENT_LEG; type < EVENT_TYPES; type++) {
        if (type != EVENT_CONTACT && type != EVENT_STALL && seen[type] == 0)
            fail_msg("no event of type %d was compared", type);
    }
}

static void a_player_moves_at_the_speed_that_it_did(void **state) {
    (void)state;
    Session *session = &record_match(&tape, "--p1 hard --p2 hard --arena beach", NULL, 5)->session;
    double fastest = 0;
    open_tape(0);
    session_add_observer(session, event_log_start(&live));
    while (!playhead_is_at_end(&head)) {
        compare_tick(session);
        expect_place(played.player_velocities[0], live.player_velocities[0], 2 * CLOSE * TICK_RATE);
        fastest = real_max(fastest, fabs(played.player_velocities[0].y));
        fastest = real_max(fastest, fabs(played.player_velocities[1].y));
    }
    assert_true(fastest > 500);
}

static void the_fastest_ball_keeps_its_first_and_last_legs(void **state) {
    (void)state;
    Session *session =
        &record_match(&tape, "-s 1e9 --closed --ball 800,450,3,2", NULL, 0.05)->session;
    open_tape(0);
    session_add_observer(session, event_log_start(&live));
    while (!playhead_is_at_end(&head)) {
        const Observer listener = event_log_start(&played);
        (void)event_log_start(&live);
        session_step(session);
        playhead_step(&head, &listener);
        assert_true(live.count > 3000 && played.count == PATH_LEGS + 1);
        for (int i = 0; i < PATH_FIRST_LEGS; i++)
            expect_event(&played.all[i], &live.all[i]);
        for (int i = 1; i <= PATH_LAST_LEGS; i++)
            expect_event(&played.all[played.count - i], &live.all[live.count - i]);
    }
}

static void a_seek_shows_what_playing_up_to_there_does(void **state) {
    (void)state;
    record_match(&tape, "--p1 hard --p2 hard --arena sluice --rules smash", NULL, 4);
    open_tape(0);
    do {
        playhead_seek(&other, &recording, head.picture.tick);
        expect_picture(&other.picture, &head.picture);
        expect_place(other.picture.balls[0].position, head.picture.balls[0].position, 0);
        assert_int_equal(other.picture.aims[0].count, head.picture.aims[0].count);
    } while (playhead_step(&head, NULL));
    playhead_seek(&other, &recording, INT64_MAX);
    assert_int_equal(other.picture.tick, 4 * TICK_RATE);
    playhead_seek(&other, &recording, -5);
    assert_int_equal(other.picture.tick, 0);
}

static void points_have_their_times_and_rallies(void **state) {
    (void)state;
    Session *session = &record_match(&tape, "--p1 easy --p2 hard -s 3000", NULL, 12)->session;
    const RecordedPoint *point = NULL;
    double served = 0;
    open_tape(0);
    session_add_observer(session, event_log_start(&live));
    point = recording.points;
    while (!playhead_is_at_end(&head)) {
        compare_tick(session);
        for (const LoggedEvent *logged = live.all; logged < live.all + live.count; logged++) {
            served = logged->event.type == EVENT_SERVE ? logged->event.match_time : served;
            if (logged->event.type != EVENT_GOAL)
                continue;
            assert_near(point->time, logged->event.match_time, 1e-9);
            assert_near(point->serve_time, served, 1e-9);
            assert_near(point->speed, logged->event.speed, 0.001);
            assert_true(point->scorer == logged->event.side && point->rally == logged->event.rally);
            assert_memory_equal(point->score, session->match.score, sizeof point->score);
            point++;
        }
    }
    assert_true(point - recording.points == recording.point_count && recording.point_count > 2);
}

static void a_tape_can_be_read_while_the_match_goes_on(void **state) {
    (void)state;
    Session *session = &game_start("--p1 hard --p2 hard", NULL, NULL)->session;
    session->setup.people[1] = (Person){"Ada", KIT_PINK};
    tape_start(&tape, session);
    session->match.score[1] = 7; /* as when a match moves to another arena */
    for (int tick = 0; tick < 1000; tick++) {
        session_step(session);
        if (tick % 97 != 0)
            continue;
        open_tape(tick - 50);
        assert_between((double)recording.first_tick, real_max(tick - 50 - TICK_RATE, 0),
                       real_max(tick - 50, 0));
        assert_int_equal(head.picture.players[1].score, 7);
        playhead_seek(&head, &recording, tick + 1);
        picture_take(&picture, &session->match, &recording.arena);
        expect_picture(&head.picture, &picture);
    }
    assert_string_equal(recording.info.people[1].name, "Ada");
    assert_int_equal(recording.info.people[1].kit, KIT_PINK);
}

static void a_full_tape_drops_its_oldest_part(void **state) {
    (void)state;
    record_match(&tape, "-s 1.5e7 --speedup 0 --closed --ball 800,450,3,2", NULL, 50);
    open_tape(0);
    assert_between((double)tape.parts.size, TAPE_LIMIT * 0.85, TAPE_LIMIT);
    assert_true(tape.lacks_start);
    assert_true(recording.first_tick > 0 && head.picture.tick == recording.first_tick);
    assert_true(head.picture.balls[0].live && head.picture.walled);
    assert_int_equal(recording.info.standing.ticks, 50 * TICK_RATE);
}

static int clean_up(void **state) {
    (void)state;
    recording_close(&recording);
    tape_free(&tape);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_picture_and_event_is_as_it_was),
        cmocka_unit_test(a_player_moves_at_the_speed_that_it_did),
        cmocka_unit_test(the_fastest_ball_keeps_its_first_and_last_legs),
        cmocka_unit_test(a_seek_shows_what_playing_up_to_there_does),
        cmocka_unit_test(points_have_their_times_and_rallies),
        cmocka_unit_test(a_tape_can_be_read_while_the_match_goes_on),
        cmocka_unit_test(a_full_tape_drops_its_oldest_part),
    };
    return cmocka_run_group_tests(tests, NULL, clean_up);
}

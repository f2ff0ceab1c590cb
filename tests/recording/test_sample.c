/* The stored samples play the same on every platform, whatever becomes of the rules. The match in
   everything.pongrec was staged, so that seven seconds hold all that the format can. */
#include "game/collider.h"
#include "recording/recorded_match.h"
#include "support/test.h"

#include <string.h>

enum {
    FIELDS_OF_VERSION_1 = 55,
    NEVER_STORED = 3 /* input, contact and stall */,
    ADDED_SINCE = 1 /* launch */
};

static Recording recording;
static Playhead head;
static EventLog logged;
static FrameSample sample;
static Error error;

typedef struct {
    uint64_t digest;
    bool channels[CHANNEL_LIMIT]; /* the fields that were ever other than 0 */
    bool events[EVENT_TYPES], solids[COLLIDER_PIECE + 1];
    bool late, fault, aimed, gap, aim_line;
} Findings;

static Findings found;

/* FNV-1a, over the bits of each number. */
static void mix(double value) {
    uint64_t bits = 0;
    value += 0.0; /* which makes -0 into 0 */
    memcpy(&bits, &value, sizeof bits);
    for (int shift = 0; shift < 64; shift += 8)
        found.digest = (found.digest ^ (bits >> shift & 0xFF)) * 0x100000001B3;
}

static void mix_place(Vec2 place) {
    mix(place.x);
    mix(place.y);
}

/* The line of the first ball that is held on this side of the court. */
static const AimLine *aim_from(int side) {
    static const AimLine none;
    for (int slot = 0; slot < BALL_LIMIT; slot++) {
        const AimLine *line = &head.picture.aims[slot];
        if (line->count > 0 && side_at(line->points[0].x) == side)
            return line;
    }
    return &none;
}

static void note_picture(void) {
    sample.picture = head.picture;
    memcpy(sample.serials, head.serials, sizeof sample.serials);
    memcpy(sample.ball_speeds, head.next.ball_speeds, sizeof sample.ball_speeds);
    for (int i = 0; i < recording.channels.count; i++) {
        const double value = channel_get(&recording.channels.channels[i], &sample);
        found.channels[i] |= value != 0;
        if (value != 0)
            mix(value);
    }
    for (int side = 0; side < SIDES; side++) {
        const AimLine *line = aim_from(side);
        found.aim_line |= line->arrives && line->count > 2;
        mix(line->seconds);
        for (int i = 0; i < line->count; i++)
            mix_place(line->points[i]);
    }
}

static void note_event(const LoggedEvent *entry) {
    const Event *event = &entry->event;
    const double values[] = {event->match_time,    event->side,        event->ball,
                             event->serial,        event->speed,       event->piece,
                             (double)event->count, entry->leg.duration};
    for (size_t i = 0; i < COUNT_OF(values); i++)
        mix(values[i]);
    mix_place(event->position);
    mix_place(entry->leg.end.position);
    mix_place(entry->leg.start.velocity);
    mix_place(entry->hit.normal);
    found.events[event->type] = true;
    found.late |= event->late;
    found.fault |= event->fault;
    found.aimed |= entry->leg.aimed;
    found.gap |=
        entry->hit.id != ID_NONE && entry->leg.duration == 0 && logged.count > PATH_LEGS / 2;
    if (entry->hit.id != ID_NONE)
        found.solids[collider_of(&recording.arena, entry->hit.id).kind] = true;
}

static void play(const char *path) {
    found = (Findings){.digest = 0xCBF29CE484222325};
    assert_true(recording_open(&recording, path, &error) && recording.is_whole);
    playhead_seek(&head, &recording, 0);
    found.events[EVENT_WORLD] = true; /* which is not listed */
    for (Observer listener = event_log_start(&logged); playhead_step(&head, &listener);
         logged.count = 0) {
        note_picture();
        for (int i = 0; i < logged.count; i++)
            note_event(&logged.all[i]);
    }
}

static int fields_used(void) {
    const ChannelField *last = NULL;
    int count = 0;
    for (int i = 0; i < recording.channels.count; i++) {
        const ChannelField *field = recording.channels.channels[i].field;
        count += found.channels[i] && field != last;
        last = found.channels[i] ? field : last;
    }
    return count;
}

static void the_sample_uses_every_feature(void **state) {
    (void)state;
    int events = 0;
    play(SAMPLES "/everything.pongrec");
    assert_int_equal(fields_used(), FIELDS_OF_VERSION_1);
    for (int type = 0; type < EVENT_TYPES; type++)
        events += found.events[type];
    assert_int_equal(events, EVENT_TYPES - NEVER_STORED - ADDED_SINCE);
    assert_true(found.solids[COLLIDER_PLAYER] && found.solids[COLLIDER_EDGE] &&
                found.solids[COLLIDER_END_WALL] && found.solids[COLLIDER_PIECE]);
    assert_true(found.late && found.fault && found.aimed && found.gap && found.aim_line);
    assert_true(recording.first_tick > 0 && recording.part_count > 1);
}

static void it_plays_as_it_always_has(void **state) {
    (void)state;
    const RecordingInfo *info = &recording.info;
    play(SAMPLES "/everything.pongrec");
    assert_string_equal(info->arena_name, "Every \xE2\x98\x86 thing");
    assert_string_equal(info->people[0].name, "Zo\xC3\xAB");
    assert_true(info->who[0] == PLAYER_HARD && info->who[1] == PLAYER_NORMAL);
    assert_true(info->rule_set == RULES_SMASH && info->seed == 6 && info->date == 1798210923);
    assert_true(info->standing.ticks == 1725 && info->standing.winner == 1);
    assert_true(info->standing.score[0] == 0 && info->standing.score[1] == 2);
    assert_true(recording.point_count == 2 && recording.points[0].scorer == 1);
    assert_int_equal(found.digest, 0xE15E66B325C9D8A0);
}

static void so_does_volley(void **state) {
    (void)state;
    play(SAMPLES "/volley.pongrec");
    assert_true(recording.arena.mode->jumps && head.picture.tick == 1200);
    assert_int_equal(found.digest, 0xB02605F7B8D4D297);
}

static void so_do_shots_that_wait(void **state) {
    (void)state;
    play(SAMPLES "/fast.pongrec");
    const Picture *last = &head.picture;
    assert_true(found.events[EVENT_LAUNCH] && last->speed == 1e9);
    for (int slot = 0; slot < 2; slot++)
        assert_true(last->balls[slot].hold == HOLD_WAITING && last->aims[slot].arrives);
    assert_int_equal(found.digest, 0x827B237B563F785F);
}

static void so_does_doubles(void **state) {
    (void)state;
    play(SAMPLES "/doubles.pongrec");
    const RecordingInfo *info = &recording.info;
    assert_true(info->player_count == PLAYER_LIMIT && info->who[2] == PLAYER_HARD &&
                info->who[3] == PLAYER_EASY);
    assert_string_equal(info->people[3].name, "Di");
    assert_true(head.picture.doubles && head.picture.players[3].box.center.x == 1200);
    assert_true(found.events[EVENT_SMASH] && found.events[EVENT_PICKUP]);
    assert_int_equal(found.digest, 0x3BFE13B1F67F8ACA);
}

static void so_do_the_assists(void **state) {
    (void)state;
    play(SAMPLES "/assists.pongrec");
    assert_true(recording.arena.ball_radius == 17.5 && head.picture.wide_swing == player_bit(0));
    assert_true(found.events[EVENT_SMASH]);
    assert_int_equal(found.digest, 0x7A2C51A4DF20B42C);
}

static int close_it(void **state) {
    (void)state;
    recording_close(&recording);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_sample_uses_every_feature, close_it),
        cmocka_unit_test_teardown(it_plays_as_it_always_has, close_it),
        cmocka_unit_test_teardown(so_does_volley, close_it),
        cmocka_unit_test_teardown(so_do_shots_that_wait, close_it),
        cmocka_unit_test_teardown(so_does_doubles, close_it),
        cmocka_unit_test_teardown(so_do_the_assists, close_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Files that are cut, damaged, foreign or of a later version; and the writing of them. */
#include "os/os.h"
#include "record/recording/pack.h"
#include "record/recording/record_file.h"
#include "recording/recorded_match.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CHUNK = SIGNATURE_SIZE + 4, TICKS = 600, LAST_PART = CHUNK_PART + 3 };

static Tape tape;
static Packer whole, edited;
static Recording original, recording;
static Playhead head, other;
static Error error;

static bool open_bytes(const unsigned char *bytes, size_t size) {
    recording_close(&recording);
    return recording_open_bytes(&recording, "it", bytes, size, &error);
}

/* Where the chunk with this number starts. */
static size_t chunk_at(int number) {
    size_t at = FIRST_CHUNK;
    while (number-- > 0)
        at += chunk_size(whole.bytes + at);
    return at;
}

/* The ticks of the parts that lie wholly before a byte. */
static int64_t ticks_before(size_t byte) {
    int parts = 0;
    while (parts < original.part_count && chunk_at(CHUNK_PART + parts + 1) <= byte)
        parts++;
    return parts > 0 ? original.parts[parts - 1].end_tick : 0;
}

static void expect_to_play_up_to(int64_t tick) {
    assert_int_equal(recording.info.standing.ticks, tick);
    playhead_seek(&head, &recording, tick - 1);
    playhead_seek(&other, &original, tick - 1);
    assert_true(tick == 0 || head.picture.balls[0].position.x == other.picture.balls[0].position.x);
    assert_true(playhead_step(&head, NULL) == (tick > 0) && playhead_is_at_end(&head));
}

static void a_file_cut_anywhere_plays_up_to_there(void **state) {
    (void)state;
    for (size_t size = 0; size < whole.size; size++) {
        assert_int_equal(open_bytes(whole.bytes, size), size >= SIGNATURE_SIZE);
        if (size < SIGNATURE_SIZE)
            continue;
        assert_false(recording.is_whole);
        assert_contains(recording.warning.text, "it: this recording is cut short; it plays up to");
        expect_to_play_up_to(ticks_before(size));
    }
}

static void no_changed_byte_goes_unnoticed(void **state) {
    (void)state;
    for (size_t at = 0; at < whole.size; at++) {
        const unsigned char flip = (unsigned char)(1 << at % 8);
        whole.bytes[at] ^= flip;
        const bool opened = open_bytes(whole.bytes, whole.size);
        whole.bytes[at] ^= flip;
        assert_int_equal(opened, at >= chunk_at(CHUNK_PART + 1));
        if (!opened) {
            assert_contains(error.text, at < FIRST_CHUNK ? "it: this " : "is damaged at its start");
            continue;
        }
        assert_false(recording.is_whole);
        /* A wrong length in the very last chunk looks just like a cut. */
        assert_contains(recording.warning.text,
                        at < chunk_at(LAST_PART + 1) ? "is damaged; it plays" : "it plays");
        expect_to_play_up_to(ticks_before(at));
    }
}

/* Opens the file with `size` bytes at `place` in one chunk's body replaced, and its checksum
   good. */
static bool open_edited(int chunk, size_t place, size_t size, const char *bytes, size_t new_size) {
    const Unpacker body = chunk_body(whole.bytes + chunk_at(chunk));
    place = place < body.size ? place : body.size;
    edited.size = 0;
    pack_bytes(&edited, whole.bytes, (size_t)(body.bytes - whole.bytes) + place);
    pack_bytes(&edited, bytes, new_size);
    pack_bytes(&edited, body.bytes + place + size, body.size - place - size);
    chunk_end(&edited, chunk_at(chunk));
    pack_bytes(&edited, whole.bytes + chunk_at(chunk + 1), whole.size - chunk_at(chunk + 1));
    return open_bytes(edited.bytes, edited.size);
}

static void what_it_cannot_play_is_named(void **state) {
    (void)state;
    assert_false(open_bytes((const unsigned char *)"name Classic\n", 13));
    assert_string_equal(error.text, "it: this is not a recording of pong");
    assert_false(open_bytes((const unsigned char *)RECORDING_SIGNATURE "\2\0\0\0", 12));
    assert_contains(error.text, "of version 2, and needs a later pong");
    assert_false(open_edited(CHUNK_INFO, 0, 1, "\6", 1));
    assert_contains(error.text, "needs a later pong: this one shows 2 or 4 players");
    assert_false(open_edited(CHUNK_ARENA, 0, 0, "portal 1\n", 9));
    assert_contains(error.text, "may need a later pong: arena:1: ");
    assert_false(recording_open(&recording, "absent.pongrec", &error));
    assert_contains(error.text, "absent.pongrec: cannot read it: ");
}

static void a_part_out_of_turn_is_damage(void **state) {
    (void)state;
    assert_true(open_edited(CHUNK_PART + 2, 0, 1, "\xE2", 1)); /* it begins at tick 241 */
    assert_contains(recording.warning.text, "is damaged; it plays up to 1.00 s");
}

static void what_a_later_version_adds_is_stepped_over(void **state) {
    (void)state;
    const struct {
        int chunk;
        const char *bytes;
    } additions[] = {
        {CHUNK_INFO, "more"},
        {CHUNK_CHANNELS, "\x09"
                         "ball.spin\x08\x02"},
        {LAST_PART, "\x4C\x03new"},      /* note 9 */
        {LAST_PART, "\x14\x02\x63\x01"}, /* event 99 */
        {LAST_PART, "\xFD\xFF\x7F\x05"}, /* a correction to a channel far past the last */
        {LAST_PART + 1, "more"},
    };
    for (size_t i = 0; i < COUNT_OF(additions); i++) {
        const char *bytes = additions[i].bytes;
        assert_true(open_edited(additions[i].chunk, SIZE_MAX, 0, bytes, strlen(bytes)));
        assert_true(recording.is_whole);
        expect_to_play_up_to(TICKS);
    }
    for (int chunk = 0; chunk <= LAST_PART + 1; chunk++) {
        edited.size = 0;
        pack_bytes(&edited, whole.bytes, chunk_at(chunk));
        pack_bytes(&edited, "CHAT....hello", 13);
        chunk_end(&edited, chunk_at(chunk));
        pack_bytes(&edited, whole.bytes + chunk_at(chunk), whole.size - chunk_at(chunk));
        assert_true(open_bytes(edited.bytes, edited.size) && recording.is_whole);
        expect_to_play_up_to(TICKS);
    }
}

static void expect_peek(const char *name, int64_t ticks) {
    RecordingInfo info;
    assert_true(recording_peek(scratch_path(name), &info, &error));
    assert_int_equal(info.standing.ticks, ticks);
    assert_string_equal(info.arena_name, "Classic");
    assert_near((double)info.date, os_wall_clock(), 3600);
}

static void each_match_of_a_run_gets_a_file(void **state) {
    (void)state;
    static RecordFile record;
    static char path[PATH_SIZE];
    const int lengths[] = {0, 300, 0, 10, 20}; /* a match that has played no tick gets no file */
    (void)snprintf(path, sizeof path, "%s", scratch_path("run.pongrec"));
    scratch_write("run-2.pongrec", "mine");
    assert_true(record_file_open(&record, path, &error));
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        Session *session = &game_start("--p1 hard", NULL, NULL)->session;
        record_file_attach(&record, session);
        while (session->match.ticks < lengths[i])
            session_step(session);
        if (lengths[i] == 300) /* as if the game were killed now */
            expect_peek("run.pongrec", TICK_RATE);
        if (lengths[i] == 10)
            expect_peek("run-3.pongrec", 1);
    }
    record_file_close(&record, false);
    record_file_free(&record);
    assert_false(record.failed);
    expect_peek("run.pongrec", 300);
    assert_string_equal(scratch_read("run-2.pongrec"), "mine");
    expect_peek("run-3.pongrec", 10);
    expect_peek("run-4.pongrec", 20);
    assert_true(recording_has_signature(path) &&
                !recording_has_signature(scratch_path("run-2.pongrec")));
}

static void an_arena_too_long_to_keep_is_refused(void **state) {
    (void)state;
    static char text[ARENA_SOURCE_SIZE + 100];
    (void)snprintf(text, sizeof text, "circle at 400 200%*sradius 9", ARENA_SOURCE_SIZE, "");
    record_match(&tape, "", text, 0.1);
    recording_close(&recording);
    assert_false(tape_open(&tape, 0, &recording, &error));
    assert_contains(error.text, "the arena's text is over 48 KiB");
}

static int set_up(void **state) {
    (void)state;
    scratch_begin("recording_files.tmp");
    record_match(&tape, "--p1 hard --p2 hard", NULL, TICKS * TICK);
    whole.bytes = tape_copy(&tape, 0, &whole.size);
    return !recording_open_bytes(&original, "it", whole.bytes, whole.size, &error);
}

static int clean_up(void **state) {
    (void)state;
    recording_close(&recording);
    recording_close(&original);
    pack_free(&whole);
    pack_free(&edited);
    tape_free(&tape);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_cut_anywhere_plays_up_to_there),
        cmocka_unit_test(no_changed_byte_goes_unnoticed),
        cmocka_unit_test(what_it_cannot_play_is_named),
        cmocka_unit_test(a_part_out_of_turn_is_damage),
        cmocka_unit_test(what_a_later_version_adds_is_stepped_over),
        cmocka_unit_test(each_match_of_a_run_gets_a_file),
        cmocka_unit_test(an_arena_too_long_to_keep_is_refused),
    };
    return cmocka_run_group_tests(tests, set_up, clean_up);
}

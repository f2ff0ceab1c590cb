/* Hosts, guests and a relay in one process, on loopback, with a fake clock that runs fast. */
#include "net/wire/connect_error.h"
#include "net/wire/connection.h"
#include "net/wire/server.h"
#include "os/files.h"
#include "support/test.h"

#include <string.h>

typedef enum { HOST, GUEST, THIRD, END_COUNT } End;

#define SETTINGS "wire-settings.txt"

static const double STEP = 0.02;

static struct {
    Connection *ends[END_COUNT];
    LinkState states[END_COUNT];
    bool frozen[END_COUNT];
    Server *relay;
    double now;
    Error error;
} world;

static Link link_of(End end) {
    return connection_link(world.ends[end]);
}

static void step(double seconds) {
    world.now += seconds;
    if (world.relay) {
        server_wait(world.relay, world.now, 0);
        server_update(world.relay, world.now);
    }
    for (int end = 0; end < END_COUNT; end++) {
        if (world.ends[end] && !world.frozen[end])
            world.states[end] = link_of((End)end).poll(world.ends[end], world.now);
    }
}

static void pass(double seconds) {
    for (const double end = world.now + seconds; world.now < end;)
        step(STEP);
}

/* Now the clock runs at its true rate, as the system may be slow to deliver. */
#define AWAIT(condition)                                                                           \
    for (const double give_up = os_steady_clock() + 30; !(condition);) {                           \
        const double before = os_steady_clock();                                                   \
        assert_true(before < give_up);                                                             \
        os_poll(&(PollItem){0}, 1, 0.001);                                                         \
        step(os_steady_clock() - before);                                                          \
    }

static int clear(void **state) {
    (void)state;
    if (world.relay)
        server_close(world.relay, world.now, 0);
    for (int end = END_COUNT - 1; end >= 0; end--)
        connection_close(world.ends[end]);
    memset(&world, 0, sizeof world);
    return 0;
}

static Invitation invitation(void) {
    Invitation read;
    assert_true(
        invitation_parse(&read, connection_invite_link(world.ends[HOST], 0)->link, &world.error));
    return read;
}

static void join(End end, Invitation where) {
    connection_close(world.ends[end]);
    world.ends[end] = connection_dial(&where, ROLE_GUEST, &world.error);
    world.states[end] = LINK_CONNECTING;
    assert_non_null(world.ends[end]);
}

static void host(const char *listen) {
    world.ends[HOST] = connection_host(listen, 0, &world.error);
    assert_non_null(world.ends[HOST]);
}

static void host_on_a_relay(void) {
    world.relay = server_open("127.0.0.1", 0, true, &world.error);
    assert_non_null(world.relay);
    const Invitation relay = {.host = "127.0.0.1", .port = world.relay->address.port};
    world.ends[HOST] = connection_dial(&relay, ROLE_HOST, &world.error);
    AWAIT(world.states[HOST] == LINK_WAITING)
}

static void await_together(void) {
    AWAIT(world.states[HOST] == LINK_CONNECTED && world.states[GUEST] == LINK_CONNECTED)
}

static void expect_failure(End end, const char *words) {
    AWAIT(world.states[end] == LINK_FAILED)
    assert_contains(link_of(end).error(world.ends[end])->text, words);
}

static void expect_to_carry(End from, End to) {
    static const size_t SIZES[LANES] = {1, 125, 126, MESSAGE_LIMIT};
    static uint8_t sent[MESSAGE_LIMIT];
    static uint8_t got[MESSAGE_LIMIT];
    for (int lane = 0; lane < LANES; lane++) {
        size_t size = 0;
        assert_true(os_random(sent, sizeof sent));
        link_of(from).send(world.ends[from], lane, sent, SIZES[lane]);
        AWAIT((size = link_of(to).receive(world.ends[to], got)) > 0)
        assert_int_equal(size, SIZES[lane]);
        assert_memory_equal(got, sent, size);
    }
}

static void expect_a_match(void) {
    await_together();
    expect_to_carry(HOST, GUEST);
    expect_to_carry(GUEST, HOST);
}

static void a_guest_joins_and_others_are_told_why_not(void **state) {
    (void)state;
    host("localhost");
    Invitation where = invitation();
    assert_int_equal(connection_invite_link(world.ends[HOST], 0)->reach, REACH_COMPUTER);
    assert_null(connection_invite_link(world.ends[HOST], 1));
    strcpy(where.host, "localhost");
    join(GUEST, where);
    await_together();
    join(THIRD, invitation());
    expect_failure(THIRD, "room is full");
    where = invitation();
    where.code[0] = '0';
    join(THIRD, where);
    expect_failure(THIRD, "Wrong code");
    connection_close(world.ends[THIRD]);
    world.ends[THIRD] = connection_dial(&where, ROLE_HOST, &world.error);
    world.states[THIRD] = LINK_CONNECTING;
    expect_failure(THIRD, "not a relay");
    expect_a_match();

    join(GUEST, invitation()); /* the first says goodbye, so its seat is free */
    AWAIT(world.states[HOST] == LINK_WAITING)
    expect_a_match();
}

static void what_cannot_begin_says_why(void **state) {
    (void)state;
    host("127.0.0.1");
    Invitation where = invitation();
    assert_null(connection_host("127.0.0.1", where.port, &world.error));
    assert_contains(world.error.text, "port is in use");
    assert_true(connect_error_blames_port(&world.error));
    assert_null(connection_host("my computer", 0, &world.error));
    assert_contains(world.error.text, "not an address of this computer");
    assert_false(connect_error_blames_port(&world.error));
    where.secure = true;
    assert_null(connection_dial(&where, ROLE_GUEST, &world.error));
    assert_contains(world.error.text, "https");
}

static void a_host_that_does_not_answer_is_given_ten_seconds(void **state) {
    (void)state;
    host("127.0.0.1");
    world.frozen[HOST] = true;
    join(GUEST, invitation());
    pass(9.9);
    assert_int_equal(world.states[GUEST], LINK_CONNECTING);
    expect_failure(GUEST, "No answer");
}

static void last_words_arrive_and_then_the_guest_keeps_trying(void **state) {
    uint8_t got[MESSAGE_LIMIT];
    (void)state;
    host("127.0.0.1");
    join(GUEST, invitation());
    await_together();
    link_of(HOST).send(world.ends[HOST], 0, (const uint8_t *)"bye", 3);
    connection_close(world.ends[HOST]);
    world.ends[HOST] = NULL;
    link_of(GUEST).send(world.ends[GUEST], 0, (const uint8_t *)"too late", 8);
    AWAIT(world.states[GUEST] == LINK_CONNECTING)
    assert_int_equal(link_of(GUEST).receive(world.ends[GUEST], got), 3);
    pass(3 * SEAT_TIMEOUT);
    assert_int_equal(world.states[GUEST], LINK_CONNECTING);
}

static void sleep_until_dropped(End end) {
    world.frozen[end] = true;
    pass(SILENCE_LIMIT + 2);
}

static void a_sleeping_guest_finds_its_seat_unless_it_is_taken_or_the_room_is_closed(void **state) {
    (void)state;
    host_on_a_relay();
    join(GUEST, invitation());
    expect_a_match();
    sleep_until_dropped(GUEST);
    AWAIT(world.states[HOST] == LINK_WAITING)
    world.frozen[GUEST] = false;
    pass(1);
    expect_a_match();

    sleep_until_dropped(GUEST);
    join(THIRD, invitation());
    AWAIT(world.states[THIRD] == LINK_CONNECTED && world.states[HOST] == LINK_CONNECTED)
    world.frozen[GUEST] = false;
    expect_failure(GUEST, "room is full");

    sleep_until_dropped(THIRD);
    connection_close(world.ends[HOST]);
    world.ends[HOST] = NULL;
    world.frozen[THIRD] = false;
    pass(SEAT_TIMEOUT + 10);
    expect_failure(THIRD, "has quit");
}

static void confirm_seat(End from, End to) {
    link_of(from).send(world.ends[from], 0, (const uint8_t *)TAG_SEAT, TAG_SIZE);
    expect_to_carry(from, to);
}

/* The third comes as soon as the message for a full room says that it may. */
static void a_third_takes_the_sleeping_guests_seat(void) {
    char words[32];
    connect_error_describe(CONNECT_FULL, NULL, &world.error);
    (void)snprintf(words, sizeof words, " %d seconds", SILENCE_LIMIT);
    assert_contains(world.error.text, words);
    world.frozen[GUEST] = true;
    pass(SILENCE_LIMIT + 0.1);
    join(THIRD, invitation());
    AWAIT(world.states[THIRD] == LINK_CONNECTED && world.states[HOST] == LINK_CONNECTED)
}

static void a_guest_takes_its_seat_back_until_the_host_has_given_it_away(void **state) {
    for (int on_relay = 0; on_relay < 2; on_relay++) {
        if (on_relay)
            host_on_a_relay();
        else
            host("127.0.0.1");
        join(GUEST, invitation());
        await_together();
        confirm_seat(HOST, GUEST);
        a_third_takes_the_sleeping_guests_seat();
        confirm_seat(THIRD, HOST); /* only a host can */
        world.frozen[GUEST] = false;
        expect_failure(THIRD, "room is full");
        expect_a_match();

        a_third_takes_the_sleeping_guests_seat();
        confirm_seat(HOST, THIRD);
        world.frozen[GUEST] = false;
        expect_failure(GUEST, "room is full");
        clear(state);
    }
}

static uint64_t key_with_seat_file(End end, Invitation where) {
    join(end, where);
    connection_keep_seat(world.ends[end], SETTINGS);
    return link_of(end).key;
}

static bool copy_as_a_crash_leaves_it(const char *from, const char *to) {
    char bytes[512];
    FILE *file = os_open(from, "rb");
    assert_non_null(file);
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    (void)fclose(file);
    return os_replace_file(to, bytes, size);
}

static void a_guest_finds_its_token_again_unless_it_has_left(void **state) {
    (void)state;
    host_on_a_relay();
    const uint64_t key = key_with_seat_file(GUEST, invitation());
    await_together();
    assert_int_not_equal(key_with_seat_file(THIRD, invitation()), key); /* a second game */
    expect_failure(THIRD, "To watch, ask");

    Invitation lost;
    assert_false(connection_take_lost_room(SETTINGS, &lost)); /* its game is running */
    assert_true(copy_as_a_crash_leaves_it(SETTINGS ".seat", SETTINGS "2.seat"));
    assert_true(connection_take_lost_room(SETTINGS "2", &lost));
    assert_string_equal(lost.code, invitation().code);
    assert_int_equal(lost.port, invitation().port);
    assert_false(connection_take_lost_room(SETTINGS "2", &lost));

    server_close(world.relay, world.now, 0);
    world.relay = NULL;
    AWAIT(world.states[GUEST] == LINK_CONNECTING && world.states[HOST] == LINK_CONNECTING)
    assert_int_equal(key_with_seat_file(GUEST, invitation()), key);
    world.relay = server_open("127.0.0.1", invitation().port, true, &world.error);
    world.frozen[GUEST] = true;
    AWAIT(world.states[HOST] == LINK_WAITING)
    world.frozen[GUEST] = false;
    await_together();
    connection_close(world.ends[GUEST]);
    world.ends[GUEST] = NULL;
    assert_int_equal(os_file_kind(SETTINGS ".seat"), FILE_IS_MISSING);
}

static void a_match_outlives_the_restart_of_its_relay(void **state) {
    (void)state;
    host_on_a_relay();
    join(GUEST, invitation());
    AWAIT(world.relay->table.seated.count == LANES_PER_ROOM)
    server_close(world.relay, world.now, 0);
    world.relay = NULL;
    AWAIT(world.states[HOST] == LINK_CONNECTING && world.states[GUEST] == LINK_CONNECTING)
    world.relay = server_open("127.0.0.1", invitation().port, true, &world.error);
    assert_non_null(world.relay);
    world.frozen[HOST] = true; /* so the guest comes back first, to find no room */
    pass(2);
    world.frozen[HOST] = false;
    AWAIT(world.relay->table.seated.count == LANES_PER_ROOM)
    expect_a_match();
}

static void a_room_is_given_up_when_its_host_stays_away_and_nobody_waits(void **state) {
    (void)state;
    host_on_a_relay();
    sleep_until_dropped(HOST);
    step(ROOM_TIMEOUT - 10);
    join(GUEST, invitation());
    AWAIT(world.states[GUEST] == LINK_WAITING)
    pass(20);
    assert_int_equal(world.states[GUEST], LINK_WAITING);
    sleep_until_dropped(GUEST);
    join(THIRD, invitation());
    expect_failure(THIRD, "Wrong code");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_guest_joins_and_others_are_told_why_not, clear),
        cmocka_unit_test_teardown(what_cannot_begin_says_why, clear),
        cmocka_unit_test_teardown(a_host_that_does_not_answer_is_given_ten_seconds, clear),
        cmocka_unit_test_teardown(last_words_arrive_and_then_the_guest_keeps_trying, clear),
        cmocka_unit_test_teardown(
            a_sleeping_guest_finds_its_seat_unless_it_is_taken_or_the_room_is_closed, clear),
        cmocka_unit_test_teardown(a_guest_takes_its_seat_back_until_the_host_has_given_it_away,
                                  clear),
        cmocka_unit_test_teardown(a_guest_finds_its_token_again_unless_it_has_left, clear),
        cmocka_unit_test_teardown(a_match_outlives_the_restart_of_its_relay, clear),
        cmocka_unit_test_teardown(a_room_is_given_up_when_its_host_stays_away_and_nobody_waits,
                                  clear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The file that keeps a guest's token: its sample, its rights, and damage to it. */
#include "net/wire/seat_file.h"
#include "support/test.h"

#include <string.h>
#include <sys/stat.h>

#define SETTINGS "seat-settings.txt"
#define SEAT SETTINGS ".seat"
#define KEPT_TOKEN "TQ2VPKFMR52YESU5"
#define FRESH_TOKEN "AAAAAAAAAAAAAAAA"

static const Invitation ROOM = {.host = "192.0.2.7", .port = 1972, .code = "K7MPQ4XW"};

static char sample[128];
static size_t sample_size;

static int read_sample(void **state) {
    (void)state;
    FILE *file = os_open(SAMPLES "/settings.txt.seat", "rb");
    if (!file)
        return -1;
    sample_size = fread(sample, 1, sizeof sample - 1, file);
    return fclose(file);
}

/* Joins ROOM and leaves it. Whatever the file held, it must be private while it is in use. */
static void expect_to_join_with(const char *token) {
    SeatFile seat = {0};
    SeatRequest request = {.code = "K7MPQ4XW", .role = ROLE_GUEST, .token = FRESH_TOKEN};
    struct stat file;
    seat_file_open(&seat, SETTINGS, &ROOM, &request);
    assert_string_equal(request.token, token);
    assert_int_equal(stat(SEAT, &file), 0);
    assert_true(file.st_size > 0 && (file.st_mode & (S_IRWXG | S_IRWXO)) == 0);
    seat_file_close(&seat, false);
    assert_int_equal(os_file_kind(SEAT), FILE_IS_MISSING);
}

static void the_sample_gives_its_room_and_its_token_and_only_to_its_owner(void **state) {
    Invitation room;
    (void)state;
    (void)umask(0);
    assert_true(os_replace_file(SEAT, sample, sample_size));
    assert_true(seat_file_take_room(SETTINGS, &room));
    assert_string_equal(invitation_link(&room, REACH_PUBLIC).link,
                        invitation_link(&ROOM, REACH_PUBLIC).link);
    expect_to_join_with(KEPT_TOKEN);
    expect_to_join_with(FRESH_TOKEN);
}

static void a_damaged_file_or_a_later_version_offers_no_room(void **state) {
    const size_t first_line = strcspn(sample, "\n");
    const size_t spoilt[] = {strlen("pong seat "), sample_size - 2}; /* the version, the link */
    Invitation room;
    (void)state;
    for (size_t size = 0; size < sample_size - 1; size += 3) {
        assert_true(os_replace_file(SEAT, sample, size));
        assert_false(seat_file_take_room(SETTINGS, &room));
        expect_to_join_with(size < first_line ? FRESH_TOKEN : KEPT_TOKEN);
    }
    for (size_t i = 0; i < COUNT_OF(spoilt); i++) {
        char bytes[sizeof sample];
        memcpy(bytes, sample, sizeof bytes);
        bytes[spoilt[i]] = '2';
        assert_true(os_replace_file(SEAT, bytes, sample_size));
        assert_false(seat_file_take_room(SETTINGS, &room));
        expect_to_join_with(spoilt[i] < first_line ? FRESH_TOKEN : KEPT_TOKEN);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_gives_its_room_and_its_token_and_only_to_its_owner),
        cmocka_unit_test(a_damaged_file_or_a_later_version_offers_no_room),
    };
    return cmocka_run_group_tests(tests, read_sample, NULL);
}

/* The parsers of outside input (links, HTTP heads and WebSocket frames), and the guess limiter. */
#include "net/link.h"
#include "net/wire/invitation.h"
#include "net/wire/rooms.h"
#include "net/wire/server.h"
#include "net/wire/websocket.h"
#include "os/sockets.h"
#include "support/test.h"

#include <string.h>

static Error error;

static void a_link_is_read_as_people_write_it(void **state) {
    static const char *const HOME = "http://192.168.1.5:1972/K7QM2XPD";
    const char *const cases[][2] = {
        {HOME, HOME},
        {"  HTTP://192.168.1.5:1972/k7qm2xpd\r\n", HOME},
        {"192.168.1.5:1972/K7QM2XPD", HOME},
        {"192. 168. 1. 5 : 1972 / k7qm 2xpd", HOME},
        {"192.168.1.5:1972 K7QM-2XPD", HOME},
        {"<http://192.168.1.5:1972/K7QM2XPD>.", HOME},
        {"Play me at http://192.168.1.5:1972/K7QM2XPD now!", HOME},
        {"Come on. Join me: 192.168.1.5:1972/K7QM2XPD, quick", HOME},
        {"[pong](http://192.168.1.5:1972/K7QM2XPD)", HOME},
        {"http://192.168.1.5:1972/K7QM2XPD/?fbclid=abc#top", HOME},
        {"\xe2\x80\x9c"
         "192.168.1.5:1972/K7QM\xc2\xa0"
         "2XPD\xe2\x80\x8b\xe2\x80\x9d",
         HOME},
        {"Relay.Example.org/K7QM2XPD", "http://relay.example.org/K7QM2XPD"},
        {"http://relay.example.org:80/K7QM2XPD", "http://relay.example.org/K7QM2XPD"},
        {"https://relay.example.org/K7QM2XPD", "https://relay.example.org/K7QM2XPD"},
        {"[FD00::5]:1972/K7QM2XPD", "http://[fd00::5]:1972/K7QM2XPD"},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Invitation invitation;
        if (!invitation_parse(&invitation, cases[i][0], &error))
            fail_msg("%s", error.text);
        const InviteLink invite_link = invitation_link(&invitation, REACH_RELAY);
        assert_string_equal(invite_link.link, cases[i][1]);
    }
}

static void a_broken_link_is_refused_with_its_fault(void **state) {
    static const char *const CASES[][2] = {
        {"", "not a link"},
        {"K7QM2XPD", "not a whole link"},
        {"http://192.168.1.5:1972/", "not a whole link"},
        {"http://192.168.1.5:1972/K7QM2XP", "wrong length"},
        {"http://192.168.1.5:65536/K7QM2XPD", "port"},
        {"http://192.168.1.5:99999999999999999999/K7QM2XPD", "port"},
        {"http://friend.example@stranger.example/K7QM2XPD", "not a link"},
        {"http://[fd00::5/K7QM2XPD", "not a link"},
    };
    Invitation invitation;
    (void)state;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(invitation_parse(&invitation, CASES[i][0], &error));
        assert_contains(error.text, CASES[i][1]);
    }
}

static void a_relay_is_at_our_port_unless_it_is_a_web_address(void **state) {
    static const char *const CASES[][2] = {
        {"relay.example.org", "http://relay.example.org:1972/"},
        {"http://relay.example.org/", "http://relay.example.org/"},
        {" 10.0.0.1:81 ", "http://10.0.0.1:81/"},
        {"[::1]", "http://[::1]:1972/"},
    };
    Invitation relay;
    (void)state;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_true(invitation_parse_relay(&relay, CASES[i][0], &error));
        const InviteLink invite_link = invitation_link(&relay, REACH_RELAY);
        assert_string_equal(invite_link.link, CASES[i][1]);
    }
    assert_false(invitation_parse_relay(&relay, "fd00::5", &error));
    assert_false(invitation_parse_relay(&relay, "::1", &error));
    assert_false(invitation_parse_relay(&relay, "host:0", &error));
}

static void codes_use_their_whole_alphabet_and_no_lookalikes(void **state) {
    int seen[128] = {0};
    int kinds = 0;
    (void)state;
    for (int i = 0; i < 200; i++) {
        char code[SECRET_SIZE];
        assert_true(secret_generate(code, CODE_LENGTH));
        assert_int_equal(secret_length(code, CODE_LENGTH), 8);
        assert_null(strpbrk(code, "01ILO"));
        for (const char *at = code; *at; at++)
            kinds += seen[*at & 127]++ == 0;
    }
    assert_int_equal(kinds, 31);
}

static Address address(const char *text) {
    Address parsed;
    assert_true(os_address_parse(text, &parsed));
    parsed.port = 7;
    return parsed;
}

/* `own` lists addresses, with a * before those of the default route's interface. The result lists
   the links' addresses, with a + before the public ones. */
static const char *offered(const char *own) {
    static TextBuffer result;
    const Address any = address("::");
    AddressList list = {0};
    InviteLinks links;
    char word[ADDRESS_TEXT_SIZE];
    for (int used = 0; sscanf(own, "%45s%n", word, &used) == 1; own += used) {
        list.has_default_route[list.count] = word[0] == '*';
        list.at[list.count++] = address(word + (word[0] == '*'));
    }
    invite_links_make(&links, &any, &list, "CODECODE");
    result.text[0] = '\0';
    for (int i = 0; i < links.count; i++) {
        Invitation link;
        assert_true(invitation_parse(&link, links.at[i].link, &error));
        assert_int_equal(link.port, any.port);
        assert_int_equal(links.at[i].reach == REACH_COMPUTER, strcmp(link.host, "127.0.0.1") == 0);
        text_append(&result, "%s%s%s", i ? " " : "", links.at[i].reach == REACH_PUBLIC ? "+" : "",
                    link.host);
    }
    return result.text;
}

static void the_likeliest_address_is_offered_first(void **state) {
    static const char *const CASES[][2] = {
        {"127.0.0.1 fe80::1", "127.0.0.1"},
        {"2a00::1 169.254.0.9 172.17.0.1 100.64.0.2 192.168.1.5 172.32.0.1",
         "+172.32.0.1 192.168.1.5 100.64.0.2 +2a00::1 172.17.0.1 169.254.0.9"},
        {"192.168.122.1 192.168.56.1 172.32.0.1 *2a00::1 *10.0.0.1",
         "10.0.0.1 +172.32.0.1 +2a00::1 192.168.122.1 192.168.56.1"},
        {"*198.18.0.1 198.19.9.9 192.168.56.1 10.0.0.5",
         "10.0.0.5 192.168.56.1 198.18.0.1 198.19.9.9"},
        {"*192.0.0.2 100.64.0.2 *2a00::1", "+2a00::1 100.64.0.2 192.0.0.2"},
        {"192.0.2.7 198.51.100.7 240.0.0.7 2001:db8::1 fec0::1 *203.0.113.7",
         "203.0.113.7 192.0.2.7 198.51.100.7 240.0.0.7 2001:db8::1 fec0::1"}};
    AddressList own;
    (void)state;
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(offered(CASES[i][0]), CASES[i][1]);

    bool has_loopback = false;
    os_local_addresses(&own);
    for (size_t i = 0; i < own.count; i++)
        has_loopback = has_loopback || address_scope(&own.at[i]) == SCOPE_LOOPBACK;
    assert_true(has_loopback);
}

/* The digests are FIPS 180's examples, and the key is RFC 6455's. */
static void digests_match_the_standards(void **state) {
    static const char *const CASES[][2] = {
        {"", "2jmj7l5rSw0yVb/vlWAYkK/YBwk="},
        {"abc", "qZk+NkcGgWq6PiVxeFDCbJzQ2J0="},
        {"abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq",
         "hJg+RBw70m66rkqh+VEp5eVGcPE="}};
    uint8_t digest[SHA1_SIZE];
    char text[BASE64_SIZE(SHA1_SIZE)];
    (void)state;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        sha1((const uint8_t *)CASES[i][0], strlen(CASES[i][0]), digest);
        base64_encode(digest, sizeof digest, text);
        assert_string_equal(text, CASES[i][1]);
    }
    base64_encode((const uint8_t *)"foob", 4, text);
    assert_string_equal(text, "Zm9vYg==");
    http_accept_key("dGhlIHNhbXBsZSBub25jZQ==", text);
    assert_string_equal(text, "s3pPLMBiTxaQ9kYGzzhZRbK+xOo=");
}

static void cookies_are_dropped_however_the_request_is_split(void **state) {
    (void)state;
    static const char SENT[] = "GET / HTTP/1.1\r\nCookie: a=1; b=2\r\nX-Cookie: c\r\ncOOKIE:d\n"
                               "Host: h\r\n\r\nCookie: not in the head\r\n";
    for (size_t piece = 1; piece < sizeof SENT; piece++) {
        uint8_t held[sizeof SENT];
        size_t size = 0;
        for (size_t at = 0; at < sizeof SENT - 1; at++) {
            held[size++] = (uint8_t)SENT[at];
            if ((at + 1) % piece == 0 || at == sizeof SENT - 2)
                size = http_drop_cookies(held, size);
        }
        held[size] = '\0';
        assert_string_equal(held, "GET / HTTP/1.1\r\nX-Cookie: c\r\nHost: h\r\n\r\n"
                                  "Cookie: not in the head\r\n");
    }
}

static void a_head_is_whole_only_at_its_last_byte(void **state) {
    static const char TEXT[] =
        "GET /abcdefgh/guest/0123456789abcdef/3?x HTTP/1.1\r\nUPGRADE:WebSocket \r\n"
        "X-Forwarded-For: 1.1.1.1\nX-Forwarded-For: 2.2.2.2, 3.3.3.3\r\n\r\n";
    HttpHead head;
    SeatRequest request;
    (void)state;
    for (size_t size = 0; size < sizeof TEXT - 1; size++)
        assert_int_equal(http_read_head((const uint8_t *)TEXT, size, &head), HEAD_PARTIAL);
    assert_int_equal(http_read_head((const uint8_t *)TEXT, sizeof TEXT, &head), HEAD_COMPLETE);
    assert_int_equal(head.size, sizeof TEXT - 1);
    assert_true(head.upgrade);
    assert_string_equal(head.forwarded_for, "3.3.3.3");
    assert_true(seat_request_parse(&request, head.path));
    assert_string_equal(request.code, "ABCDEFGH");
    assert_true(request.role == ROLE_GUEST && request.lane == 3);
    assert_false(seat_request_parse(&request, "/abcdefgh/guest/0123456789abcdef/4"));
    assert_false(seat_request_parse(&request, "/abcdefgh/guest/0123456789abcde/0"));
    assert_false(seat_request_parse(&request, "/abcdefg/host/0123456789abcdef/0"));
}

/* RFC 6455's "Hel" and "lo", with a ping between them, and then its masked "Hello". */
static void frames_are_read_as_the_standard_shows(void **state) {
    uint8_t plain[] = {0x01, 3, 'H', 'e', 'l', 0x89, 0, 0x80, 2, 'l', 'o'};
    uint8_t masked[] = {0x81, 0x85, 0x37, 0xfa, 0x21, 0x3d, 0x7f, 0x9f, 0x4d, 0x51, 0x58};
    static WsFrameReader reader;
    static uint8_t out[FRAME_LIMIT];
    WsFrame frame;
    (void)state;
    assert_int_equal(ws_frame_read(&reader, plain, 4, &frame), 0);
    assert_true(ws_frame_read(&reader, plain, 11, &frame) == 5 && frame.kind == FRAME_CONTINUATION);
    assert_true(ws_frame_read(&reader, plain + 5, 6, &frame) == 2 && frame.kind == FRAME_PING);
    assert_true(ws_frame_read(&reader, plain + 7, 4, &frame) == 4 &&
                ws_frame_is_text(&frame, "Hello"));
    assert_int_equal(ws_frame_write(&frame, masked + 2, out), sizeof masked);
    assert_memory_equal(out, masked, sizeof masked);
    assert_true(ws_frame_read(&reader, masked, 11, &frame) && frame.kind == FRAME_FAULT);
    reader.masked = true;
    assert_true(ws_frame_read(&reader, masked, 11, &frame) == 11 &&
                ws_frame_is_text(&frame, "Hello"));
}

static void a_full_inbox_loses_only_the_newest(void **state) {
    static Inbox inbox;
    static uint8_t bytes[MESSAGE_LIMIT];
    int count = 0;
    (void)state;
    for (bytes[0] = 0; bytes[0] < 40; bytes[0]++)
        inbox_put(&inbox, bytes, sizeof bytes);
    while (inbox_take(&inbox, bytes) == sizeof bytes)
        assert_int_equal(bytes[0], count++);
    assert_int_equal(count, INBOX_BYTES / MESSAGE_LIMIT - 1);
}

/* The guesser asks a hundred times a second, and knows a right code too. */
static void guesses_keep_to_their_rate_whatever_is_mixed_in(void **state) {
    static GuessLimiter guesses;
    const Address guesser = address("203.0.113.1");
    const Address other = address("203.0.113.2");
    int looked_at = 0;
    (void)state;
    for (int i = 0; i < 6000; i++) {
        const double now = 100 + i / 100.0;
        double turn = 0;
        if (guess_limiter_schedule(&guesses, &guesser, now, &turn))
            guess_limiter_refund(&guesses, &guesser);
        looked_at += guess_limiter_schedule(&guesses, &guesser, now, &turn) && turn < 160;
        assert_true(guess_limiter_schedule(&guesses, &other, now, &turn) && turn <= now);
        guess_limiter_refund(&guesses, &other);
    }
    assert_between(looked_at, 240, 240 + FREE_GUESSES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_is_read_as_people_write_it),
        cmocka_unit_test(a_broken_link_is_refused_with_its_fault),
        cmocka_unit_test(a_relay_is_at_our_port_unless_it_is_a_web_address),
        cmocka_unit_test(codes_use_their_whole_alphabet_and_no_lookalikes),
        cmocka_unit_test(the_likeliest_address_is_offered_first),
        cmocka_unit_test(digests_match_the_standards),
        cmocka_unit_test(cookies_are_dropped_however_the_request_is_split),
        cmocka_unit_test(a_head_is_whole_only_at_its_last_byte),
        cmocka_unit_test(frames_are_read_as_the_standard_shows),
        cmocka_unit_test(a_full_inbox_loses_only_the_newest),
        cmocka_unit_test(guesses_keep_to_their_rate_whatever_is_mixed_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The options that keep TCP from holding a small message back. */
#include "os/sockets.h"
#include "support/test.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

static void expect_to_send_at_once(Socket socket) {
    int is_nagle_off = 0;
    socklen_t size = sizeof is_nagle_off;
    assert_int_equal(getsockopt((int)socket, IPPROTO_TCP, TCP_NODELAY, &is_nagle_off, &size), 0);
    assert_true(is_nagle_off);
#ifdef __linux__
    char algorithm[16] = "";
    size = sizeof algorithm - 1;
    assert_int_equal(getsockopt((int)socket, IPPROTO_TCP, TCP_CONGESTION, algorithm, &size), 0);
    assert_string_equal(algorithm, "reno");
#endif
}

static void neither_end_of_a_connection_uses_nagle_or_bbr(void **state) {
    (void)state;
    Address address;
    Socket listener = NO_SOCKET;
    Socket dialled = NO_SOCKET;
    Socket accepted = NO_SOCKET;
    assert_true(os_address_parse("127.0.0.1", &address));
    assert_int_equal(os_listen(&address, &listener), SOCKET_READY);
    assert_int_equal(os_connect(&address, &dialled), SOCKET_WAITING);
    os_poll(&(PollItem){.socket = listener, .reads = true}, 1, 30);
    assert_int_equal(os_accept(listener, &accepted, &address), SOCKET_READY);
    expect_to_send_at_once(dialled);
    expect_to_send_at_once(accepted);
    os_socket_close(accepted);
    os_socket_close(dialled);
    os_socket_close(listener);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neither_end_of_a_connection_uses_nagle_or_bbr),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* TCP, over IPv4 and IPv6. Only os_poll ever waits, and small writes are never held back. */
#ifndef PONG_OS_SOCKETS_H
#define PONG_OS_SOCKETS_H

#include "os/address.h"

#include <stddef.h>

typedef intptr_t Socket;

enum { NO_SOCKET = -1, POLL_LIMIT = 8192, ADDRESS_TEXT_SIZE = 46 };

typedef enum {
    SOCKET_READY,
    SOCKET_WAITING,
    SOCKET_ENDED, /* by the other end or the network, or for a reason not named below */
    SOCKET_REFUSED,
    SOCKET_IN_USE,
    SOCKET_FORBIDDEN,
    SOCKET_NO_SUCH_ADDRESS
} SocketState;

/* Reads an address in numbers, with port 0. */
bool os_address_parse(const char *text, Address *address);
void os_address_text(const Address *address, char text[ADDRESS_TEXT_SIZE]);

/* Port 0 takes a free one, which is written back. At :: it hears IPv4 too. */
SocketState os_listen(Address *address, Socket *listener);
SocketState os_accept(Socket listener, Socket *accepted, Address *from);

/* Begins to connect. If that gives SOCKET_WAITING there is a socket, to ask os_connected about. */
SocketState os_connect(const Address *address, Socket *made);
SocketState os_connected(Socket socket);

/* Each moves up to `*size` bytes, and sets that to how many it did. */
SocketState os_receive(Socket socket, uint8_t *bytes, size_t *size);
SocketState os_send(Socket socket, const uint8_t *bytes, size_t *size);

/* Tells the other end that no more will be sent. */
void os_socket_shutdown(Socket socket);
void os_socket_close(Socket socket);

typedef struct {
    Socket socket;
    bool reads, writes; /* what to wait for; with neither, it is passed over */
    bool ready;         /* for one of those, or it has ended */
} PollItem;

/* Waits until one of at most POLL_LIMIT is ready, a signal comes, or `seconds` have passed. */
void os_poll(PollItem *items, size_t count, double seconds);

#endif

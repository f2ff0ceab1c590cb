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

/* os_poll for thousands of sockets. On Linux its cost follows how many are ready, not how many
   there are. Elsewhere it is os_poll itself. */

typedef struct Poller Poller;

/* One socket's place in a Poller. It starts as zeros, and must not move while it is watched. */
typedef struct {
    PollItem item;
    size_t slot;
} PollEntry;

Poller *os_poller_open(void); /* or NULL */
void os_poller_close(Poller *poller);

/* Changes what is waited for. It must be nothing by the time that the socket is closed. */
void os_poller_set(Poller *poller, PollEntry *poll_entry, PollItem wanted);

/* Waits as os_poll does, lists those that are ready, and returns how many there are. */
size_t os_poller_wait(Poller *poller, double seconds, PollEntry *ready[POLL_LIMIT]);

/* What the system knows of the network: this computer's addresses, and those of a name. */

enum { ADDRESS_LIST_LIMIT = 32 };

typedef struct {
    Address at[ADDRESS_LIST_LIMIT];
    size_t count;
} AddressList;

/* Those of the interfaces that are up. Nothing is contacted to find them. */
void os_local_addresses(AddressList *list);

/* Asks to have `wanted` sockets open at once, and returns how many of those are allowed. */
size_t os_raise_socket_limit(size_t wanted);

/* The search for a name's addresses. It has a thread of its own, as the system's call blocks. */
typedef struct Lookup Lookup;

Lookup *os_lookup_begin(const char *name); /* or NULL */

/* False until it has finished. The list is then empty if the name was not found. */
bool os_lookup_result(Lookup *lookup, AddressList *list);

/* Does not wait for it. It may be NULL. */
void os_lookup_end(Lookup *lookup);

#endif

/* Non-blocking TCP over IPv4 and IPv6, polling, and name lookup. Only os_poll and os_poller_wait
   ever wait, and Nagle's algorithm is off. The caller closes each Socket and Poller that it gets,
   and ends each Lookup. */
#ifndef PONG_OS_SOCKETS_H
#define PONG_OS_SOCKETS_H

#include "os/address.h"

#include <stddef.h>

typedef intptr_t Socket;

enum { NO_SOCKET = -1, POLL_LIMIT = 8192, ADDRESS_TEXT_SIZE = 46 };

typedef enum {
    SOCKET_READY,
    SOCKET_WAITING,
    SOCKET_ENDED, /* closed or broken, or any failure not named below */
    SOCKET_REFUSED,
    SOCKET_IN_USE,
    SOCKET_FORBIDDEN,
    SOCKET_NO_SUCH_ADDRESS
} SocketState;

/* Parses a numeric address, and sets the port to 0. */
bool os_address_parse(const char *text, Address *address);
void os_address_text(const Address *address, char text[ADDRESS_TEXT_SIZE]);

/* Port 0 picks a free port, which is written back to `address`. Listening on :: accepts IPv4
   too. */
SocketState os_listen(Address *address, Socket *listener);
SocketState os_accept(Socket listener, Socket *accepted, Address *from);

/* Starts to connect. After SOCKET_WAITING, `made` is a socket: call os_connected on it until the
   result is something else. */
SocketState os_connect(const Address *address, Socket *made);
SocketState os_connected(Socket socket);

/* Each transfers up to `*size` bytes, and sets `*size` to how many it transferred. */
SocketState os_receive(Socket socket, uint8_t *bytes, size_t *size);
SocketState os_send(Socket socket, const uint8_t *bytes, size_t *size);

/* Tells the other end that no more will be sent. */
void os_socket_shutdown(Socket socket);
void os_socket_close(Socket socket);

typedef struct {
    Socket socket;
    bool reads, writes; /* what to wait for; with neither, the item is skipped */
    bool ready;         /* set by the wait: the socket is ready, or has ended */
} PollItem;

/* Waits until an item is ready, a signal comes, or `seconds` have passed. `count` is at most
   POLL_LIMIT. */
void os_poll(PollItem *items, size_t count, double seconds);

/* Polls thousands of sockets. On Linux it uses epoll, whose cost depends only on how many are
   ready. Elsewhere it calls os_poll. */
typedef struct Poller Poller;

/* One socket's entry in a Poller. It starts as zeros, and must not move while the socket is
   watched. */
typedef struct {
    PollItem item;
    size_t slot;
} PollEntry;

Poller *os_poller_open(void); /* or NULL */
void os_poller_close(Poller *poller);

/* Sets what to wait for on an entry. Set it to neither reads nor writes before closing the
   socket. */
void os_poller_set(Poller *poller, PollEntry *poll_entry, PollItem wanted);

/* Waits as os_poll does, puts the ready entries in `ready`, and returns their count. */
size_t os_poller_wait(Poller *poller, double seconds, PollEntry *ready[POLL_LIMIT]);

enum { ADDRESS_LIST_LIMIT = 32 };

typedef struct {
    Address at[ADDRESS_LIST_LIMIT];
    size_t count;
    bool has_default_route[ADDRESS_LIST_LIMIT]; /* its interface does; os_local_addresses sets it */
} AddressList;

/* Lists the addresses of this computer's interfaces that are up. Sends no packet. */
void os_local_addresses(AddressList *list);

/* Raises the process's limit on open files, and returns how many of `wanted` sockets it allows. */
size_t os_raise_socket_limit(size_t wanted);

/* A DNS lookup. It runs on a thread of its own, because getaddrinfo blocks. */
typedef struct Lookup Lookup;

Lookup *os_lookup_begin(const char *name); /* or NULL */

/* False until the lookup has finished. `list` is then empty if the name was not found. */
bool os_lookup_result(Lookup *lookup, AddressList *list);

/* Releases a lookup, finished or not, without waiting. `lookup` may be NULL. */
void os_lookup_end(Lookup *lookup);

#endif

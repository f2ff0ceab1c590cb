#include "os/socket_api.h"

#include "os/sockets.h"
#include "os/threads.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

/* The system would let each buffer grow to megabytes, for a client that does not read. */
enum { BUFFER_BYTES = 64 * 1024, BACKLOG = 1024 };

static SocketState state_of_error(int cause) {
    if (cause == SOCKET_ERRNO(EWOULDBLOCK) || cause == SOCKET_ERRNO(EINPROGRESS) ||
        cause == SOCKET_ERRNO(EINTR))
        return SOCKET_WAITING;
    switch (cause) {
    case SOCKET_ERRNO(ECONNREFUSED):
        return SOCKET_REFUSED;
    case SOCKET_ERRNO(EADDRINUSE):
        return SOCKET_IN_USE;
#ifndef _WIN32
    case EPERM:
#endif
    case SOCKET_ERRNO(EACCES):
        return SOCKET_FORBIDDEN;
    case SOCKET_ERRNO(EADDRNOTAVAIL):
    case SOCKET_ERRNO(EAFNOSUPPORT):
    case SOCKET_ERRNO(EINVAL):
        return SOCKET_NO_SUCH_ADDRESS;
    default:
        return SOCKET_ENDED;
    }
}

static socklen_t to_system(const Address *address, SystemAddress *out) {
    memset(out, 0, sizeof *out);
    if (address_is_ipv4(address)) {
        out->ipv4.sin_family = AF_INET;
        out->ipv4.sin_port = htons((uint16_t)address->port);
        memcpy(&out->ipv4.sin_addr, address->bytes + IPV4_OFFSET, sizeof out->ipv4.sin_addr);
        return sizeof out->ipv4;
    }
    out->ipv6.sin6_family = AF_INET6;
    out->ipv6.sin6_port = htons((uint16_t)address->port);
    memcpy(&out->ipv6.sin6_addr, address->bytes, ADDRESS_BYTES);
    return sizeof out->ipv6;
}

bool os_address_parse(const char *text, Address *address) {
    uint8_t ipv4[4];
    socket_api_init();
    *address = (Address){0};
    if (inet_pton(AF_INET, text, ipv4) != 1)
        return inet_pton(AF_INET6, text, address->bytes) == 1;
    *address = address_of_ipv4(ipv4);
    return true;
}

void os_address_text(const Address *address, char text[ADDRESS_TEXT_SIZE]) {
    const bool ipv4 = address_is_ipv4(address);
    socket_api_init();
    if (!inet_ntop(ipv4 ? AF_INET : AF_INET6, address->bytes + (ipv4 ? IPV4_OFFSET : 0), text,
                   ADDRESS_TEXT_SIZE))
        text[0] = '\0';
}

static void set_option(NativeSocket handle, int level, int name, int value) {
    (void)setsockopt(handle, level, name, (const char *)&value, sizeof value);
}

/* Closes a socket after a failed call, and returns the reason for the failure. */
static SocketState fail_and_close(Socket *socket) {
    const SocketState state = state_of_error(socket_last_error());
    os_socket_close(*socket);
    *socket = NO_SOCKET;
    return state;
}

static SocketState configure_socket(NativeSocket handle, Socket *socket) {
    *socket = (Socket)handle;
    if (*socket == NO_SOCKET || !socket_set_nonblocking(handle))
        return fail_and_close(socket);
    set_option(handle, IPPROTO_TCP, TCP_NODELAY, 1);
    set_option(handle, SOL_SOCKET, SO_SNDBUF, BUFFER_BYTES);
    set_option(handle, SOL_SOCKET, SO_RCVBUF, BUFFER_BYTES);
#ifdef TCP_CONGESTION
    /* The system may prefer BBR, which about every ten seconds allows only four packets in flight.
       With a long round trip, that stops a match. Linux lets any program choose Reno. */
    (void)setsockopt(handle, IPPROTO_TCP, TCP_CONGESTION, "reno", sizeof "reno");
#endif
    return SOCKET_READY;
}

static SocketState open_socket(const SystemAddress *address, Socket *made) {
    socket_api_init();
    return configure_socket(socket(address->any.sa_family, SOCK_STREAM, 0), made);
}

SocketState os_listen(Address *address, Socket *listener) {
    SystemAddress native;
    socklen_t size = to_system(address, &native);
    const SocketState state = open_socket(&native, listener);
    if (state != SOCKET_READY)
        return state;
    const NativeSocket handle = (NativeSocket)*listener;
    set_option(handle, SOL_SOCKET, PORT_BINDING_OPTION, 1);
    if (!address_is_ipv4(address))
        set_option(handle, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    if (bind(handle, &native.any, size) != 0 || listen(handle, BACKLOG) != 0 ||
        getsockname(handle, &native.any, &size) != 0)
        return fail_and_close(listener);
    (void)address_from_system(&native.any, address);
    return SOCKET_READY;
}

SocketState os_accept(Socket listener, Socket *accepted, Address *from) {
    SystemAddress native = {0};
    socklen_t size = sizeof native;
    const SocketState state =
        configure_socket(accept((NativeSocket)listener, &native.any, &size), accepted);
    if (!address_from_system(&native.any, from))
        *from = (Address){0};
    return state;
}

SocketState os_connect(const Address *address, Socket *made) {
    SystemAddress native;
    const socklen_t size = to_system(address, &native);
    const SocketState state = open_socket(&native, made);
    if (state != SOCKET_READY)
        return state;
    if (connect((NativeSocket)*made, &native.any, size) == 0 ||
        state_of_error(socket_last_error()) == SOCKET_WAITING)
        return SOCKET_WAITING;
    return fail_and_close(made);
}

SocketState os_connected(Socket socket) {
    PollItem item = {.socket = socket, .writes = true};
    int cause = 0;
    socklen_t size = sizeof cause;
    os_poll(&item, 1, 0);
    if (getsockopt((NativeSocket)socket, SOL_SOCKET, SO_ERROR, (char *)&cause, &size) != 0)
        return SOCKET_ENDED;
    if (cause != 0)
        return state_of_error(cause);
    return item.ready ? SOCKET_READY : SOCKET_WAITING;
}

static SocketState transfer_result(long long moved, size_t *size) {
    *size = moved > 0 ? (size_t)moved : 0;
    if (moved > 0)
        return SOCKET_READY;
    return moved < 0 && state_of_error(socket_last_error()) == SOCKET_WAITING ? SOCKET_WAITING
                                                                              : SOCKET_ENDED;
}

SocketState os_receive(Socket socket, uint8_t *bytes, size_t *size) {
    return transfer_result(recv((NativeSocket)socket, (char *)bytes, (NativeSize)*size, 0), size);
}

SocketState os_send(Socket socket, const uint8_t *bytes, size_t *size) {
    return transfer_result(
        send((NativeSocket)socket, (const char *)bytes, (NativeSize)*size, MSG_NOSIGNAL), size);
}

void os_socket_shutdown(Socket socket) {
    (void)shutdown((NativeSocket)socket, SHUT_WR);
}

void os_socket_close(Socket socket) {
    if (socket != NO_SOCKET)
        (void)close_handle((NativeSocket)socket);
}

void os_poll(PollItem *items, size_t count, double seconds) {
    static struct pollfd list[POLL_LIMIT];
    const int milliseconds = (int)ceil(1000 * fmin(fmax(seconds, 0), 60));
    size_t listed = 0;
    assert(count <= POLL_LIMIT);
    for (const PollItem *item = items; item != items + count; item++) {
        const short events = (short)((item->reads ? POLLIN : 0) | (item->writes ? POLLOUT : 0));
        if (events)
            list[listed++] = (struct pollfd){.fd = (NativeSocket)item->socket, .events = events};
    }
    if (listed == 0) /* WSAPoll fails on an empty list */
        socket_api_sleep(milliseconds);
    else
        (void)poll_handles(list, listed, milliseconds);
    for (size_t i = 0, at = 0; i < count; i++)
        items[i].ready = (items[i].reads || items[i].writes) && list[at++].revents != 0;
}

static bool is_wanted(PollItem item) {
    return item.reads || item.writes;
}

#ifdef __linux__

#include <sys/epoll.h>

struct Poller {
    int handle;
    struct epoll_event events[POLL_LIMIT];
};

Poller *os_poller_open(void) {
    Poller *poller = malloc(sizeof *poller);
    if (poller)
        poller->handle = epoll_create1(EPOLL_CLOEXEC);
    if (poller && poller->handle >= 0)
        return poller;
    free(poller);
    return NULL;
}

void os_poller_close(Poller *poller) {
    if (poller)
        (void)close(poller->handle);
    free(poller);
}

void os_poller_set(Poller *poller, PollEntry *poll_entry, PollItem wanted) {
    const PollItem old = poll_entry->item;
    if (old.reads == wanted.reads && old.writes == wanted.writes)
        return;
    struct epoll_event event = {.events =
                                    (wanted.reads ? EPOLLIN : 0U) | (wanted.writes ? EPOLLOUT : 0U),
                                .data.ptr = poll_entry};
    const int change = !is_wanted(old)     ? EPOLL_CTL_ADD
                       : is_wanted(wanted) ? EPOLL_CTL_MOD
                                           : EPOLL_CTL_DEL;
    if (epoll_ctl(poller->handle, change, (int)(is_wanted(old) ? old : wanted).socket, &event) == 0)
        poll_entry->item = wanted;
}

size_t os_poller_wait(Poller *poller, double seconds, PollEntry *ready[POLL_LIMIT]) {
    const int count =
        epoll_wait(poller->handle, poller->events, POLL_LIMIT, (int)ceil(1000 * fmax(seconds, 0)));
    for (int i = 0; i < count; i++)
        ready[i] = poller->events[i].data.ptr;
    return count > 0 ? (size_t)count : 0;
}

#else

struct Poller {
    size_t count;
    PollItem items[POLL_LIMIT];
    PollEntry *owners[POLL_LIMIT];
};

Poller *os_poller_open(void) {
    return calloc(1, sizeof(Poller));
}

void os_poller_close(Poller *poller) {
    free(poller);
}

static void put_in_slot(Poller *poller, PollEntry *poll_entry, size_t slot) {
    assert(slot < POLL_LIMIT);
    poll_entry->slot = slot;
    poller->owners[slot] = poll_entry;
    poller->items[slot] = poll_entry->item;
}

void os_poller_set(Poller *poller, PollEntry *poll_entry, PollItem wanted) {
    const bool was_wanted = is_wanted(poll_entry->item);
    poll_entry->item = wanted;
    if (is_wanted(wanted))
        put_in_slot(poller, poll_entry, was_wanted ? poll_entry->slot : poller->count++);
    else if (was_wanted)
        put_in_slot(poller, poller->owners[--poller->count], poll_entry->slot);
}

size_t os_poller_wait(Poller *poller, double seconds, PollEntry *ready[POLL_LIMIT]) {
    size_t count = 0;
    os_poll(poller->items, poller->count, seconds);
    for (size_t i = 0; i < poller->count; i++) {
        if (poller->items[i].ready)
            ready[count++] = poller->owners[i];
    }
    return count;
}

#endif

struct Lookup {
    long references; /* one each for the thread and the caller; the last frees the lookup */
    AddressList found;
    char name[];
};

static long add_references(Lookup *lookup, long change) {
#ifdef _WIN32
    return InterlockedExchangeAdd(&lookup->references, change) + change;
#else
    return __atomic_add_fetch(&lookup->references, change, __ATOMIC_SEQ_CST);
#endif
}

void os_lookup_end(Lookup *lookup) {
    if (lookup && add_references(lookup, -1) == 0)
        free(lookup);
}

static void resolve_name(void *argument) {
    Lookup *lookup = argument;
    const struct addrinfo kind = {.ai_family = AF_UNSPEC, .ai_socktype = SOCK_STREAM};
    struct addrinfo *answers = NULL;
    AddressList *found = &lookup->found;
    if (getaddrinfo(lookup->name, NULL, &kind, &answers) == 0) {
        for (struct addrinfo *at = answers; at && found->count < ADDRESS_LIST_LIMIT;
             at = at->ai_next)
            found->count += address_from_system(at->ai_addr, &found->at[found->count]);
        freeaddrinfo(answers);
    }
    os_lookup_end(lookup);
}

Lookup *os_lookup_begin(const char *name) {
    const size_t size = strlen(name) + 1;
    Lookup *lookup = calloc(1, sizeof *lookup + size);
    if (!lookup)
        return NULL;
    lookup->references = 2;
    memcpy(lookup->name, name, size);
    socket_api_init();
    Thread *thread = os_thread_start(resolve_name, lookup);
    if (!thread) {
        free(lookup);
        return NULL;
    }
    os_thread_detach(thread);
    return lookup;
}

bool os_lookup_result(Lookup *lookup, AddressList *list) {
    if (add_references(lookup, 0) > 1)
        return false;
    *list = lookup->found;
    return true;
}

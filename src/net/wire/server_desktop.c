#include "net/wire/server.h"

#include "net/wire/trouble.h"
#include "os/network.h"

#include <stdlib.h>
#include <string.h>

static const double SWEEP_PERIOD = 1, LISTENER_REST = 0.05;

/* A name would have to be looked up, which takes time and may contact somebody. */
static bool read_address(const char *text, Address *address) {
    char bare[ADDRESS_TEXT_SIZE] = "";
    const size_t length = strlen(text);
    if (length > 2 && length < sizeof bare && text[0] == '[' && text[length - 1] == ']')
        text = memcpy(bare, text + 1, length - 2);
    return os_address_parse(strcmp(text, "localhost") == 0 ? "127.0.0.1" : text, address);
}

static SocketState listen_at(Server *server, const char *text, int port) {
    if (!read_address(text, &server->address))
        return SOCKET_NO_SUCH_ADDRESS;
    server->address.port = port;
    return os_listen(&server->address, &server->listener);
}

static bool start_listening(Server *server, const char *listen, int port, Error *error) {
    SocketState state = listen_at(server, listen[0] ? listen : "::", port);
    if (state == SOCKET_NO_SUCH_ADDRESS && !listen[0]) /* this system has no IPv6 */
        state = listen_at(server, "0.0.0.0", port);
    if (state == SOCKET_READY)
        return true;
    Invitation where = {.port = port};
    (void)snprintf(where.host, sizeof where.host, "%s", excerpt(listen).text);
    const Trouble trouble = state == SOCKET_IN_USE            ? TROUBLE_PORT_IN_USE
                            : state == SOCKET_FORBIDDEN       ? TROUBLE_PORT_FORBIDDEN
                            : state == SOCKET_NO_SUCH_ADDRESS ? TROUBLE_NOT_OUR_ADDRESS
                                                              : TROUBLE_NO_RESOURCES;
    return trouble_tell(trouble, &where, error);
}

/* If the system allows fewer sockets than we would like, strangers and rooms both get fewer. */
static bool share_out_sockets(Server *server, size_t rooms) {
    const size_t wanted = rooms * LANES_PER_ROOM + STRANGER_LIMIT;
    server->capacity = os_allow_sockets(wanted);
    const size_t strangers =
        server->capacity / 2 < STRANGER_LIMIT ? server->capacity / 2 : STRANGER_LIMIT;
    server->service.rooms.count = (server->capacity - strangers) / LANES_PER_ROOM;
    return server->service.rooms.count > 0;
}

Server *server_open(const char *listen, int port, bool relay, Error *error) {
    Server *server = calloc(1, sizeof *server);
    if (!server || !share_out_sockets(server, relay ? ROOM_LIMIT : 1) ||
        !os_random(&server->service.tries.salt, sizeof server->service.tries.salt)) {
        trouble_tell(TROUBLE_NO_RESOURCES, NULL, error);
    } else if (start_listening(server, listen, port, error)) {
        site_open(&server->service.site, relay);
        return server;
    }
    free(server);
    return NULL;
}

static void forget_the_gone(Server *server) {
    size_t kept = 0;
    for (size_t i = 0; i < server->count; i++) {
        if (server->callers[i]->stage == CALLER_GONE)
            free(server->callers[i]);
        else
            server->callers[kept++] = server->callers[i];
    }
    server->count = kept;
}

typedef struct {
    size_t count;
    Caller *stalest;
} Crowd;

static void add_to_crowd(Crowd *crowd, Caller *caller) {
    crowd->count++;
    if (!crowd->stalest || caller->deadline < crowd->stalest->deadline)
        crowd->stalest = caller;
}

/* A newcomer always gets in, so that idle connections cannot keep a player out. If there are then
   too many strangers, from its address or in all, the one nearest to its deadline goes. */
static void thin_out(Server *server, const Caller *newcomer, double now) {
    Crowd all = {0};
    Crowd alike = {0};
    for (size_t i = 0; i < server->count; i++) {
        Caller *caller = server->callers[i];
        if (caller->stage == CALLER_SEATED || caller->stage == CALLER_GONE || caller == newcomer)
            continue;
        add_to_crowd(&all, caller);
        if (!newcomer->by_proxy && address_equal(&caller->from, &newcomer->from))
            add_to_crowd(&alike, caller);
    }
    if (alike.count >= STRANGERS_PER_ADDRESS)
        caller_drop(alike.stalest, &server->service, now);
    else if (all.count >= STRANGER_LIMIT || (all.count > 0 && server->count == server->capacity))
        caller_drop(all.stalest, &server->service, now);
}

static bool take_arrival(Server *server, double now) {
    Socket socket = NO_SOCKET;
    Address from;
    const SocketState state = os_accept(server->listener, &socket, &from);
    Caller *caller = state == SOCKET_READY ? malloc(sizeof *caller) : NULL;
    if (caller) {
        caller_begin(caller, &server->service, socket, &from, now);
        thin_out(server, caller, now);
        forget_the_gone(server);
    }
    if (caller && server->count < server->capacity) {
        server->callers[server->count++] = caller;
        return true;
    }
    free(caller);
    os_socket_close(socket);
    if (state != SOCKET_WAITING)
        server->listens_from = now + LISTENER_REST;
    return false;
}

void server_watch(Server *server, double now, double seconds) {
    const bool listens = server->listener != NO_SOCKET && now >= server->listens_from;
    double due = now + seconds;
    server->watches[0] = (Watch){.socket = server->listener, .reads = listens};
    for (size_t i = 0; i < server->count; i++)
        server->watches[1 + i] = caller_watch(server->callers[i], now, &due);
    os_watch(server->watches, 1 + server->count, due - now);
}

void server_work(Server *server, double now) {
    bool any_gone = false;
    for (size_t i = 0; i < server->count; i++) {
        Caller *caller = server->callers[i];
        const bool was_unknown = caller->by_proxy;
        caller_work(caller, &server->service, server->watches[1 + i].ready, now);
        const bool is_named = was_unknown && !caller->by_proxy && caller->stage != CALLER_SEATED;
        if (is_named)
            thin_out(server, caller, now);
        any_gone = any_gone || is_named || caller->stage == CALLER_GONE;
    }
    if (any_gone)
        forget_the_gone(server);
    for (int i = 0; i < ARRIVALS_PER_ROUND && server->watches[0].ready; i++) {
        if (!take_arrival(server, now))
            break;
    }
    if (now - server->swept >= SWEEP_PERIOD) {
        server->swept = now;
        rooms_sweep(&server->service.rooms, now);
    }
}

void server_close(Server *server, double now, double seconds) {
    const double end = os_steady_clock() + seconds;
    os_socket_close(server->listener);
    server->listener = NO_SOCKET;
    for (size_t i = 0; i < server->count; i++)
        caller_dismiss(server->callers[i], &server->service, now);
    while (server->count > 0 && os_steady_clock() < end) {
        server_watch(server, now, end - os_steady_clock());
        server_work(server, now);
    }
    for (size_t i = 0; i < server->count; i++)
        caller_drop(server->callers[i], &server->service, now);
    forget_the_gone(server);
    site_close(&server->service.site);
    free(server);
}

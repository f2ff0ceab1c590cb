#include "net/wire/server.h"

#include "net/wire/trouble.h"
#include "os/network.h"

#include <stdlib.h>
#include <string.h>

static const double LISTENER_REST = 0.05;

/* Seconds between reviews, which cost something for each caller. */
static const double LONGEST_GAP = 0.1, LEAST_GAP_PER_CALLER = 1e-5;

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
    const size_t allowed = os_allow_sockets(rooms * LANES_PER_ROOM + STRANGER_LIMIT);
    const size_t strangers = allowed / 2 < STRANGER_LIMIT ? allowed / 2 : STRANGER_LIMIT;
    server->roster.capacity = allowed;
    server->service.rooms.count = (allowed - strangers) / LANES_PER_ROOM;
    return server->service.rooms.count > 0;
}

Server *server_open(const char *listen, int port, bool relay, Error *error) {
    Server *server = calloc(1, sizeof *server);
    Watcher *watcher = os_watcher_open();
    if (!server || !watcher || !share_out_sockets(server, relay ? ROOM_LIMIT : 1) ||
        !os_random(&server->service.tries.salt, sizeof server->service.tries.salt)) {
        trouble_tell(TROUBLE_NO_RESOURCES, NULL, error);
    } else if (start_listening(server, listen, port, error)) {
        server->roster.watcher = watcher;
        site_open(&server->service.site, relay);
        return server;
    }
    os_watcher_close(watcher);
    free(server);
    return NULL;
}

static void thin_out(Server *server, const Visitor *newcomer, double now) {
    Visitor *stalest = roster_one_too_many(&server->roster, newcomer);
    if (stalest)
        caller_drop(&stalest->caller, &server->service, now);
}

static void attend(Server *server, Visitor *visitor, bool ready, double now) {
    Caller *caller = &visitor->caller;
    const bool was_unnamed = caller->by_proxy;
    caller_work(caller, &server->service, ready, now);
    roster_refile(&server->roster, visitor);
    if (was_unnamed && !caller->by_proxy && !visitor->seated)
        thin_out(server, visitor, now);
    os_watcher_set(server->roster.watcher, &visitor->watched,
                   caller_watch(caller, now, &server->due));
}

static bool take_arrival(Server *server, double now) {
    Socket socket = NO_SOCKET;
    Address from;
    const SocketState state = os_accept(server->listener, &socket, &from);
    Visitor *visitor = state == SOCKET_READY ? malloc(sizeof *visitor) : NULL;
    if (visitor) {
        caller_begin(&visitor->caller, &server->service, socket, &from, now);
        thin_out(server, visitor, now);
        roster_reap(&server->roster);
    }
    if (visitor && roster_add(&server->roster, visitor)) {
        attend(server, visitor, true, now);
        return true;
    }
    free(visitor);
    os_socket_close(socket);
    if (state != SOCKET_WAITING)
        server->listens_from = now + LISTENER_REST;
    return false;
}

/* Backwards, as one that changes its list is replaced by the last. */
static void review(Server *server, double now) {
    const Roster *roster = &server->roster;
    server->reviewed = now;
    server->due = now + LONGEST_GAP;
    rooms_sweep(&server->service.rooms, now);
    for (size_t i = roster->seated.count; i-- > 0;)
        attend(server, roster->seated.at[i], false, now);
    for (size_t i = roster->strangers.count; i-- > 0;)
        attend(server, roster->strangers.at[i], false, now);
}

static double next_review(const Server *server) {
    return fmax(server->due,
                server->reviewed + LEAST_GAP_PER_CALLER * (double)roster_count(&server->roster));
}

void server_watch(Server *server, double now, double seconds) {
    Watcher *watcher = server->roster.watcher;
    os_watcher_set(watcher, &server->door,
                   (Watch){.socket = server->listener, .reads = now >= server->listens_from});
    server->ready_count =
        os_watcher_wait(watcher, fmin(seconds, next_review(server) - now), server->ready);
}

void server_work(Server *server, double now) {
    bool arrivals = false;
    for (size_t i = 0; i < server->ready_count; i++) {
        if (server->ready[i] == &server->door)
            arrivals = true;
        else
            attend(server, (Visitor *)server->ready[i], true, now);
    }
    server->ready_count = 0;
    if (now >= next_review(server))
        review(server, now);
    for (int i = 0; i < ARRIVALS_PER_ROUND && arrivals; i++)
        arrivals = take_arrival(server, now);
    roster_reap(&server->roster);
}

void server_close(Server *server, double now, double seconds) {
    const double end = os_steady_clock() + seconds;
    Roster *roster = &server->roster;
    server->listens_from = HUGE_VAL;
    for (size_t i = 0; i < roster->strangers.count; i++)
        caller_drop(&roster->strangers.at[i]->caller, &server->service, now);
    for (size_t i = 0; i < roster->seated.count; i++)
        lane_close(&roster->seated.at[i]->caller.lane, CLOSE_NORMAL);
    review(server, now);
    roster_reap(roster);
    while (roster_count(roster) > 0 && os_steady_clock() < end) {
        server_watch(server, now, end - os_steady_clock());
        server_work(server, now);
    }
    review(server, now + 2 * PARTING_PATIENCE); /* by when the rest have run out of time */
    roster_reap(roster);
    os_watcher_close(roster->watcher);
    os_socket_close(server->listener);
    site_close(&server->service.site);
    free(server);
}

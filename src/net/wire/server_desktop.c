#include "net/wire/server.h"

#include "net/wire/connect_error.h"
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
    const ConnectError failure = state == SOCKET_IN_USE            ? CONNECT_PORT_IN_USE
                                 : state == SOCKET_FORBIDDEN       ? CONNECT_PORT_FORBIDDEN
                                 : state == SOCKET_NO_SUCH_ADDRESS ? CONNECT_NOT_OUR_ADDRESS
                                                                   : CONNECT_NO_RESOURCES;
    return connect_error_describe(failure, &where, error);
}

/* If the system allows fewer sockets than we would like, strangers and rooms both get fewer. */
static bool share_out_sockets(Server *server, size_t rooms) {
    const size_t allowed = os_raise_socket_limit(rooms * LANES_PER_ROOM + UNSEATED_LIMIT);
    const size_t unseated = allowed / 2 < UNSEATED_LIMIT ? allowed / 2 : UNSEATED_LIMIT;
    server->table.capacity = allowed;
    server->shared.rooms.count = (allowed - unseated) / LANES_PER_ROOM;
    return server->shared.rooms.count > 0;
}

Server *server_open(const char *listen, int port, bool relay, Error *error) {
    Server *server = calloc(1, sizeof *server);
    Poller *poller = os_poller_open();
    if (!server || !poller || !share_out_sockets(server, relay ? ROOM_LIMIT : 1) ||
        !os_random(&server->shared.guesses.salt, sizeof server->shared.guesses.salt)) {
        connect_error_describe(CONNECT_NO_RESOURCES, NULL, error);
    } else if (start_listening(server, listen, port, error)) {
        server->table.poller = poller;
        site_open(&server->shared.site, relay);
        return server;
    }
    os_poller_close(poller);
    free(server);
    return NULL;
}

static void evict_if_full(Server *server, const AcceptedEntry *newcomer, double now) {
    AcceptedEntry *stalest = accepted_table_victim(&server->table, newcomer);
    if (stalest)
        accepted_drop(&stalest->accepted, &server->shared, now);
}

static void update_entry(Server *server, AcceptedEntry *entry, bool ready, double now) {
    Accepted *accepted = &entry->accepted;
    const bool was_unnamed = accepted->by_proxy;
    accepted_update(accepted, &server->shared, ready, now);
    accepted_table_refile(&server->table, entry);
    if (was_unnamed && !accepted->by_proxy && !entry->seated)
        evict_if_full(server, entry, now);
    os_poller_set(server->table.poller, &entry->poll_entry,
                  accepted_poll_item(accepted, now, &server->due));
}

static bool accept_one(Server *server, double now) {
    Socket socket = NO_SOCKET;
    Address from;
    const SocketState state = os_accept(server->listener, &socket, &from);
    AcceptedEntry *entry = state == SOCKET_READY ? malloc(sizeof *entry) : NULL;
    if (entry) {
        accepted_begin(&entry->accepted, &server->shared, socket, &from, now);
        evict_if_full(server, entry, now);
        accepted_table_reap(&server->table);
    }
    if (entry && accepted_table_add(&server->table, entry)) {
        update_entry(server, entry, true, now);
        return true;
    }
    free(entry);
    os_socket_close(socket);
    if (state != SOCKET_WAITING)
        server->listens_from = now + LISTENER_REST;
    return false;
}

/* Backwards, as one that changes its list is replaced by the last. */
static void update_all(Server *server, double now) {
    const AcceptedTable *table = &server->table;
    server->updated_at = now;
    server->due = now + LONGEST_GAP;
    rooms_expire(&server->shared.rooms, now);
    for (size_t i = table->seated.count; i-- > 0;)
        update_entry(server, table->seated.at[i], false, now);
    for (size_t i = table->unseated.count; i-- > 0;)
        update_entry(server, table->unseated.at[i], false, now);
}

static double next_full_update(const Server *server) {
    return fmax(server->due, server->updated_at + LEAST_GAP_PER_CALLER *
                                                      (double)accepted_table_count(&server->table));
}

void server_wait(Server *server, double now, double seconds) {
    Poller *poller = server->table.poller;
    os_poller_set(poller, &server->listener_entry,
                  (PollItem){.socket = server->listener, .reads = now >= server->listens_from});
    server->ready_count =
        os_poller_wait(poller, fmin(seconds, next_full_update(server) - now), server->ready);
}

void server_update(Server *server, double now) {
    bool arrivals = false;
    for (size_t i = 0; i < server->ready_count; i++) {
        if (server->ready[i] == &server->listener_entry)
            arrivals = true;
        else
            update_entry(server, (AcceptedEntry *)server->ready[i], true, now);
    }
    server->ready_count = 0;
    if (now >= next_full_update(server))
        update_all(server, now);
    for (int i = 0; i < ACCEPTS_PER_ROUND && arrivals; i++)
        arrivals = accept_one(server, now);
    accepted_table_reap(&server->table);
}

void server_close(Server *server, double now, double seconds) {
    const double end = os_steady_clock() + seconds;
    AcceptedTable *table = &server->table;
    server->listens_from = HUGE_VAL;
    for (size_t i = 0; i < table->unseated.count; i++)
        accepted_drop(&table->unseated.at[i]->accepted, &server->shared, now);
    for (size_t i = 0; i < table->seated.count; i++)
        lane_close(&table->seated.at[i]->accepted.lane, CLOSE_NORMAL);
    update_all(server, now);
    accepted_table_reap(table);
    while (accepted_table_count(table) > 0 && os_steady_clock() < end) {
        server_wait(server, now, end - os_steady_clock());
        server_update(server, now);
    }
    update_all(server, now + 2 * CLOSE_TIMEOUT); /* by when the rest have run out of time */
    accepted_table_reap(table);
    os_poller_close(table->poller);
    os_socket_close(server->listener);
    site_close(&server->shared.site);
    free(server);
}

#include "net/wire/connect_error.h"
#include "net/wire/server.h"
#include "os/sockets.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    RANK_DEFAULT_ROUTE,
    RANK_PUBLIC,
    RANK_HOME,
    RANK_OTHER_NETWORK, /* an office or a VPN */
    RANK_IPV6,          /* long to type, and not everybody has it */
    RANK_VIRTUAL,
    RANK_LINK_LOCAL,
    RANK_STAND_IN,
    RANK_USELESS
} Rank;

/* A computer that has a private network's first address is that network's gateway, as it is for
   its own virtual machines and containers. */
static Rank rank_of(const Address *address, bool has_default_route) {
    const bool ipv4 = address_is_ipv4(address);
    const AddressScope scope = address_scope(address);
    if (scope == SCOPE_ANY || scope == SCOPE_LOOPBACK)
        return RANK_USELESS;
    if (scope == SCOPE_LINK_LOCAL) /* an IPv6 link would need the name of the friend's interface */
        return ipv4 ? RANK_LINK_LOCAL : RANK_USELESS;
    if (scope == SCOPE_STAND_IN)
        return RANK_STAND_IN;
    if (has_default_route)
        return RANK_DEFAULT_ROUTE;
    if (scope == SCOPE_RESERVED ||
        (scope == SCOPE_PRIVATE && address->bytes[ADDRESS_BYTES - 1] == 1))
        return RANK_VIRTUAL;
    if (!ipv4)
        return RANK_IPV6;
    if (scope == SCOPE_PUBLIC)
        return RANK_PUBLIC;
    return address->bytes[IPV4_OFFSET] == 192 ? RANK_HOME : RANK_OTHER_NETWORK;
}

/* IPv6's default route counts only where IPv4 has none. */
static void rank_addresses(const AddressList *own, Rank ranks[ADDRESS_LIST_LIMIT]) {
    bool has_ipv4_route = false;
    for (size_t i = 0; i < own->count; i++) {
        ranks[i] = rank_of(&own->at[i], own->has_default_route[i]);
        has_ipv4_route |= ranks[i] == RANK_DEFAULT_ROUTE && address_is_ipv4(&own->at[i]);
    }
    for (size_t i = 0; i < own->count && has_ipv4_route; i++) {
        if (ranks[i] == RANK_DEFAULT_ROUTE && !address_is_ipv4(&own->at[i]))
            ranks[i] = RANK_IPV6;
    }
}

static void add_link(InviteLinks *links, const Address *address, Invitation *invitation) {
    const AddressScope scope = address_scope(address);
    const LinkReach reach = scope == SCOPE_PUBLIC     ? REACH_PUBLIC
                            : scope == SCOPE_LOOPBACK ? REACH_COMPUTER
                                                      : REACH_NETWORK;
    os_address_text(address, invitation->host);
    if (links->count < INVITE_LINK_LIMIT)
        links->at[links->count++] = invitation_link(invitation, reach);
}

void invite_links_make(InviteLinks *links, const Address *listening, const AddressList *own,
                       const char *code) {
    Invitation invitation = {.port = listening->port};
    (void)snprintf(invitation.code, sizeof invitation.code, "%s", code);
    links->count = 0;
    if (address_scope(listening) != SCOPE_ANY) {
        add_link(links, listening, &invitation);
        return;
    }
    Rank ranks[ADDRESS_LIST_LIMIT];
    rank_addresses(own, ranks);
    for (int rank = 0; rank < RANK_USELESS; rank++) {
        for (size_t i = 0; i < own->count; i++) {
            if ((int)ranks[i] == rank &&
                (address_is_ipv4(&own->at[i]) || !address_is_ipv4(listening)))
                add_link(links, &own->at[i], &invitation);
        }
    }
    const Address loopback = address_of_ipv4((const uint8_t[]){127, 0, 0, 1});
    if (links->count == 0)
        add_link(links, &loopback, &invitation);
}

static size_t accepted_table_count(const AcceptedTable *table) {
    return table->seated.count + table->unseated.count;
}

static AcceptedList *list_of(AcceptedTable *table, const AcceptedEntry *entry) {
    return entry->seated ? &table->seated : &table->unseated;
}

static void list_insert(AcceptedTable *table, AcceptedEntry *entry) {
    entry->seated = entry->accepted.stage == ACCEPTED_SEATED;
    AcceptedList *list = list_of(table, entry);
    entry->slot = list->count++;
    list->at[entry->slot] = entry;
}

static void list_remove(AcceptedTable *table, const AcceptedEntry *entry) {
    AcceptedList *list = list_of(table, entry);
    AcceptedEntry *last = list->at[--list->count];
    last->slot = entry->slot;
    list->at[last->slot] = last;
}

/* Moves an entry to the list that matches its stage. */
static void accepted_table_relist(AcceptedTable *table, AcceptedEntry *entry) {
    if (entry->seated != (entry->accepted.stage == ACCEPTED_SEATED)) {
        list_remove(table, entry);
        list_insert(table, entry);
    }
}

/* Frees the connections that are ACCEPTED_CLOSED. */
static void accepted_table_reap(AcceptedTable *table) {
    for (size_t i = table->unseated.count; i-- > 0;) {
        AcceptedEntry *entry = table->unseated.at[i];
        if (entry->accepted.stage != ACCEPTED_CLOSED)
            continue;
        os_poller_set(table->poller, &entry->poll_entry, (PollItem){0});
        stream_close(&entry->accepted.lane.stream);
        list_remove(table, entry);
        free(entry);
    }
}

typedef struct {
    size_t count;
    AcceptedEntry *oldest; /* the nearest to its deadline */
} EvictionGroup;

static void add_to_group(EvictionGroup *group, AcceptedEntry *entry) {
    group->count++;
    if (!group->oldest || entry->accepted.deadline < group->oldest->accepted.deadline)
        group->oldest = entry;
}

/* A new connection is always accepted, so that idle ones cannot keep a player out. If there are now
   too many unseated connections, from its address or in all, this drops the oldest. */
static void evict_if_full(Server *server, const AcceptedEntry *newcomer, double now) {
    const AcceptedTable *table = &server->table;
    EvictionGroup all = {0};
    EvictionGroup same_address = {0};
    for (size_t i = 0; i < table->unseated.count; i++) {
        AcceptedEntry *other = table->unseated.at[i];
        if (other->accepted.stage == ACCEPTED_CLOSED || other == newcomer)
            continue;
        add_to_group(&all, other);
        if (!newcomer->accepted.by_proxy &&
            address_equal(&other->accepted.from, &newcomer->accepted.from))
            add_to_group(&same_address, other);
    }
    const bool full = all.count + table->seated.count >= table->capacity;
    if (same_address.count >= UNSEATED_PER_ADDRESS)
        accepted_drop(&same_address.oldest->accepted, &server->shared, now);
    else if (all.oldest && (full || all.count >= UNSEATED_LIMIT))
        accepted_drop(&all.oldest->accepted, &server->shared, now);
}

static const double ACCEPT_PAUSE = 0.05;

/* Bounds on the seconds between calls of update_all, whose cost grows with the connections. */
static const double LONGEST_SWEEP_GAP = 0.1, SWEEP_GAP_PER_CONNECTION = 1e-5;

/* Accepts only numeric addresses and "localhost": a name lookup is slow, and uses the network. */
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

static ConnectError failure_to_listen(SocketState state, int port) {
    if (state == SOCKET_IN_USE && port > 0)
        return CONNECT_PORT_IN_USE;
    if (state == SOCKET_FORBIDDEN)
        return port > 0 ? CONNECT_PORT_FORBIDDEN : CONNECT_LISTENING_FORBIDDEN;
    return state == SOCKET_NO_SUCH_ADDRESS ? CONNECT_NOT_OUR_ADDRESS : CONNECT_NO_RESOURCES;
}

static bool start_listening(Server *server, const char *listen, int port, Error *error) {
    SocketState state = listen_at(server, listen[0] ? listen : "::", port);
    if (state == SOCKET_NO_SUCH_ADDRESS && !listen[0]) /* this system has no IPv6 */
        state = listen_at(server, "0.0.0.0", port);
    if (state == SOCKET_READY)
        return true;
    if (state == SOCKET_NO_SUCH_ADDRESS && !listen[0]) /* nor IPv4 */
        return connect_error_describe(CONNECT_LISTENING_FORBIDDEN, NULL, error);
    Invitation where = {.port = port};
    (void)snprintf(where.host, sizeof where.host, "%s", excerpt(listen).text);
    return connect_error_describe(failure_to_listen(state, port), &where, error);
}

/* If the system allows fewer sockets than we want, lowers the numbers of rooms, of spectators and
   of unseated connections. */
static bool share_out_sockets(Server *server, size_t rooms, size_t spectators) {
    const size_t wanted = rooms * LANES_PER_ROOM + spectators;
    const size_t allowed = os_raise_socket_limit(wanted + UNSEATED_LIMIT);
    const size_t unseated = allowed / 2 < UNSEATED_LIMIT ? allowed / 2 : UNSEATED_LIMIT;
    server->table.capacity = allowed;
    const size_t seated = allowed - unseated;
    if (seated < LANES_PER_ROOM)
        return false;
    const size_t fitting = rooms * seated / wanted;
    server->shared.rooms.count = fitting > 0 ? fitting : 1;
    const size_t spare = seated - server->shared.rooms.count * LANES_PER_ROOM;
    server->shared.rooms.spectator_limit = spare < spectators ? spare : spectators;
    return true;
}

Server *server_open(const char *listen, int port, bool relay, Error *error) {
    Server *server = calloc(1, sizeof *server);
    Poller *poller = os_poller_open();
    if (!server || !poller ||
        !share_out_sockets(server, relay ? ROOM_LIMIT : 1,
                           relay ? RELAY_SPECTATOR_LIMIT : SPECTATOR_LIMIT) ||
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

void server_take_phones(Server *server, PhoneSlots *phones) {
    server->shared.phones = phones;
    server->shared.rooms.count = 0;
    site_close(&server->shared.site);
    server->shared.site.is_for_phones = true;
}

static void update_entry(Server *server, AcceptedEntry *entry, bool ready, double now) {
    Accepted *accepted = &entry->accepted;
    const bool was_by_proxy = accepted->by_proxy;
    accepted_update(accepted, &server->shared, ready, now);
    accepted_table_relist(&server->table, entry);
    if (was_by_proxy && !accepted->by_proxy && !entry->seated)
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
    if (entry && accepted_table_count(&server->table) < server->table.capacity) {
        entry->poll_entry = (PollEntry){0};
        list_insert(&server->table, entry);
        update_entry(server, entry, true, now);
        return true;
    }
    free(entry);
    os_socket_close(socket);
    if (state != SOCKET_WAITING)
        server->listens_from = now + ACCEPT_PAUSE;
    return false;
}

/* Iterates backwards, because an entry that changes lists is replaced by its old list's last. */
static void update_all(Server *server, double now) {
    const AcceptedTable *table = &server->table;
    server->updated_at = now;
    server->due = now + LONGEST_SWEEP_GAP;
    rooms_expire(&server->shared.rooms, now);
    for (size_t i = table->seated.count; i-- > 0;)
        update_entry(server, table->seated.at[i], false, now);
    for (size_t i = table->unseated.count; i-- > 0;)
        update_entry(server, table->unseated.at[i], false, now);
}

static double next_full_update(const Server *server) {
    return fmax(server->due, server->updated_at + SWEEP_GAP_PER_CONNECTION *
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
    /* A time past every deadline, which drops the rest. */
    update_all(server, now + 2 * CLOSE_TIMEOUT);
    accepted_table_reap(table);
    os_poller_close(table->poller);
    os_socket_close(server->listener);
    site_close(&server->shared.site);
    free(server);
}

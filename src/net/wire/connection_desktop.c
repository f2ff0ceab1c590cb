#include "net/wire/connection.h"

#include "net/wire/client.h"
#include "net/wire/server.h"

#include <stdlib.h>
#include <string.h>

static const double LAST_FLUSH = 0.25;

/* Exactly one of `server` and `client` is set. */
struct Connection {
    Server *server;
    Client *client;
    Inbox inbox; /* messages for the host, if it runs the server */
    double now;  /* as of the last poll */
    InviteLinks links;
    Router *router; /* NULL unless it has been asked */
    RouterState router_state;
    Address outer;          /* as the router last gave it */
    InviteLink public_link; /* leads there */
    Error error;
};

static Room *own_room(const Connection *connection) {
    return &connection->server->shared.rooms.at[0];
}

/* Finds the first link to an IPv4 address that is not loopback. */
static bool find_inner_link(const Connection *connection, Invitation *inner, Address *address) {
    Error ignored;
    for (int i = 0; i < connection->links.count; i++) {
        if (invitation_parse(inner, connection->links.at[i].link, &ignored) &&
            os_address_parse(inner->host, address) && address_is_ipv4(address) &&
            address_scope(address) != SCOPE_LOOPBACK) {
            address->port = inner->port;
            return true;
        }
    }
    return false;
}

void connection_ask_router(Connection *connection, bool wants_port) {
    Invitation invitation;
    Address inner;
    router_close(connection->router);
    connection->router = NULL;
    if (!connection->server || !router_is_supported())
        connection->router_state = ROUTER_UNSUPPORTED;
    else if (!find_inner_link(connection, &invitation, &inner))
        connection->router_state = ROUTER_NO_NETWORK;
    else if (!wants_port)
        connection->router_state = ROUTER_UNASKED;
    else {
        connection->router = router_open(&inner);
        connection->router_state = connection->router ? ROUTER_ASKING : ROUTER_NOT_FOUND;
    }
}

RouterState connection_router_state(const Connection *connection) {
    return connection->router_state;
}

static void poll_router(Connection *connection) {
    Invitation invitation;
    Address inner, outer;
    connection->router_state = router_state(connection->router, &outer);
    const bool has_moved =
        outer.port != connection->outer.port || !address_equal(&outer, &connection->outer);
    connection->outer = outer;
    if (has_moved && find_inner_link(connection, &invitation, &inner)) {
        os_address_text(&outer, invitation.host);
        invitation.port = outer.port;
        connection->public_link = invitation_link(&invitation, REACH_ROUTER);
    }
}

static LinkState poll_link(void *context, double now) {
    Connection *connection = context;
    Client *client = connection->client;
    connection->now = now;
    if (connection->router)
        poll_router(connection);
    if (!client) {
        server_wait(connection->server, now, 0);
        server_update(connection->server, now);
        return room_is_full(own_room(connection)) ? LINK_CONNECTED : LINK_WAITING;
    }
    const LinkState state = client_update(client, now);
    if (state == LINK_FAILED)
        connect_error_describe(client->failure, &client->where, &connection->error);
    return state;
}

static void send_message(void *context, int lane, const uint8_t *bytes, size_t size) {
    Connection *connection = context;
    if (connection->client)
        client_send(connection->client, lane, bytes, size);
    else
        room_forward(own_room(connection), ROLE_HOST, lane, bytes, size, connection->now);
}

static size_t receive_message(void *context, uint8_t bytes[MESSAGE_LIMIT]) {
    Connection *connection = context;
    return inbox_take(connection->client ? &connection->client->received.inbox : &connection->inbox,
                      bytes);
}

static const Error *link_error(const void *context) {
    return &((const Connection *)context)->error;
}

void connection_keep_seat(Connection *connection, const char *settings) {
    client_keep_seat(connection->client, settings);
}

bool connection_take_lost_room(const char *settings, Invitation *room) {
    return seat_file_take_room(settings, room);
}

Link connection_link(Connection *connection) {
    const SeatRequest *seat = connection->client ? &connection->client->lanes[0].request : NULL;
    return (Link){
        connection,   poll_link,
        send_message, receive_message,
        link_error,   .key = seat && seat->role == ROLE_GUEST ? link_key(seat->token) : 0};
}

/* Also generates a room code, unless `code` is NULL. */
static Connection *new_connection(char *code, Error *error) {
    const bool has_code = !code || secret_generate(code, CODE_LENGTH);
    Connection *connection = has_code ? calloc(1, sizeof *connection) : NULL;
    if (!connection)
        connect_error_describe(CONNECT_NO_RESOURCES, NULL, error);
    return connection;
}

Connection *connection_host(const char *listen, int port, Error *error) {
    char code[SECRET_SIZE];
    AddressList own;
    Connection *connection = new_connection(code, error);
    Server *server = connection ? server_open(listen, port, false, error) : NULL;
    if (!server) {
        free(connection);
        return NULL;
    }
    connection->server = server;
    rooms_host(&server->shared.rooms, code, &connection->inbox);
    os_local_addresses(&own);
    invite_links_make(&connection->links, &server->address, &own, code);
    connection_ask_router(connection, false);
    return connection;
}

static LinkReach reach_of_relay(const Invitation *relay) {
    Address address;
    const bool is_here = os_address_parse(relay->host, &address)
                             ? address_scope(&address) == SCOPE_LOOPBACK
                             : strcmp(relay->host, "localhost") == 0;
    return is_here ? REACH_COMPUTER : REACH_RELAY;
}

Connection *connection_dial(const Invitation *room, Role role, Error *error) {
    Invitation where = *room;
    Connection *connection = new_connection(role == ROLE_HOST ? where.code : NULL, error);
    Client *client = connection ? client_open(&where, role, error) : NULL;
    if (!client) {
        free(connection);
        return NULL;
    }
    connection->client = client;
    connection->links =
        (InviteLinks){.at = {invitation_link(&where, reach_of_relay(&where))}, .count = 1};
    return connection;
}

const InviteLink *connection_invite_link(const Connection *connection, int number) {
    if (connection->router_state == ROUTER_OPEN && number-- == 0)
        return &connection->public_link;
    return number < connection->links.count ? &connection->links.at[number] : NULL;
}

const char *connection_advice(const Connection *connection) {
    return connection->server ? site_advice(&connection->server->shared.site) : NULL;
}

void connection_wait(Connection *connection, double seconds) {
    if (connection->client)
        client_wait(connection->client, seconds);
    else
        server_wait(connection->server, connection->now, seconds);
}

void connection_close(Connection *connection) {
    if (connection)
        router_close(connection->router);
    if (connection && connection->client)
        client_close(connection->client, LAST_FLUSH);
    else if (connection)
        server_close(connection->server, connection->now, LAST_FLUSH);
    free(connection);
}

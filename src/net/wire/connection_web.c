/* A connection in a browser. The lanes themselves are in packaging/web/page/lanes.js, and there is
   one set of them, so there is one connection at a time. */
#include "net/wire/connection.h"

#include "net/message.h"
#include "net/wire/connect_error.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

/* Implemented by the page, and linked through imports.js. */
bool page_lanes_open(const char *address); /* a lane's URL, without its number */
void page_lanes_close(void);
LinkState page_lanes_poll(void);
int page_lanes_failure(void); /* a refusal's code, or one of the two below */
void page_lanes_send(int lane, const uint8_t *bytes, size_t size);
size_t page_lanes_receive(uint8_t *bytes);
void page_relay_address(char *out, int size); /* "" unless a relay served the page */
/* Restores any secret that the tab has stored under `name`, or else stores this one. */
void page_keep_token(const char *name, char *secret, int size);
size_t page_kept_game(uint8_t *out, size_t limit); /* what page_keep_game was given */

enum { FAILURE_NO_ANSWER = 1, FAILURE_LOST = 2 };

struct Connection {
    bool is_open, is_host, is_back;
    uint64_t key;
    Invitation room;
    InviteLink invite_link;
    Error error;
};

static Connection only;

Connection *connection_dial(const Invitation *room, Role role, Error *error) {
    const bool is_host = role == ROLE_HOST;
    char token[SECRET_SIZE];
    char place[HOST_PORT_SIZE];
    char address[LINK_SIZE + 2 * SECRET_SIZE];
    assert(!only.is_open);
    only.is_host = is_host;
    only.room = *room;
    if (!secret_generate(token, TOKEN_LENGTH) ||
        (is_host && !secret_generate(only.room.code, CODE_LENGTH))) {
        connect_error_describe(CONNECT_NO_RESOURCES, room, error);
        return NULL;
    }
    const Invitation fresh = only.room;
    if (is_host)
        page_keep_token("host", only.room.code, SECRET_SIZE);
    if (role != ROLE_SPECTATOR) /* two tabs that shared a token would push each other out */
        page_keep_token(only.room.code, token, SECRET_SIZE);
    only.is_back = strcmp(only.room.code, fresh.code) != 0;
    only.key = is_host ? 0 : link_key(token);
    only.invite_link = invitation_link(&only.room, REACH_RELAY);
    (void)snprintf(address, sizeof address, "%s://%s/%s/%s/%s", room->secure ? "wss" : "ws",
                   invitation_host_port(room, place), only.room.code, role_name(role), token);
    only.is_open = page_lanes_open(address);
    if (!only.is_open)
        error_set(error,
                  "The browser does not let this page reach %s. Open the link in a tab of its own.",
                  place);
    return only.is_open ? &only : NULL;
}

/* A page cannot listen, so it hosts on the relay that it came from. */
Connection *connection_host(const char *listen, int port, Error *error) {
    char address[LINK_SIZE];
    Invitation relay;
    (void)listen;
    (void)port;
    page_relay_address(address, LINK_SIZE);
    if (*address == '\0') {
        error_set(error,
                  "A browser needs a relay to invite: a server that runs \"pong --relay\" and "
                  "passes the match on. If you have one, choose Use a relay. If not, one of you "
                  "chooses Online in the desktop game, and the other opens its link.");
        return NULL;
    }
    return invitation_parse_relay(&relay, address, error)
               ? connection_dial(&relay, ROLE_HOST, error)
               : NULL;
}

static LinkState poll_lanes(void *context, double now) {
    Connection *connection = context;
    (void)now;
    const LinkState state = page_lanes_poll();
    if (state == LINK_FAILED) {
        const int failure = page_lanes_failure();
        connect_error_describe(failure == FAILURE_NO_ANSWER ? CONNECT_NO_ANSWER
                               : failure == FAILURE_LOST
                                   ? CONNECT_LOST
                                   : connect_error_of_close_code(failure, connection->is_host),
                               &connection->room, &connection->error);
    }
    return state;
}

static void send_on_lane(void *context, int lane, const uint8_t *bytes, size_t size) {
    (void)context;
    page_lanes_send(lane, bytes, size);
}

static size_t receive(void *context, uint8_t bytes[MESSAGE_LIMIT]) {
    (void)context;
    return page_lanes_receive(bytes);
}

static const Error *link_error(const void *context) {
    return &((const Connection *)context)->error;
}

bool connection_take_lost_room(const char *settings, Invitation *room) {
    (void)settings;
    (void)room;
    return false;
}

void connection_keep_seat(Connection *connection, const char *settings) {
    (void)connection;
    (void)settings;
}

Link connection_link(Connection *connection) {
    static uint8_t kept[TRANSFER_SIZE_LIMIT];
    return (Link){connection,
                  poll_lanes,
                  send_on_lane,
                  receive,
                  link_error,
                  connection->key,
                  connection->is_back,
                  kept,
                  page_kept_game(kept, sizeof kept)};
}

const InviteLink *connection_invite_link(const Connection *connection, int number) {
    return number == 0 ? &connection->invite_link : NULL;
}

void connection_ask_router(Connection *connection, bool wants_port) {
    (void)connection;
    (void)wants_port;
}

RouterState connection_router_state(const Connection *connection) {
    (void)connection;
    return ROUTER_UNSUPPORTED;
}

const char *connection_advice(const Connection *connection) {
    (void)connection;
    return NULL;
}

/* Messages come only once the program has returned to the browser. */
void connection_wait(Connection *connection, double seconds) {
    (void)connection;
    (void)seconds;
}

void connection_close(Connection *connection) {
    if (!connection)
        return;
    page_lanes_close();
    connection->is_open = false;
}

#include "rig_network.h"

#include "config/arena/file.h"
#include "net/wire/connection.h"
#include "net/wire/seat_file.h"
#include "support/game.h"
#include "support/test.h"

#include <string.h>

RigNetwork rig_network;
Duel rig_watched;

struct Connection {
    int side; /* the app's */
    Link link;
    InviteLink offers[2];
};

static Connection only;

void rig_network_reset(void) {
    duel_close(&rig_watched);
    peer_close(&rig_network.friend);
    memset(&rig_network, 0, sizeof rig_network);
    rig_network.weather.delay = 0.02;
}

void rig_friend_comes(const char *flags) {
    static Options options;
    static uint32_t name;
    RigNetwork *network = &rig_network;
    const int side = 1 - only.side;
    Error error;
    peer_close(&network->friend);
    peer_open(&network->friend, sim_link(&network->net, side), side, network->who, ++name);
    network->has_friend = true;
    network->net.state = LINK_CONNECTED;
    if (side == HOST && (!game_parse_flags(flags, &options, &error) ||
                         !arena_load(options.rules.arena, &network->arena, &error) ||
                         !peer_offer_terms(&network->friend, &options, &network->arena, &error)))
        fail_msg("%s", error.text);
}

static void run_friend(double now) {
    RigNetwork *network = &rig_network;
    Peer *friend = &network->friend;
    const double seconds = real_min(now - network->now, 0.5);
    network->now = now;
    if (!network->has_friend)
        return;
    peer_poll(friend, now);
    if (network->is_eager)
        peer_set_ready(friend, true);
    if (friend->state == PEER_STARTING) {
        MatchSetup setup = peer_setup(friend, NULL);
        network->arena = *setup.arena;
        setup.arena = &network->arena;
        session_init(&network->session, &setup);
        peer_catch_up(friend, &network->session.match);
        peer_begin(friend, &network->session, (Observer){0});
    }
    peer_play(friend, seconds, (Pace){0});
}

void rig_friend_runs(double seconds) {
    for (int step = 0; step < seconds * 60; step++)
        run_friend(rig_network.now + 1.0 / 60);
}

void rig_network_fails(ConnectError trouble) {
    connect_error_describe(trouble, &rig_network.dialled, &rig_network.net.trouble);
    rig_network.net.state = LINK_FAILED;
}

static LinkState poll_both(void *context, double now) {
    if (only.side == SIM_SPECTATOR) {
        duel_run(&rig_watched, now - rig_watched.now);
        return only.link.poll(context, now);
    }
    rig_network.net.weather = rig_network.weather;
    if (rig_network.is_eager && !rig_network.has_friend)
        rig_friend_comes("--points 1 -s 3000 --seed 1");
    run_friend(now);
    return only.link.poll(context, now);
}

static Connection *open_link(int side, LinkReach reach) {
    Invitation room;
    Error error;
    assert_false(rig_network.is_open);
    assert_true(invitation_parse(&room, RIG_LINK, &error));
    peer_close(&rig_network.friend);
    sim_init(&rig_network.net, rig_network.weather, 1);
    rig_network.net.state = LINK_WAITING;
    if (rig_network.is_relay_old)
        rig_network.net.audience = (Audience){0};
    rig_network.has_friend = false;
    rig_network.is_open = true;
    rig_network.calls++;
    rig_network.router =
        side == HOST && reach == REACH_NETWORK ? ROUTER_UNASKED : ROUTER_UNSUPPORTED;
    only.side = side;
    only.link = sim_link(&rig_network.net, side);
    only.offers[0] = invitation_link(&room, reach);
    (void)snprintf(room.host, sizeof room.host, "2001:db8:85a3:8d3:1319:8a2e:370:7348");
    only.offers[1] = invitation_link(&room, REACH_PUBLIC);
    return &only;
}

Connection *connection_host(const char *listen, int port, Error *error) {
    (void)listen;
    if (rig_network.cannot_listen) {
        connect_error_describe(CONNECT_LISTENING_FORBIDDEN, NULL, error);
        return NULL;
    }
    if (!rig_network.is_port_taken || port == 0)
        return open_link(HOST, REACH_NETWORK);
    connect_error_describe(CONNECT_PORT_IN_USE, &(Invitation){.host = "192.0.2.7", .port = port},
                           error);
    return NULL;
}

static Connection *open_link_to_watch(const Invitation *room) {
    static Game game;
    assert_true(game.session.setup.arena ||
                game_init(&game, "--p1 hard --p2 easy --points 2 -s 2500 --seed 1", NULL, NULL));
    open_link(SIM_SPECTATOR, REACH_RELAY);
    duel_open(&rig_watched, &game, rig_network.weather, 1);
    rig_watched.net.audience.count = 3;
    only.link = sim_link(&rig_watched.net, SIM_SPECTATOR);
    only.offers[0] = invitation_link(room, REACH_RELAY);
    return &only;
}

Connection *connection_dial(const Invitation *room, Role role, Error *error) {
    (void)error;
    rig_network.dialled = *room;
    if (role == ROLE_SPECTATOR)
        return open_link_to_watch(room);
    return role == ROLE_HOST ? open_link(HOST, REACH_RELAY) : open_link(GUEST, REACH_NETWORK);
}

void connection_keep_seat(Connection *connection, const char *settings) {
    (void)connection;
    (void)settings;
}

bool connection_take_lost_room(const char *settings, Invitation *room) {
    return seat_file_take_room(settings, room);
}

Link connection_link(Connection *connection) {
    Link link = connection->link;
    link.poll = poll_both;
    return link;
}

const InviteLink *connection_invite_link(const Connection *connection, int number) {
    static const InviteLink through_router = {RIG_PUBLIC_LINK, REACH_ROUTER};
    if (rig_network.router == ROUTER_OPEN && number-- == 0)
        return &through_router;
    const int count = connection->offers[0].reach == REACH_RELAY ? 1 : 2;
    return number < count ? &connection->offers[number] : NULL;
}

void connection_ask_router(Connection *connection, bool wants_port) {
    assert_non_null(connection);
    assert_true(rig_network.router >= ROUTER_UNASKED);
    rig_network.router = wants_port ? ROUTER_ASKING : ROUTER_UNASKED;
}

RouterState connection_router_state(const Connection *connection) {
    assert_non_null(connection);
    return rig_network.router;
}

const char *connection_advice(const Connection *connection) {
    (void)connection;
    return rig_network.advice;
}

void connection_wait(Connection *connection, double seconds) {
    (void)connection;
    (void)seconds;
}

void connection_close(Connection *connection) {
    rig_network.is_open &= !connection;
}

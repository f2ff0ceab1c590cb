/* The rig's network. It takes the place of net/wire/connection.h's sockets when a test is linked,
   so that no test of the app can listen or contact anything, a router included. At the far end of
   its simulated link is a friend: a real peer, who plays whenever the app polls. rig_open puts it
   all back. */
#ifndef PONG_TESTS_RIG_NETWORK_H
#define PONG_TESTS_RIG_NETWORK_H

#include "net/peer.h"
#include "net/wire/connect_error.h"
#include "net/wire/router.h"
#include "support/duel.h"

#define RIG_LINK "http://192.0.2.7:1972/K7MPQ4XW"
#define RIG_PUBLIC_LINK "http://203.0.113.200:51125/K7MPQ4XW"
#define RIG_WATCH_LINK "http://192.0.2.7:1972/" SIM_WATCH_CODE

typedef struct {
    /* For a test to set. */
    Weather weather;
    bool is_port_taken; /* listening fails on every port but 0 */
    bool cannot_listen; /* and on 0 too */
    bool is_relay_old;  /* it knows nothing of spectators */
    const char *advice; /* may be NULL */
    bool is_eager;      /* the friend comes unasked, and is always ready */
    PlayerKind who;     /* who plays for the friend */
    RouterState router; /* ROUTER_ASKING once the app has asked; a test then gives the answer */

    /* For a test to read. */
    bool is_open;
    int calls;          /* how many connections the app has opened */
    Invitation dialled; /* the address that the app last connected to */
    SimNet net;
    bool has_friend;
    Peer friend;
    Session session; /* the friend's confirmed match */
    Arena arena;
    double now;
} RigNetwork;

extern RigNetwork rig_network;

/* The two whom the app watches by RIG_WATCH_LINK. They are in their lobby once it has dialled, and
   play whenever it polls. */
extern Duel rig_watched;

void rig_network_reset(void);

/* The friend takes the free seat. As a host, they offer the match that these flags describe. */
void rig_friend_comes(const char *flags);

/* Runs the friend alone, for when the app no longer polls. */
void rig_friend_runs(double seconds);

/* The link fails for good. */
void rig_network_fails(ConnectError trouble);

#endif

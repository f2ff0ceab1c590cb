/* Turns the online flags (--host, --join, --via and the rest) into a Connection, for a window or a
   headless run. */
#ifndef PONG_RUN_ONLINE_SETUP_H
#define PONG_RUN_ONLINE_SETUP_H

#include "config/invocation.h"
#include "net/peer.h"
#include "net/wire/connection.h"

/* Checks that the online flags make sense together. With --headless it also parses the link; a
   window shows a bad link's error on a screen instead. */
bool online_flags_check(const Options *flags, Error *error);

/* Warns of options that were given here, but that only the other end can choose. */
void online_flags_warn(const Options *options);

/* Does a run with a window end after one match? It does if --seconds was given here, or if it was
   given at the host and no person plays here. */
bool online_flags_limit_run(const Options *options, const Peer *peer);

/* How long a player who has vanished is waited for. */
double online_wait_seconds(const Options *options);

typedef enum { ONLINE_HOST, ONLINE_HOST_VIA, ONLINE_JOIN } OnlineMode;

typedef struct {
    OnlineMode kind;
    char address[PATH_SIZE]; /* the relay's address or the link, as the user gave it */
    int port;                /* for ONLINE_HOST */
    bool opens_router;       /* for ONLINE_HOST */
    PlayerKind who;          /* plays at this end */
} OnlineTarget;

/* What the flags ask for. With no online flag, a person hosts. */
OnlineTarget online_target_of(const Options *options);

/* Does it join by a link that is only to watch? */
bool online_target_watches(const OnlineTarget *target);

/* Returns NULL, and sets `error`, on failure. */
Connection *online_target_connect(const OnlineTarget *target, const RunOptions *run, Error *error);

/* Call after each poll. At a host, it prints the links once the room is open and the router has
   answered, and no sooner, as a script may use them at once. It prints them again if the first is
   no longer `printed`, which starts empty. */
void online_print_invitation(char printed[LINK_SIZE], const Invocation *invocation,
                             const Connection *connection, const Peer *peer);

#endif

/* How to find the other player of an online game, with or without a window. */
#ifndef PONG_RUN_ONLINE_SETUP_H
#define PONG_RUN_ONLINE_SETUP_H

#include "config/invocation.h"
#include "config/options.h"
#include "net/peer.h"
#include "net/wire/connection.h"

/* Which of the flags for online play make sense together. */

/* With --headless it also reads the link. A window has a screen to say what is wrong with one. */
bool online_flags_check(const Options *flags, Error *error);

/* Warns of the options that were given, but are the other end's to choose. */
void online_flags_warn(const Options *options);

/* Does a run with a window end after one match? It does with --seconds; and for a bot, with the
   host's. */
bool online_flags_limit_run(const Options *options, const Peer *peer);

/* Is the one match of such a run, or of a headless one, played out? `confirmed` is that match. */
bool online_flags_run_is_over(const Invocation *invocation, const Peer *peer,
                              const Match *confirmed);

typedef enum { ONLINE_HOST, ONLINE_HOST_VIA, ONLINE_JOIN } OnlineMode;

typedef struct {
    OnlineMode kind;
    char address[PATH_SIZE]; /* the relay's or the link, as the user gave it */
    int port;                /* for ONLINE_HOST */
    PlayerKind who;          /* plays at this end */
} OnlineTarget;

/* What the flags ask for. Without any, it is a person who hosts. */
OnlineTarget online_target_of(const Options *options);

/* `listen` is where a host does. NULL, with the reason, if the call cannot even begin. */
Connection *online_target_connect(const OnlineTarget *target, const char *listen, Error *error);

#endif

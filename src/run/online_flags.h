/* Which of the flags for online play make sense together. */
#ifndef PONG_RUN_ONLINE_FLAGS_H
#define PONG_RUN_ONLINE_FLAGS_H

#include "config/invocation.h"
#include "net/peer.h"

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

#endif

/* os_poll for thousands of sockets. On Linux its cost follows how many are ready, not how many
   there are. Elsewhere it is os_poll itself. */
#ifndef PONG_OS_WATCHER_H
#define PONG_OS_WATCHER_H

#include "os/sockets.h"

typedef struct Poller Poller;

/* One socket's place in a Poller. It starts as zeros, and must not move while it is watched. */
typedef struct {
    PollItem item;
    size_t slot;
} PollEntry;

Poller *os_poller_open(void); /* or NULL */
void os_poller_close(Poller *poller);

/* Changes what is waited for. It must be nothing by the time that the socket is closed. */
void os_poller_set(Poller *poller, PollEntry *poll_entry, PollItem wanted);

/* Waits as os_poll does, lists those that are ready, and returns how many there are. */
size_t os_poller_wait(Poller *poller, double seconds, PollEntry *ready[POLL_LIMIT]);

#endif

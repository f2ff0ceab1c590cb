/* os_watch for thousands of sockets. On Linux its cost follows how many are ready, not how many
   there are. Elsewhere it is os_watch itself. */
#ifndef PONG_OS_WATCHER_H
#define PONG_OS_WATCHER_H

#include "os/sockets.h"

typedef struct Watcher Watcher;

/* One socket's place in a Watcher. It starts as zeros, and must not move while it is watched. */
typedef struct {
    Watch watch;
    size_t slot;
} Watched;

Watcher *os_watcher_open(void); /* or NULL */
void os_watcher_close(Watcher *watcher);

/* Changes what is waited for. It must be nothing by the time that the socket is closed. */
void os_watcher_set(Watcher *watcher, Watched *watched, Watch wanted);

/* Waits as os_watch does, lists those that are ready, and returns how many there are. */
size_t os_watcher_wait(Watcher *watcher, double seconds, Watched *ready[WATCH_LIMIT]);

#endif

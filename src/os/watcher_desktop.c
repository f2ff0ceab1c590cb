#include "os/watcher.h"

#include <assert.h>
#include <stdlib.h>

static bool is_wanted(Watch watch) {
    return watch.reads || watch.writes;
}

#ifdef __linux__

#include <math.h>
#include <sys/epoll.h>
#include <unistd.h>

struct Watcher {
    int handle;
    struct epoll_event events[WATCH_LIMIT];
};

Watcher *os_watcher_open(void) {
    Watcher *watcher = malloc(sizeof *watcher);
    if (watcher)
        watcher->handle = epoll_create1(EPOLL_CLOEXEC);
    if (watcher && watcher->handle >= 0)
        return watcher;
    free(watcher);
    return NULL;
}

void os_watcher_close(Watcher *watcher) {
    if (watcher)
        (void)close(watcher->handle);
    free(watcher);
}

void os_watcher_set(Watcher *watcher, Watched *watched, Watch wanted) {
    const Watch old = watched->watch;
    if (old.reads == wanted.reads && old.writes == wanted.writes)
        return;
    struct epoll_event event = {.events =
                                    (wanted.reads ? EPOLLIN : 0U) | (wanted.writes ? EPOLLOUT : 0U),
                                .data.ptr = watched};
    const int change = !is_wanted(old)     ? EPOLL_CTL_ADD
                       : is_wanted(wanted) ? EPOLL_CTL_MOD
                                           : EPOLL_CTL_DEL;
    if (epoll_ctl(watcher->handle, change, (int)(is_wanted(old) ? old : wanted).socket, &event) ==
        0)
        watched->watch = wanted;
}

size_t os_watcher_wait(Watcher *watcher, double seconds, Watched *ready[WATCH_LIMIT]) {
    const int count = epoll_wait(watcher->handle, watcher->events, WATCH_LIMIT,
                                 (int)ceil(1000 * fmax(seconds, 0)));
    for (int i = 0; i < count; i++)
        ready[i] = watcher->events[i].data.ptr;
    return count > 0 ? (size_t)count : 0;
}

#else

struct Watcher {
    size_t count;
    Watch watches[WATCH_LIMIT];
    Watched *owners[WATCH_LIMIT];
};

Watcher *os_watcher_open(void) {
    return calloc(1, sizeof(Watcher));
}

void os_watcher_close(Watcher *watcher) {
    free(watcher);
}

static void place(Watcher *watcher, Watched *watched, size_t slot) {
    assert(slot < WATCH_LIMIT);
    watched->slot = slot;
    watcher->owners[slot] = watched;
    watcher->watches[slot] = watched->watch;
}

void os_watcher_set(Watcher *watcher, Watched *watched, Watch wanted) {
    const bool was_wanted = is_wanted(watched->watch);
    watched->watch = wanted;
    if (is_wanted(wanted))
        place(watcher, watched, was_wanted ? watched->slot : watcher->count++);
    else if (was_wanted)
        place(watcher, watcher->owners[--watcher->count], watched->slot);
}

size_t os_watcher_wait(Watcher *watcher, double seconds, Watched *ready[WATCH_LIMIT]) {
    size_t count = 0;
    os_watch(watcher->watches, watcher->count, seconds);
    for (size_t i = 0; i < watcher->count; i++) {
        if (watcher->watches[i].ready)
            ready[count++] = watcher->owners[i];
    }
    return count;
}

#endif

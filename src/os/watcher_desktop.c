#include "os/watcher.h"

#include <assert.h>
#include <stdlib.h>

static bool is_wanted(PollItem item) {
    return item.reads || item.writes;
}

#ifdef __linux__

#include <math.h>
#include <sys/epoll.h>
#include <unistd.h>

struct Poller {
    int handle;
    struct epoll_event events[POLL_LIMIT];
};

Poller *os_poller_open(void) {
    Poller *poller = malloc(sizeof *poller);
    if (poller)
        poller->handle = epoll_create1(EPOLL_CLOEXEC);
    if (poller && poller->handle >= 0)
        return poller;
    free(poller);
    return NULL;
}

void os_poller_close(Poller *poller) {
    if (poller)
        (void)close(poller->handle);
    free(poller);
}

void os_poller_set(Poller *poller, PollEntry *poll_entry, PollItem wanted) {
    const PollItem old = poll_entry->item;
    if (old.reads == wanted.reads && old.writes == wanted.writes)
        return;
    struct epoll_event event = {.events =
                                    (wanted.reads ? EPOLLIN : 0U) | (wanted.writes ? EPOLLOUT : 0U),
                                .data.ptr = poll_entry};
    const int change = !is_wanted(old)     ? EPOLL_CTL_ADD
                       : is_wanted(wanted) ? EPOLL_CTL_MOD
                                           : EPOLL_CTL_DEL;
    if (epoll_ctl(poller->handle, change, (int)(is_wanted(old) ? old : wanted).socket, &event) == 0)
        poll_entry->item = wanted;
}

size_t os_poller_wait(Poller *poller, double seconds, PollEntry *ready[POLL_LIMIT]) {
    const int count =
        epoll_wait(poller->handle, poller->events, POLL_LIMIT, (int)ceil(1000 * fmax(seconds, 0)));
    for (int i = 0; i < count; i++)
        ready[i] = poller->events[i].data.ptr;
    return count > 0 ? (size_t)count : 0;
}

#else

struct Poller {
    size_t count;
    PollItem items[POLL_LIMIT];
    PollEntry *owners[POLL_LIMIT];
};

Poller *os_poller_open(void) {
    return calloc(1, sizeof(Poller));
}

void os_poller_close(Poller *poller) {
    free(poller);
}

static void put_in_slot(Poller *poller, PollEntry *poll_entry, size_t slot) {
    assert(slot < POLL_LIMIT);
    poll_entry->slot = slot;
    poller->owners[slot] = poll_entry;
    poller->items[slot] = poll_entry->item;
}

void os_poller_set(Poller *poller, PollEntry *poll_entry, PollItem wanted) {
    const bool was_wanted = is_wanted(poll_entry->item);
    poll_entry->item = wanted;
    if (is_wanted(wanted))
        put_in_slot(poller, poll_entry, was_wanted ? poll_entry->slot : poller->count++);
    else if (was_wanted)
        put_in_slot(poller, poller->owners[--poller->count], poll_entry->slot);
}

size_t os_poller_wait(Poller *poller, double seconds, PollEntry *ready[POLL_LIMIT]) {
    size_t count = 0;
    os_poll(poller->items, poller->count, seconds);
    for (size_t i = 0; i < poller->count; i++) {
        if (poller->items[i].ready)
            ready[count++] = poller->owners[i];
    }
    return count;
}

#endif

#include "net/wire/roster.h"

#include <stdlib.h>

size_t roster_count(const Roster *roster) {
    return roster->seated.count + roster->strangers.count;
}

static VisitorList *list_of(Roster *roster, const Visitor *visitor) {
    return visitor->seated ? &roster->seated : &roster->strangers;
}

static void enlist(Roster *roster, Visitor *visitor) {
    visitor->seated = visitor->caller.stage == CALLER_SEATED;
    VisitorList *list = list_of(roster, visitor);
    visitor->slot = list->count++;
    list->at[visitor->slot] = visitor;
}

static void unlist(Roster *roster, const Visitor *visitor) {
    VisitorList *list = list_of(roster, visitor);
    Visitor *last = list->at[--list->count];
    last->slot = visitor->slot;
    list->at[last->slot] = last;
}

bool roster_add(Roster *roster, Visitor *visitor) {
    if (roster_count(roster) == roster->capacity)
        return false;
    visitor->watched = (Watched){0};
    enlist(roster, visitor);
    return true;
}

void roster_refile(Roster *roster, Visitor *visitor) {
    if (visitor->seated != (visitor->caller.stage == CALLER_SEATED)) {
        unlist(roster, visitor);
        enlist(roster, visitor);
    }
}

void roster_reap(Roster *roster) {
    for (size_t i = roster->strangers.count; i-- > 0;) {
        Visitor *visitor = roster->strangers.at[i];
        if (visitor->caller.stage != CALLER_GONE)
            continue;
        os_watcher_set(roster->watcher, &visitor->watched, (Watch){0});
        stream_close(&visitor->caller.lane.stream);
        unlist(roster, visitor);
        free(visitor);
    }
}

typedef struct {
    size_t count;
    Visitor *stalest; /* the nearest to its deadline */
} Crowd;

static void add_to_crowd(Crowd *crowd, Visitor *visitor) {
    crowd->count++;
    if (!crowd->stalest || visitor->caller.deadline < crowd->stalest->caller.deadline)
        crowd->stalest = visitor;
}

Visitor *roster_one_too_many(const Roster *roster, const Visitor *newcomer) {
    Crowd all = {0};
    Crowd alike = {0};
    for (size_t i = 0; i < roster->strangers.count; i++) {
        Visitor *other = roster->strangers.at[i];
        if (other->caller.stage == CALLER_GONE || other == newcomer)
            continue;
        add_to_crowd(&all, other);
        if (!newcomer->caller.by_proxy &&
            address_equal(&other->caller.from, &newcomer->caller.from))
            add_to_crowd(&alike, other);
    }
    if (alike.count >= STRANGERS_PER_ADDRESS)
        return alike.stalest;
    const bool full = all.count + roster->seated.count >= roster->capacity;
    return full || all.count >= STRANGER_LIMIT ? all.stalest : NULL;
}

/* A server's callers, and their sockets' places in its Watcher. The strangers are listed apart from
   the seated, so that to deal with a flood of them costs the same however many are playing. */
#ifndef PONG_NET_WIRE_ROSTER_H
#define PONG_NET_WIRE_ROSTER_H

#include "net/wire/caller.h"
#include "os/watcher.h"

enum {
    LANES_PER_ROOM = ROLE_COUNT * LANES,
    CALLER_LIMIT = ROOM_LIMIT * LANES_PER_ROOM + STRANGER_LIMIT
};

typedef struct {
    Watched watched; /* first, so that the one leads to the other */
    bool seated;     /* which list it is in */
    size_t slot;
    Caller caller;
} Visitor;

typedef struct {
    size_t count;
    Visitor *at[CALLER_LIMIT];
} VisitorList;

typedef struct {
    Watcher *watcher;
    size_t capacity;
    VisitorList seated,
        strangers; /* those who have gone stay among the strangers until a reaping */
} Roster;

size_t roster_count(const Roster *roster);

/* Takes over a new visitor from malloc. False if there is no space. */
bool roster_add(Roster *roster, Visitor *visitor);

/* Puts a visitor in the list that suits its stage. */
void roster_refile(Roster *roster, Visitor *visitor);

/* Closes and frees those who have gone. */
void roster_reap(Roster *roster);

/* A newcomer always gets in, so that idle connections cannot keep a player out. If it makes too
   many strangers, from its address or in all, this is the one to drop; or else NULL. */
Visitor *roster_one_too_many(const Roster *roster, const Visitor *newcomer);

#endif

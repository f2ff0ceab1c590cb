/* A server's callers, and their sockets' places in its Poller. The strangers are listed apart from
   the seated, so that to deal with a flood of them costs the same however many are playing. */
#ifndef PONG_NET_WIRE_ROSTER_H
#define PONG_NET_WIRE_ROSTER_H

#include "net/wire/caller.h"
#include "os/watcher.h"

enum {
    LANES_PER_ROOM = ROLE_COUNT * LANES,
    ACCEPTED_LIMIT = ROOM_LIMIT * LANES_PER_ROOM + UNSEATED_LIMIT
};

typedef struct {
    PollEntry poll_entry; /* first, so that the one leads to the other */
    bool seated;          /* which list it is in */
    size_t slot;
    Accepted accepted;
} AcceptedEntry;

typedef struct {
    size_t count;
    AcceptedEntry *at[ACCEPTED_LIMIT];
} AcceptedList;

typedef struct {
    Poller *poller;
    size_t capacity;
    AcceptedList seated,
        unseated; /* those who have gone stay among the strangers until a reaping */
} AcceptedTable;

size_t accepted_table_count(const AcceptedTable *table);

/* Takes over a new visitor from malloc. False if there is no space. */
bool accepted_table_add(AcceptedTable *table, AcceptedEntry *entry);

/* Puts a visitor in the list that suits its stage. */
void accepted_table_refile(AcceptedTable *table, AcceptedEntry *entry);

/* Closes and frees those who have gone. */
void accepted_table_reap(AcceptedTable *table);

/* A newcomer always gets in, so that idle connections cannot keep a player out. If it makes too
   many strangers, from its address or in all, this is the one to drop; or else NULL. */
AcceptedEntry *accepted_table_victim(const AcceptedTable *table, const AcceptedEntry *newcomer);

#endif

/* Compares the two ends' confirmed matches, by a hash for each second and one for the end. */
#ifndef PONG_NET_CHECKS_H
#define PONG_NET_CHECKS_H

#include "game/match.h"

enum { SYNC_HISTORY = 4 }; /* the ends are never that many seconds apart */

typedef struct {
    int64_t ticks;
    uint64_t hash;
    bool is_last;
} SyncHash;

/* It begins as all zeros. */
typedef struct {
    int64_t count, ticks; /* of our own checks, and of our match */
    SyncHash own[SYNC_HISTORY], theirs;
    bool has_theirs;
    bool is_agreed;   /* both matches have ended, with the same hash */
    bool is_desynced; /* they differ */
} SyncCheck;

/* Call it as the match begins, and after each tick. */
void sync_record(SyncCheck *sync, const Match *match, bool is_last);

SyncHash sync_latest(const SyncCheck *sync);
void sync_receive(SyncCheck *sync, SyncHash theirs);

#endif

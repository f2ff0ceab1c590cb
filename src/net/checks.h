/* Compares the two ends' confirmed matches, by a hash for each second and one for the end. */
#ifndef PONG_NET_CHECKS_H
#define PONG_NET_CHECKS_H

#include "game/match.h"

enum { CHECKS = 4 }; /* the ends are never that many seconds apart */

typedef struct {
    int64_t ticks;
    uint64_t hash;
    bool is_last;
} Check;

/* It begins as all zeros. */
typedef struct {
    int64_t count, ticks; /* of our own checks, and of our match */
    Check own[CHECKS], theirs;
    bool has_theirs;
    bool is_agreed; /* both matches have ended, with the same hash */
    bool has_split; /* they differ */
} Checks;

/* Call it as the match begins, and after each tick. */
void checks_note(Checks *checks, const Match *match, bool is_last);

Check checks_latest(const Checks *checks);
void checks_hear(Checks *checks, Check theirs);

#endif

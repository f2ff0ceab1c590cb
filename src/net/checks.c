#include "net/checks.h"

#include "game/hash.h"

Check checks_latest(const Checks *checks) {
    return checks->own[(checks->count + CHECKS - 1) % CHECKS];
}

static void compare(Checks *checks) {
    const Check *theirs = &checks->theirs;
    if (!checks->has_theirs || checks->ticks < theirs->ticks)
        return;
    for (int i = 0; i < CHECKS && i < checks->count; i++) {
        const Check *own = &checks->own[i];
        if (own->ticks == theirs->ticks) {
            checks->has_split |= own->hash != theirs->hash || own->is_last != theirs->is_last;
            checks->is_agreed = own->is_last && !checks->has_split;
            return;
        }
    }
    checks->has_split |= theirs->is_last; /* ours went on */
}

void checks_note(Checks *checks, const Match *match, bool is_last) {
    checks->ticks = match->ticks;
    if (is_last || match->ticks % TICK_RATE == 0)
        checks->own[checks->count++ % CHECKS] = (Check){match->ticks, match_hash(match), is_last};
    compare(checks);
}

void checks_hear(Checks *checks, Check theirs) {
    checks->theirs = theirs;
    checks->has_theirs = true;
    compare(checks);
}

#include "net/checks.h"

#include "game/hash.h"

SyncHash sync_latest(const SyncCheck *sync) {
    return sync->own[(sync->count + SYNC_HISTORY - 1) % SYNC_HISTORY];
}

static void compare_hashes(SyncCheck *sync) {
    const SyncHash *theirs = &sync->theirs;
    if (!sync->has_theirs || sync->ticks < theirs->ticks)
        return;
    for (int i = 0; i < SYNC_HISTORY && i < sync->count; i++) {
        const SyncHash *own = &sync->own[i];
        if (own->ticks == theirs->ticks) {
            sync->is_desynced |= own->hash != theirs->hash || own->is_last != theirs->is_last;
            sync->is_agreed = own->is_last && !sync->is_desynced;
            return;
        }
    }
    sync->is_desynced |= theirs->is_last; /* ours went on */
}

void sync_record(SyncCheck *sync, const Match *match, bool is_last) {
    sync->ticks = match->ticks;
    if (is_last || match->ticks % TICK_RATE == 0)
        sync->own[sync->count++ % SYNC_HISTORY] =
            (SyncHash){match->ticks, match_hash(match), is_last};
    compare_hashes(sync);
}

void sync_receive(SyncCheck *sync, SyncHash theirs) {
    sync->theirs = theirs;
    sync->has_theirs = true;
    compare_hashes(sync);
}

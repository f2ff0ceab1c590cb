/* What it takes to bring back a player who was missing. The end that stayed sends its terms and its
   confirmed match. A host first asks its player about anyone who lacks the guest's key. */
#ifndef PONG_NET_COMEBACK_H
#define PONG_NET_COMEBACK_H

#include "net/terms.h"
#include "net/transfer.h"

/* Packs the terms, and `match` if `own` is in one. With the guest's key, which may be NULL, it is
   sealed for a host to keep, and must never be sent. False if memory runs out. */
bool comeback_pack(Transfer *packed, const Terms *terms, const PeerStatus *own, const Match *match,
                   const uint64_t *guest_key);

/* Makes what the link has kept the transfer, if it was sealed for this guest and these rules.
   Otherwise it returns false, and leaves the transfer empty. */
bool comeback_take_kept(Transfer *transfer, const Link *link, uint64_t guest_key);

/* Someone without the missing guest's key, who asks the host for the seat. */
typedef struct {
    uint32_t id; /* 0 if there is nobody */
    double heard_at;
    enum { KNOCK_UNANSWERED, KNOCK_ADMITTED, KNOCK_REFUSED } answer;
} Knock;

/* Hears from the stranger `id`. True once they are admitted. Until then they are told only how that
   stands. */
bool knock_hear(Knock *knock, Endpoint *endpoint, uint32_t id);

/* Forgets a stranger who has stopped asking, and returns whether there was one. */
bool knock_expire(Knock *knock, double now);

#endif

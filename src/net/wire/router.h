/* Asks the home router, by UPnP, to forward a port from the internet to this computer. Nothing is
   sent before router_open. miniupnpc's calls block for seconds, so they run on a thread, and
   nothing here waits for it. Call these functions from one thread.

   The router is asked for a short lease, which is renewed until router_close. So the port closes by
   itself after a crash, except on a router that grants only permanent leases. */
#ifndef PONG_NET_WIRE_ROUTER_H
#define PONG_NET_WIRE_ROUTER_H

#include "os/address.h"

typedef enum {
    ROUTER_UNSUPPORTED, /* this build has no miniupnpc, or this end does not listen */
    ROUTER_NO_NETWORK,  /* the game listens at no IPv4 address that a router could reach */
    ROUTER_UNASKED,
    ROUTER_ASKING,
    ROUTER_OPEN,
    ROUTER_LOST, /* it was open, and the router is still being asked */
    /* These are final. */
    ROUTER_NOT_FOUND,
    ROUTER_REFUSED,
    ROUTER_BEHIND_ANOTHER, /* its own outer address is private */
    ROUTER_NO_ADDRESS      /* it names no outer address; some hide a private one */
} RouterState;

/* Was the router asked, in vain? */
static inline bool router_has_failed(RouterState state) {
    return state >= ROUTER_LOST;
}

/* Says why there is no public link, and what to do. NULL if nothing is wrong. The text is marked
   for translation. */
const char *router_trouble_text(RouterState state);

typedef struct Router Router;

bool router_is_supported(void);

/* Starts to ask, on the network of `inner`, which is the IPv4 address and the port to forward to.
   NULL if the system refuses a thread. */
Router *router_open(const Address *inner);

/* For ROUTER_OPEN, also sets the public address and port. A renewal may change them. */
RouterState router_state(Router *router, Address *outer);

/* Has the forwarding removed, and the Router freed. If the process exits first, it waits for the
   removal, up to two seconds. Accepts NULL. */
void router_close(Router *router);

#endif

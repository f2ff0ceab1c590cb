#include "net/wire/router.h"

#include <stddef.h>

const char *router_trouble_text(RouterState state) {
    static const char *const TEXTS[] = {
        [ROUTER_UNSUPPORTED] = "This build cannot ask the router, as it has no miniupnpc. Forward "
                               "the port yourself, or use a relay.",
        [ROUTER_NO_NETWORK] = "The router was not asked, as the game listens on no IPv4 network.",
        [ROUTER_LOST] = "Your router no longer keeps the port open. Wait for it, or use a relay.",
        [ROUTER_NOT_FOUND] = "No router answered. Turn on UPnP in its settings, or use a relay.",
        [ROUTER_REFUSED] =
            "Your router refused to open a port. Allow that in its UPnP settings, or use a relay.",
        [ROUTER_BEHIND_ANOTHER] = "Your router is behind another, perhaps your provider's, so it "
                                  "cannot let a friend in. Use a relay.",
        [ROUTER_NO_ADDRESS] = "Your router has no public address: it is behind another, or "
                              "offline. Use a relay.",
    };
    return TEXTS[state];
}

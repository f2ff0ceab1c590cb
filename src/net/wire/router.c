#include "net/wire/router.h"

#include "base/translation.h"

const char *router_trouble_text(RouterState state) {
    static const char *const TEXTS[] = {
        [ROUTER_UNSUPPORTED] =
            TR_MARK("This build cannot ask the router, as it has no miniupnpc. Forward "
                    "the port yourself, or use a relay."),
        [ROUTER_NO_NETWORK] =
            TR_MARK("The router was not asked, as the game listens on no IPv4 network."),
        [ROUTER_LOST] =
            TR_MARK("Your router no longer keeps the port open. Wait for it, or use a relay."),
        [ROUTER_NOT_FOUND] =
            TR_MARK("No router answered. Turn on UPnP in its settings, or use a relay."),
        [ROUTER_REFUSED] = TR_MARK(
            "Your router refused to open a port. Allow that in its UPnP settings, or use a relay."),
        [ROUTER_BEHIND_ANOTHER] =
            TR_MARK("Your router is behind another, perhaps your provider's, so it "
                    "cannot let a friend in. Use a relay."),
        [ROUTER_NO_ADDRESS] = TR_MARK("Your router has no public address: it is behind another, or "
                                      "offline. Use a relay."),
    };
    return TEXTS[state];
}

#include "app/match/spectators.h"

enum { TEXT_SIZE = 64 };

const char *spectators_text(const Peer *peer) {
    static char text[TEXT_SIZE];
    (void)snprintf(text, sizeof text, "%d watching", peer->endpoint.audience.count);
    return peer->endpoint.audience.count > 0 ? text : NULL;
}

MenuItem spectators_item(const Peer *peer) {
    const char *count = spectators_text(peer);
    return (MenuItem){count ? count : "Spectators", .action = ACTION_OPEN, .id = SCREEN_AUDIENCE};
}

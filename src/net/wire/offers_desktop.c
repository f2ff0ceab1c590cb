#include "net/wire/offers.h"

#include "os/sockets.h"

typedef enum {
    RANK_PUBLIC,
    RANK_HOME,
    RANK_OTHER_NETWORK, /* an office's or a VPN's, but often just that of some containers */
    RANK_IPV6,          /* long to type, and not everybody has it */
    RANK_LINK_LOCAL,
    RANK_USELESS
} Rank;

static Rank rank_of(const Address *address) {
    const bool ipv4 = address_is_ipv4(address);
    switch (address_scope(address)) {
    case SCOPE_PUBLIC:
        return ipv4 ? RANK_PUBLIC : RANK_IPV6;
    case SCOPE_PRIVATE:
        if (!ipv4)
            return RANK_IPV6;
        return address->bytes[IPV4_OFFSET] == 192 ? RANK_HOME : RANK_OTHER_NETWORK;
    case SCOPE_LINK_LOCAL: /* in IPv6 it would need the name of the friend's own interface */
        return ipv4 ? RANK_LINK_LOCAL : RANK_USELESS;
    case SCOPE_ANY:
    case SCOPE_LOOPBACK:
        break;
    }
    return RANK_USELESS;
}

static void add_link(InviteLinks *links, const Address *address, Invitation *invitation) {
    const AddressScope scope = address_scope(address);
    const LinkReach reach = scope == SCOPE_PUBLIC     ? REACH_PUBLIC
                            : scope == SCOPE_LOOPBACK ? REACH_COMPUTER
                                                      : REACH_NETWORK;
    os_address_text(address, invitation->host);
    if (links->count < INVITE_LINK_LIMIT)
        links->at[links->count++] = invitation_link(invitation, reach);
}

void invite_links_make(InviteLinks *links, const Address *listening, const AddressList *own,
                       const char *code) {
    Invitation invitation = {.port = listening->port};
    (void)snprintf(invitation.code, sizeof invitation.code, "%s", code);
    links->count = 0;
    if (address_scope(listening) != SCOPE_ANY) {
        add_link(links, listening, &invitation);
        return;
    }
    for (int rank = 0; rank < RANK_USELESS; rank++) {
        for (const Address *address = own->at; address < own->at + own->count; address++) {
            if ((int)rank_of(address) == rank &&
                (address_is_ipv4(address) || !address_is_ipv4(listening)))
                add_link(links, address, &invitation);
        }
    }
    const Address loopback = address_of_ipv4((const uint8_t[]){127, 0, 0, 1});
    if (links->count == 0)
        add_link(links, &loopback, &invitation);
}

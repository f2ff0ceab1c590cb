#include "net/wire/offers.h"

#include "os/sockets.h"

typedef enum {
    RANK_PUBLIC,
    RANK_HOME,
    RANK_OTHER_NETWORK, /* an office's or a VPN's, but often just that of some containers */
    RANK_IPV6,          /* long to type, and not everybody has it */
    RANK_CABLE,
    RANK_USELESS
} Rank;

static Rank rank_of(const Address *address) {
    const bool ipv4 = address_is_ipv4(address);
    switch (address_scope(address)) {
    case SCOPE_PUBLIC:
        return ipv4 ? RANK_PUBLIC : RANK_IPV6;
    case SCOPE_NETWORK:
        if (!ipv4)
            return RANK_IPV6;
        return address->bytes[IPV4_AT] == 192 ? RANK_HOME : RANK_OTHER_NETWORK;
    case SCOPE_CABLE: /* in IPv6 it would need the name of the friend's own interface */
        return ipv4 ? RANK_CABLE : RANK_USELESS;
    case SCOPE_ANY:
    case SCOPE_COMPUTER:
        break;
    }
    return RANK_USELESS;
}

static void add(Offers *offers, const Address *address, Invitation *invitation) {
    const Scope scope = address_scope(address);
    const LinkReach reach = scope == SCOPE_PUBLIC     ? REACH_PUBLIC
                            : scope == SCOPE_COMPUTER ? REACH_COMPUTER
                                                      : REACH_NETWORK;
    os_address_text(address, invitation->host);
    if (offers->count < OFFER_LIMIT)
        offers->at[offers->count++] = invitation_offer(invitation, reach);
}

void offers_make(Offers *offers, const Address *listening, const AddressList *own,
                 const char *code) {
    Invitation invitation = {.port = listening->port};
    (void)snprintf(invitation.code, sizeof invitation.code, "%s", code);
    offers->count = 0;
    if (address_scope(listening) != SCOPE_ANY) {
        add(offers, listening, &invitation);
        return;
    }
    for (int rank = 0; rank < RANK_USELESS; rank++) {
        for (const Address *address = own->at; address < own->at + own->count; address++) {
            if ((int)rank_of(address) == rank &&
                (address_is_ipv4(address) || !address_is_ipv4(listening)))
                add(offers, address, &invitation);
        }
    }
    const Address loopback = address_of_ipv4((const uint8_t[]){127, 0, 0, 1});
    if (offers->count == 0)
        add(offers, &loopback, &invitation);
}

/* An internet address, as a plain value. */
#ifndef PONG_OS_ADDRESS_H
#define PONG_OS_ADDRESS_H

#include <stdbool.h>
#include <stdint.h>

enum { ADDRESS_BYTES = 16, IPV4_AT = 12 };

typedef struct {
    uint8_t bytes[ADDRESS_BYTES]; /* IPv6, in which IPv4 is written ::ffff:A.B.C.D */
    int port;
} Address;

typedef enum {
    SCOPE_ANY,      /* 0.0.0.0 or ::, which stand for every address of this computer */
    SCOPE_COMPUTER, /* loopback */
    SCOPE_CABLE,    /* link-local: made up by a computer that was given none */
    SCOPE_NETWORK,  /* private ranges, and the shared one that VPNs use */
    SCOPE_PUBLIC
} Scope;

Address address_of_ipv4(const uint8_t bytes[4]);
bool address_is_ipv4(const Address *address);
Scope address_scope(const Address *address);

/* Ports do not count. */
bool address_equal(const Address *first, const Address *second);

/* What all of one household's addresses share: the whole of IPv4, or the first half of IPv6. */
Address address_household(const Address *address);

#endif

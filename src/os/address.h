/* An internet address, as a plain value. */
#ifndef PONG_OS_ADDRESS_H
#define PONG_OS_ADDRESS_H

#include <stdbool.h>
#include <stdint.h>

enum { ADDRESS_BYTES = 16, IPV4_OFFSET = 12 };

typedef struct {
    uint8_t bytes[ADDRESS_BYTES]; /* IPv6, in which IPv4 is written ::ffff:A.B.C.D */
    int port;
} Address;

typedef enum {
    SCOPE_ANY,        /* 0.0.0.0 or ::, which stand for every address of this computer */
    SCOPE_LOOPBACK,   /* loopback */
    SCOPE_LINK_LOCAL, /* link-local: made up by a computer that was given none */
    SCOPE_PRIVATE,    /* private ranges, and the shared one that VPNs use */
    SCOPE_PUBLIC
} AddressScope;

Address address_of_ipv4(const uint8_t bytes[4]);
bool address_is_ipv4(const Address *address);
AddressScope address_scope(const Address *address);

/* Ports do not count. */
bool address_equal(const Address *first, const Address *second);

/* What all of one household's addresses share: the whole of IPv4, or the first half of IPv6. */
Address address_subscriber(const Address *address);

#endif

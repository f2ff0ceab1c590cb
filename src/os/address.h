/* An IPv4 or IPv6 address with a port, as a plain value. Nothing here calls the system. */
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
    SCOPE_LOOPBACK,   /* 127.0.0.0/8 or ::1 */
    SCOPE_LINK_LOCAL, /* self-assigned, where no router gave an address */
    SCOPE_PRIVATE,    /* the private ranges, and 100.64.0.0/10 of VPNs */
    SCOPE_STAND_IN,   /* what a proxy or an IPv4 translator on this computer gives itself */
    SCOPE_RESERVED,   /* any other that the internet does not route, such as those for examples */
    SCOPE_PUBLIC
} AddressScope;

Address address_of_ipv4(const uint8_t bytes[4]);
bool address_is_ipv4(const Address *address);
AddressScope address_scope(const Address *address);

/* Is it on this computer, or on a private network? */
bool address_is_nearby(const Address *address);

/* Ignores the ports. */
bool address_equal(const Address *first, const Address *second);

/* The part that all of one internet subscriber's addresses share: the first 64 bits of an IPv6
   address that is not nearby, and the whole of any other. The port is 0. */
Address address_subscriber(const Address *address);

#endif

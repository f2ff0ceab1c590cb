#include "os/address.h"

#include <string.h>

#define IPV4(a, b, bits) {[10] = 0xff, 0xff, a, b}, 96 + (bits)

typedef struct {
    uint8_t start[ADDRESS_BYTES];
    int bits;
    AddressScope scope;
} AddressRange;

static const AddressRange RANGES[] = {
    {{0}, 128, SCOPE_ANY},
    {IPV4(0, 0, 32), SCOPE_ANY},
    {{[15] = 1}, 128, SCOPE_LOOPBACK},
    {IPV4(127, 0, 8), SCOPE_LOOPBACK},
    {{0xfe, 0x80}, 10, SCOPE_LINK_LOCAL},
    {IPV4(169, 254, 16), SCOPE_LINK_LOCAL},
    {{0xfc}, 7, SCOPE_PRIVATE},
    {IPV4(10, 0, 8), SCOPE_PRIVATE},
    {IPV4(100, 64, 10), SCOPE_PRIVATE},
    {IPV4(172, 16, 12), SCOPE_PRIVATE},
    {IPV4(192, 168, 16), SCOPE_PRIVATE},
};

static bool is_within(const Address *address, const AddressRange *range) {
    for (int bit = 0; bit < range->bits; bit++) {
        if ((address->bytes[bit / 8] ^ range->start[bit / 8]) & (0x80 >> bit % 8))
            return false;
    }
    return true;
}

Address address_of_ipv4(const uint8_t bytes[4]) {
    return (Address){.bytes = {[10] = 0xff, 0xff, bytes[0], bytes[1], bytes[2], bytes[3]}};
}

bool address_is_ipv4(const Address *address) {
    const Address as_ipv4 = address_of_ipv4(address->bytes + IPV4_OFFSET);
    return address_equal(address, &as_ipv4);
}

AddressScope address_scope(const Address *address) {
    for (size_t i = 0; i < sizeof RANGES / sizeof RANGES[0]; i++) {
        if (is_within(address, &RANGES[i]))
            return RANGES[i].scope;
    }
    return SCOPE_PUBLIC;
}

bool address_equal(const Address *first, const Address *second) {
    return memcmp(first->bytes, second->bytes, ADDRESS_BYTES) == 0;
}

Address address_subscriber(const Address *address) {
    Address subscriber = {0};
    const bool whole = address_is_ipv4(address) || address_scope(address) != SCOPE_PUBLIC;
    memcpy(subscriber.bytes, address->bytes, whole ? ADDRESS_BYTES : ADDRESS_BYTES / 2);
    return subscriber;
}

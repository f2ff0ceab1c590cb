#include "os/address.h"

#include <string.h>

#define IPV4(bits, ...) {[10] = 0xff, 0xff, __VA_ARGS__}, 96 + (bits)

typedef struct {
    uint8_t start[ADDRESS_BYTES];
    int bits;
    AddressScope scope;
} AddressRange;

/* The first range that holds an address gives its scope. */
static const AddressRange RANGES[] = {
    {{0}, 128, SCOPE_ANY},
    {IPV4(32, 0, 0), SCOPE_ANY},
    {{[15] = 1}, 128, SCOPE_LOOPBACK},
    {IPV4(8, 127, 0), SCOPE_LOOPBACK},
    {{0xfe, 0x80}, 10, SCOPE_LINK_LOCAL},
    {IPV4(16, 169, 254), SCOPE_LINK_LOCAL},
    {{0xfc}, 7, SCOPE_PRIVATE},
    {IPV4(8, 10, 0), SCOPE_PRIVATE},
    {IPV4(10, 100, 64), SCOPE_PRIVATE},
    {IPV4(12, 172, 16), SCOPE_PRIVATE},
    {IPV4(16, 192, 168), SCOPE_PRIVATE},
    {IPV4(24, 192, 0, 0), SCOPE_STAND_IN},
    {IPV4(15, 198, 18), SCOPE_STAND_IN},
    {IPV4(8, 0, 0), SCOPE_RESERVED},
    {IPV4(24, 192, 0, 2), SCOPE_RESERVED},
    {IPV4(24, 192, 88, 99), SCOPE_RESERVED},
    {IPV4(24, 198, 51, 100), SCOPE_RESERVED},
    {IPV4(24, 203, 0, 113), SCOPE_RESERVED},
    {IPV4(3, 224, 0), SCOPE_RESERVED},
    {IPV4(0, 0, 0), SCOPE_PUBLIC},
    {{0x20, 0x01}, 23, SCOPE_RESERVED},
    {{0x20, 0x01, 0x0d, 0xb8}, 32, SCOPE_RESERVED},
    {{0x3f, 0xff}, 20, SCOPE_RESERVED},
    {{0x20}, 3, SCOPE_PUBLIC},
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
    return SCOPE_RESERVED;
}

bool address_is_nearby(const Address *address) {
    return address_scope(address) <= SCOPE_PRIVATE;
}

bool address_equal(const Address *first, const Address *second) {
    return memcmp(first->bytes, second->bytes, ADDRESS_BYTES) == 0;
}

Address address_subscriber(const Address *address) {
    Address subscriber = {0};
    const bool whole = address_is_ipv4(address) || address_is_nearby(address);
    memcpy(subscriber.bytes, address->bytes, whole ? ADDRESS_BYTES : ADDRESS_BYTES / 2);
    return subscriber;
}

/* What the system knows of the network: this computer's addresses, and those of a name. */
#ifndef PONG_OS_NETWORK_H
#define PONG_OS_NETWORK_H

#include "os/address.h"

#include <stddef.h>

enum { ADDRESS_LIST_LIMIT = 32 };

typedef struct {
    Address at[ADDRESS_LIST_LIMIT];
    size_t count;
} AddressList;

/* Those of the interfaces that are up. Nothing is contacted to find them. */
void os_local_addresses(AddressList *list);

/* Asks to have `wanted` sockets open at once, and returns how many of those are allowed. */
size_t os_raise_socket_limit(size_t wanted);

/* The search for a name's addresses. It has a thread of its own, as the system's call blocks. */
typedef struct Lookup Lookup;

Lookup *os_lookup_begin(const char *name); /* or NULL */

/* False until it has finished. The list is then empty if the name was not found. */
bool os_lookup_result(Lookup *lookup, AddressList *list);

/* Does not wait for it. It may be NULL. */
void os_lookup_end(Lookup *lookup);

#endif

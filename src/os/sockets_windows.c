#include "os/socket_api.h"

#include "os/sockets.h"

#include <iphlpapi.h>
#include <stdlib.h>

void socket_api_init(void) {
    static bool started;
    WSADATA unused;
    started = started || WSAStartup(MAKEWORD(2, 2), &unused) == 0;
}

bool socket_set_nonblocking(NativeSocket handle) {
    u_long on = 1;
    return ioctlsocket(handle, (long)FIONBIO, &on) == 0;
}

void socket_api_sleep(int milliseconds) {
    Sleep((DWORD)milliseconds);
}

/* Looks up, in the routing table, an address that is kept for examples and so has no route of its
   own. */
static bool has_default_route(const IP_ADAPTER_ADDRESSES *adapter, bool ipv4) {
    SystemAddress example;
    DWORD best = 0;
    memset(&example, 0, sizeof example);
    example.any.sa_family = ipv4 ? AF_INET : AF_INET6;
    if (ipv4)
        memcpy(&example.ipv4.sin_addr, (const uint8_t[]){203, 0, 113, 1}, 4);
    else
        memcpy(&example.ipv6.sin6_addr, (const uint8_t[]){0x20, 0x01, 0x0d, 0xb8}, 4);
    return GetBestInterfaceEx(&example.any, &best) == NO_ERROR &&
           best == (ipv4 ? adapter->IfIndex : adapter->Ipv6IfIndex);
}

static void add_adapter(AddressList *list, const IP_ADAPTER_ADDRESSES *adapter) {
    for (const IP_ADAPTER_UNICAST_ADDRESS *at = adapter->FirstUnicastAddress;
         at && list->count < ADDRESS_LIST_LIMIT; at = at->Next) {
        Address *address = &list->at[list->count];
        if (address_from_system(at->Address.lpSockaddr, address))
            list->has_default_route[list->count++] =
                has_default_route(adapter, address_is_ipv4(address));
    }
}

void os_local_addresses(AddressList *list) {
    const ULONG skipped =
        GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
    ULONG size = 256 * 1024; /* an adapter takes about a kilobyte */
    IP_ADAPTER_ADDRESSES *all = malloc(size);
    list->count = 0;
    if (all && GetAdaptersAddresses(AF_UNSPEC, skipped, NULL, all, &size) == NO_ERROR) {
        for (const IP_ADAPTER_ADDRESSES *adapter = all; adapter; adapter = adapter->Next) {
            if (adapter->OperStatus == IfOperStatusUp)
                add_adapter(list, adapter);
        }
    }
    free(all);
}

size_t os_raise_socket_limit(size_t wanted) {
    return wanted;
}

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

static void add_adapter(AddressList *list, const IP_ADAPTER_ADDRESSES *adapter) {
    for (const IP_ADAPTER_UNICAST_ADDRESS *at = adapter->FirstUnicastAddress;
         at && list->count < ADDRESS_LIST_LIMIT; at = at->Next)
        list->count += address_from_system(at->Address.lpSockaddr, &list->at[list->count]);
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

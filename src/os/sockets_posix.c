#include "os/socket_api.h"

#include "os/sockets.h"

#include <fcntl.h>
#include <ifaddrs.h>
#include <limits.h>
#include <net/if.h>
#include <net/route.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#ifdef __APPLE__
#include <sys/sysctl.h>
#endif

enum { OTHER_FILES = 32 }; /* descriptors that are kept free for other uses */

void socket_api_init(void) {
}

bool socket_set_nonblocking(NativeSocket handle) {
    return fcntl(handle, F_SETFL, O_NONBLOCK) == 0 && fcntl(handle, F_SETFD, FD_CLOEXEC) == 0;
}

void socket_api_sleep(int milliseconds) {
    (void)poll(NULL, 0, milliseconds);
}

#ifdef __APPLE__

/* The index of the interface with the default route, or 0. Each entry of the routing table is a
   header and then its destination. */
static unsigned default_interface(int family) {
    int request[] = {CTL_NET, PF_ROUTE, 0, family, NET_RT_FLAGS, RTF_GATEWAY};
    const unsigned parts = sizeof request / sizeof request[0];
    struct rt_msghdr header;
    size_t size = 0;
    unsigned found = 0;
    if (sysctl(request, parts, NULL, &size, NULL, 0) != 0)
        return 0;
    char *table = calloc(1, size + sizeof header + sizeof(SystemAddress));
    if (!table || sysctl(request, parts, table, &size, NULL, 0) != 0)
        size = 0;
    for (size_t at = 0; at < size && !found; at += header.rtm_msglen) {
        SystemAddress native;
        Address destination;
        memcpy(&header, table + at, sizeof header);
        memcpy(&native, table + at + sizeof header, sizeof native);
        if (header.rtm_msglen == 0)
            break;
        if (!(header.rtm_flags & RTF_IFSCOPE) && address_from_system(&native.any, &destination) &&
            address_scope(&destination) == SCOPE_ANY)
            found = header.rtm_index;
    }
    free(table);
    return found;
}

#else

/* The index of the interface with the default route, or 0. Of several, the lowest metric wins. */
static unsigned default_interface(int family) {
    FILE *table = fopen(family == AF_INET ? "/proc/net/route" : "/proc/net/ipv6_route", "r");
    char line[256];
    unsigned long lowest = ULONG_MAX;
    unsigned found = 0;
    while (table && fgets(line, sizeof line, table)) {
        char name[16];
        char flags[16];
        char metric[16];
        char mask[16];
        const int fields =
            family == AF_INET
                ? sscanf(line, "%15s %*s %*s %15s %*s %*s %15s %15s", name, flags, metric, mask)
                : sscanf(line, "%*s %15s %*s %*s %*s %15s %*s %*s %15s %15s", mask, metric, flags,
                         name);
        if (fields != 4 || mask[strspn(mask, "0")] || (strtoul(flags, NULL, 16) & RTF_REJECT))
            continue;
        const unsigned long cost = strtoul(metric, NULL, family == AF_INET ? 10 : 16);
        if (!found || cost < lowest) {
            lowest = cost;
            found = if_nametoindex(name);
        }
    }
    if (table)
        (void)fclose(table);
    return found;
}

#endif

void os_local_addresses(AddressList *list) {
    struct ifaddrs *all = NULL;
    list->count = 0;
    if (getifaddrs(&all) != 0)
        return;
    const unsigned ipv4_route = default_interface(AF_INET);
    const unsigned ipv6_route = default_interface(AF_INET6);
    for (struct ifaddrs *at = all; at && list->count < ADDRESS_LIST_LIMIT; at = at->ifa_next) {
        if (!(at->ifa_flags & IFF_UP) || !(at->ifa_flags & IFF_RUNNING) ||
            !address_from_system(at->ifa_addr, &list->at[list->count]))
            continue;
        const unsigned route = at->ifa_addr->sa_family == AF_INET ? ipv4_route : ipv6_route;
        list->has_default_route[list->count++] = route && route == if_nametoindex(at->ifa_name);
    }
    freeifaddrs(all);
}

size_t os_raise_socket_limit(size_t wanted) {
    const rlim_t files = wanted + OTHER_FILES;
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= files)
        return wanted;
    const struct rlimit raised = {files < limit.rlim_max ? files : limit.rlim_max, limit.rlim_max};
    const rlim_t allowed =
        setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
    return allowed > OTHER_FILES ? (size_t)(allowed - OTHER_FILES) : 0;
}

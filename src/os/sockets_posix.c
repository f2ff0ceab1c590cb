#include "os/socket_api.h"

#include "os/sockets.h"

#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <sys/resource.h>

enum { OTHER_FILES = 32 }; /* descriptors that are kept free for other uses */

void socket_api_init(void) {
}

bool socket_set_nonblocking(NativeSocket handle) {
    return fcntl(handle, F_SETFL, O_NONBLOCK) == 0 && fcntl(handle, F_SETFD, FD_CLOEXEC) == 0;
}

void socket_api_sleep(int milliseconds) {
    (void)poll(NULL, 0, milliseconds);
}

void os_local_addresses(AddressList *list) {
    struct ifaddrs *all = NULL;
    list->count = 0;
    if (getifaddrs(&all) != 0)
        return;
    for (struct ifaddrs *at = all; at && list->count < ADDRESS_LIST_LIMIT; at = at->ifa_next) {
        if ((at->ifa_flags & IFF_UP) && (at->ifa_flags & IFF_RUNNING))
            list->count += address_from_system(at->ifa_addr, &list->at[list->count]);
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

/* For os/ only: the sockets of POSIX and of Windows, under one set of names. Include it first. */
#ifndef PONG_OS_SOCKET_API_H
#define PONG_OS_SOCKET_API_H

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <winsock2.h>
#include <ws2tcpip.h>

typedef SOCKET NativeSocket;
typedef int NativeSize;
#define SOCKET_ERRNO(name) WSA##name
#define socket_last_error WSAGetLastError
#define close_handle closesocket
#define poll_handles(list, count, ms) WSAPoll(list, (ULONG)(count), ms)
#define SHUT_WR SD_SEND
#define PORT_BINDING_OPTION                                                                        \
    SO_EXCLUSIVEADDRUSE /* Windows's SO_REUSEADDR would share a port that is in use */
#else
#define _DEFAULT_SOURCE // NOLINT: the C library asks for this name
#include <arpa/inet.h>
#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

typedef int NativeSocket;
typedef size_t NativeSize;
#define SOCKET_ERRNO(name) name
#define socket_last_error() errno
#define close_handle close
#define poll_handles(list, count, ms) poll(list, (nfds_t)(count), ms)
#define PORT_BINDING_OPTION SO_REUSEADDR /* bind even in the last run's TIME_WAIT */
#endif

#ifndef MSG_NOSIGNAL
#define MSG_NOSIGNAL 0 /* os_init has SIGPIPE ignored */
#endif

#include "os/address.h"

#include <string.h>

typedef union {
    struct sockaddr any;
    struct sockaddr_in ipv4;
    struct sockaddr_in6 ipv6;
} SystemAddress;

/* Defined in sockets_posix.c and sockets_windows.c. */
void socket_api_init(void); /* call it before using sockets; more calls do no harm */
bool socket_set_nonblocking(NativeSocket handle);
void socket_api_sleep(int milliseconds);

/* False if it is neither IPv4 nor IPv6. */
static inline bool address_from_system(const struct sockaddr *any, Address *address) {
    SystemAddress copy;
    if (!any || (any->sa_family != AF_INET && any->sa_family != AF_INET6))
        return false;
    if (any->sa_family == AF_INET) {
        memcpy(&copy.ipv4, any, sizeof copy.ipv4);
        *address = address_of_ipv4((const uint8_t *)&copy.ipv4.sin_addr);
        address->port = ntohs(copy.ipv4.sin_port);
    } else {
        memcpy(&copy.ipv6, any, sizeof copy.ipv6);
        memcpy(address->bytes, &copy.ipv6.sin6_addr, ADDRESS_BYTES);
        address->port = ntohs(copy.ipv6.sin6_port);
    }
    return true;
}

#endif

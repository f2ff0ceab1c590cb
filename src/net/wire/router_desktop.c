#include "net/wire/router.h"

bool router_is_supported(void) {
    return PONG_HAS_MINIUPNPC;
}

#if PONG_HAS_MINIUPNPC

#include "os/os.h"
#include "os/sockets.h"
#include "os/threads.h"

#include <math.h>
#include <miniupnpc.h>
#include <stdlib.h>
#include <string.h>
#include <upnpcommands.h>

/* All in seconds. After a signal, os_catch_interrupts allows one second of waiting. */
static const double EXIT_WAIT = 2, INTERRUPTED_EXIT_WAIT = 0.7;
static const double RETRY_PERIOD = 10;
static const double NAP = 0.04;

static const char DESCRIPTION[] = "pong"; /* of our entry in the router's list */

enum {
    LEASE_SECONDS = 300,
    RENEWALS_PER_LEASE = 4,
    SEARCH_MS = 1000, /* for each of the four kinds of device that miniupnpc looks for */
    SEARCH_HOPS = 2,
    PORTS_TO_TRY = 8,
    FIRST_DYNAMIC_PORT = 49152,
    DYNAMIC_PORTS = 16384,
    NUMBER_SIZE = 16
};

enum { UPNP_INVALID_ARGS = 402, UPNP_ONLY_PERMANENT_LEASES = 725 };

struct Router {
    /* Shared with the thread, under `lock`. */
    RouterState state;
    Address outer;
    bool is_closed; /* the thread now owns the Router */

    /* The thread's own. */
    int inner_port;
    char inner_host[ADDRESS_TEXT_SIZE];
    struct UPNPUrls urls; /* all NULL until a router is found */
    struct IGDdatas device;
    int held_port; /* the outer port of an entry that is ours to remove, or 0 */
    int lease;     /* what the router granted, in seconds */
};

/* A thread outlives its Router's connection, so these belong to the process. */
static Monitor *lock;
static const Router *holder; /* the one that may have an entry in the router, or NULL */
static double closed_at;

static bool is_closed(const Router *router) {
    os_monitor_lock(lock);
    const bool closed = router->is_closed;
    os_monitor_unlock(lock);
    return closed;
}

/* Sets `holder` to `next` if it is `expected`. */
static bool swap_holder(const Router *expected, const Router *next) {
    os_monitor_lock(lock);
    const bool is_expected = holder == expected;
    holder = is_expected ? next : holder;
    os_monitor_unlock(lock);
    return is_expected;
}

static void nap(void) {
    os_poll(&(PollItem){.socket = NO_SOCKET}, 1, NAP);
}

/* The wall clock runs on while the computer sleeps, as the lease does. */
static void sleep_unless_closed(const Router *router, double seconds) {
    const double start = os_wall_clock();
    while (!is_closed(router) && fabs(os_wall_clock() - start) < seconds)
        nap();
}

/* Talking to the router ------------------------------------------------------------------------ */

/* Keeps the router that was found before, if none answers now. */
static bool discover(Router *router) {
    struct UPNPUrls urls = {0};
    struct IGDdatas device = {0};
    struct UPNPDev *answers = upnpDiscover(SEARCH_MS, router->inner_host, "" /* no minissdpd */,
                                           UPNP_LOCAL_PORT_ANY, false, SEARCH_HOPS, NULL);
#if MINIUPNPC_API_VERSION >= 18
    const int kind = UPNP_GetValidIGD(answers, &urls, &device, NULL, 0, NULL, 0);
#else
    const int kind = UPNP_GetValidIGD(answers, &urls, &device, NULL, 0);
#endif
    freeUPNPDevlist(answers);
    /* A television answers too, but has no service for connections. */
    const bool is_router = kind > 0 && urls.controlURL && *device.first.servicetype;
    FreeUPNPUrls(is_router ? &router->urls : &urls);
    if (is_router) {
        router->urls = urls;
        router->device = device;
    }
    return is_router;
}

static const char *as_text(int number, char text[NUMBER_SIZE]) {
    (void)snprintf(text, NUMBER_SIZE, "%d", number);
    return text;
}

typedef enum {
    ENTRY_NONE,      /* or the router does not tell */
    ENTRY_OURS,      /* made by this run, or by one that crashed */
    ENTRY_USERS_OWN, /* it leads to this game, but someone else made it */
    ENTRY_TAKEN
} EntryKind;

/* What the router does with an outer port. `seconds_left` becomes 0 for no limit. */
static EntryKind look_up(const Router *router, int port, long *seconds_left) {
    char outer[NUMBER_SIZE], own[NUMBER_SIZE];
    /* miniupnpc fills at most 80 bytes of any of them. */
    char host[80] = "", inner[80] = "", description[80] = "", enabled[80] = "", lease[80] = "";
    const int error = UPNP_GetSpecificPortMappingEntry(
        router->urls.controlURL, router->device.first.servicetype, as_text(port, outer), "TCP",
        NULL, host, inner, description, enabled, lease);
    *seconds_left = strtol(lease, NULL, 10);
    if (error || !*host)
        return ENTRY_NONE;
    if (strcmp(host, router->inner_host) != 0 ||
        strcmp(inner, as_text(router->inner_port, own)) != 0)
        return ENTRY_TAKEN;
    if (port == router->held_port || strcmp(description, DESCRIPTION) == 0)
        return ENTRY_OURS;
    return strcmp(enabled, "0") == 0 ? ENTRY_TAKEN : ENTRY_USERS_OWN;
}

/* Returns 0, the router's error code, or a negative number if there was no answer. */
static int add_entry(const Router *router, int port, int seconds) {
    char outer[NUMBER_SIZE], inner[NUMBER_SIZE], lease[NUMBER_SIZE];
    return UPNP_AddPortMapping(router->urls.controlURL, router->device.first.servicetype,
                               as_text(port, outer), as_text(router->inner_port, inner),
                               router->inner_host, DESCRIPTION, "TCP", NULL,
                               as_text(seconds, lease));
}

static void remove_entry(Router *router) {
    char outer[NUMBER_SIZE];
    if (router->held_port)
        (void)UPNP_DeletePortMapping(router->urls.controlURL, router->device.first.servicetype,
                                     as_text(router->held_port, outer), "TCP", NULL);
    router->held_port = 0;
}

/* Makes or renews the entry for one outer port. It looks first, as some routers would give us a
   port that is someone else's. */
static RouterState forward_port(Router *router, int port) {
    long granted = 0;
    if (port != router->held_port)
        remove_entry(router);
    const EntryKind entry = look_up(router, port, &granted);
    if (entry == ENTRY_USERS_OWN)
        return ROUTER_OPEN;
    if (entry == ENTRY_TAKEN) {
        router->held_port = 0;
        return ROUTER_REFUSED;
    }
    if (is_closed(router))
        return ROUTER_NOT_FOUND;
    int error = add_entry(router, port, LEASE_SECONDS);
    if (error == UPNP_ONLY_PERMANENT_LEASES || error == UPNP_INVALID_ARGS)
        error = add_entry(router, port, 0);
    /* A request may have been obeyed though its answer was lost. And some routers refuse to add
       what they already have. */
    const bool may_exist = error <= 0 || entry == ENTRY_OURS;
    if (may_exist)
        router->held_port = port;
    else
        remove_entry(router); /* a router that cannot look it up may still have it */
    if (error < 0 || !may_exist)
        return error < 0 ? ROUTER_NOT_FOUND : ROUTER_REFUSED;
    if (!is_closed(router) && look_up(router, port, &granted) == ENTRY_OURS && granted > 0)
        router->lease = granted < LEASE_SECONDS ? (int)granted : LEASE_SECONDS;
    return ROUTER_OPEN;
}

/* The game's own port comes first. The others are always the same, so that a later run finds an
   entry that a crash has left. */
static int port_to_try(const Router *router, int attempt) {
    return attempt == 0 ? router->inner_port
                        : FIRST_DYNAMIC_PORT + (router->inner_port + attempt) % DYNAMIC_PORTS;
}

/* `outer` holds the port of the last success, or 0. That port is kept if possible, as the link has
   been sent. Routers disagree on the error for a port that is taken, so any leads to the next. */
static RouterState forward(Router *router, Address *outer) {
    char text[ADDRESS_TEXT_SIZE] = "";
    const int last_port = outer->port;
    Address address;
    const int error =
        UPNP_GetExternalIPAddress(router->urls.controlURL, router->device.first.servicetype, text);
    if (error == UPNPCOMMAND_HTTP_ERROR)
        return ROUTER_NOT_FOUND;
    if (error || !os_address_parse(text, &address) || address_scope(&address) == SCOPE_ANY)
        return ROUTER_NO_ADDRESS;
    if (address_scope(&address) <= SCOPE_STAND_IN)
        return ROUTER_BEHIND_ANOTHER;
    RouterState state = ROUTER_REFUSED;
    for (int i = last_port ? -1 : 0; i < PORTS_TO_TRY && state == ROUTER_REFUSED; i++) {
        address.port = i < 0 ? last_port : port_to_try(router, i);
        state = forward_port(router, address.port);
    }
    if (state == ROUTER_OPEN)
        *outer = address;
    return state;
}

/* The thread ----------------------------------------------------------------------------------- */

static void report(Router *router, RouterState state, const Address *outer) {
    os_monitor_lock(lock);
    router->state = state;
    router->outer = *outer;
    os_monitor_unlock(lock);
}

/* A router that has restarted has forgotten the entry, and may listen at another port. */
static void keep_open(Router *router, Address *outer) {
    bool is_open = true;
    while (!is_closed(router)) {
        const double period = (double)router->lease / RENEWALS_PER_LEASE;
        report(router, is_open ? ROUTER_OPEN : ROUTER_LOST, outer);
        sleep_unless_closed(router, is_open || period < RETRY_PERIOD ? period : RETRY_PERIOD);
        is_open = !is_closed(router) && forward(router, outer) == ROUTER_OPEN;
        if (!is_open && !is_closed(router))
            is_open = discover(router) && forward(router, outer) == ROUTER_OPEN;
    }
}

static void run(void *argument) {
    Router *router = argument;
    Address outer = {0};
    RouterState state = ROUTER_NOT_FOUND;
    if (discover(router)) {
        while (!swap_holder(NULL, router)) /* an earlier one must not remove this one's entry */
            nap();
        state = is_closed(router) ? state : forward(router, &outer);
    }
    if (state == ROUTER_OPEN)
        keep_open(router, &outer);
    else
        report(router, state, &outer);
    remove_entry(router);
    FreeUPNPUrls(&router->urls);
    swap_holder(router, NULL);
    os_monitor_lock(lock);
    while (!router->is_closed)
        os_monitor_wait(lock);
    os_monitor_unlock(lock);
    free(router);
}

static void wait_for_removal(void) {
    while (!swap_holder(NULL, NULL) &&
           os_steady_clock() < closed_at + (os_interrupted() ? INTERRUPTED_EXIT_WAIT : EXIT_WAIT))
        nap();
}

Router *router_open(const Address *inner) {
    if (!lock && (lock = os_monitor_create()))
        (void)atexit(wait_for_removal);
    Router *router = lock ? calloc(1, sizeof *router) : NULL;
    if (!router)
        return NULL;
    router->state = ROUTER_ASKING;
    router->lease = LEASE_SECONDS;
    router->inner_port = inner->port;
    os_address_text(inner, router->inner_host);
    Thread *thread = os_thread_start(run, router);
    if (!thread) {
        free(router);
        return NULL;
    }
    os_thread_detach(thread);
    return router;
}

RouterState router_state(Router *router, Address *outer) {
    os_monitor_lock(lock);
    const RouterState state = router->state;
    *outer = router->outer;
    os_monitor_unlock(lock);
    return state;
}

void router_close(Router *router) {
    if (!router)
        return;
    closed_at = os_steady_clock();
    os_monitor_lock(lock);
    router->is_closed = true;
    os_monitor_wake_all(lock);
    os_monitor_unlock(lock);
}

#else

#include <stddef.h>

Router *router_open(const Address *inner) {
    (void)inner;
    return NULL;
}

RouterState router_state(Router *router, Address *outer) {
    (void)router;
    *outer = (Address){0};
    return ROUTER_UNSUPPORTED;
}

void router_close(Router *router) {
    (void)router;
}

#endif

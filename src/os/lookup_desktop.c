#include "os/socket_api.h"

#include "os/network.h"

#include <stdlib.h>

#ifndef _WIN32
#include <pthread.h>
#endif

struct Lookup {
    long references; /* the thread and the caller. The last to let go frees it */
    AddressList found;
    char name[];
};

static long add_references(Lookup *lookup, long change) {
#ifdef _WIN32
    return InterlockedExchangeAdd(&lookup->references, change) + change;
#else
    return __atomic_add_fetch(&lookup->references, change, __ATOMIC_SEQ_CST);
#endif
}

void os_lookup_end(Lookup *lookup) {
    if (lookup && add_references(lookup, -1) == 0)
        free(lookup);
}

static void resolve_name(Lookup *lookup) {
    const struct addrinfo kind = {.ai_family = AF_UNSPEC, .ai_socktype = SOCK_STREAM};
    struct addrinfo *answers = NULL;
    AddressList *found = &lookup->found;
    if (getaddrinfo(lookup->name, NULL, &kind, &answers) == 0) {
        for (struct addrinfo *at = answers; at && found->count < ADDRESS_LIST_LIMIT;
             at = at->ai_next)
            found->count += address_from_system(at->ai_addr, &found->at[found->count]);
        freeaddrinfo(answers);
    }
    os_lookup_end(lookup);
}

#ifdef _WIN32
static DWORD WINAPI run_thread(void *lookup) {
    resolve_name(lookup);
    return 0;
}

static bool start_thread(Lookup *lookup) {
    HANDLE thread = CreateThread(NULL, 0, run_thread, lookup, 0, NULL);
    if (thread)
        CloseHandle(thread);
    return thread != NULL;
}
#else
static void *run_thread(void *lookup) {
    resolve_name(lookup);
    return NULL;
}

static bool start_thread(Lookup *lookup) {
    pthread_t thread;
    if (pthread_create(&thread, NULL, run_thread, lookup) != 0)
        return false;
    (void)pthread_detach(thread);
    return true;
}
#endif

Lookup *os_lookup_begin(const char *name) {
    const size_t size = strlen(name) + 1;
    Lookup *lookup = calloc(1, sizeof *lookup + size);
    if (!lookup)
        return NULL;
    lookup->references = 2;
    memcpy(lookup->name, name, size);
    socket_api_init();
    if (start_thread(lookup))
        return lookup;
    free(lookup);
    return NULL;
}

bool os_lookup_result(Lookup *lookup, AddressList *list) {
    if (add_references(lookup, 0) > 1)
        return false;
    *list = lookup->found;
    return true;
}

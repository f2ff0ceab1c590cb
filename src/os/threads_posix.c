#define _GNU_SOURCE // NOLINT: the C library asks for this name

#include "os/threads.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

int os_core_count(void) {
#ifdef __linux__ /* taskset or a container may allow fewer than the machine has */
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    const long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (int)count : 1;
}

struct Thread {
    pthread_t id;
};

/* The new thread frees this. */
typedef struct {
    void (*run)(void *);
    void *argument;
} Call;

static void *make_call(void *given) {
    const Call call = *(Call *)given;
    free(given);
    call.run(call.argument);
    return NULL;
}

static bool create_thread(Thread *thread, Call *call) {
    static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGALRM};
    pthread_attr_t attributes;
    sigset_t blocked;
    sigset_t before;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    (void)sigemptyset(&blocked);
    for (size_t i = 0; i < sizeof interrupts / sizeof *interrupts; i++)
        (void)sigaddset(&blocked, interrupts[i]);
    (void)pthread_sigmask(SIG_BLOCK, &blocked, &before); /* the new thread inherits this */
    const bool created = pthread_attr_setstacksize(&attributes, THREAD_STACK_SIZE) == 0 &&
                         pthread_create(&thread->id, &attributes, make_call, call) == 0;
    (void)pthread_sigmask(SIG_SETMASK, &before, NULL);
    (void)pthread_attr_destroy(&attributes);
    return created;
}

Thread *os_thread_start(void (*run)(void *), void *argument) {
    Thread *thread = malloc(sizeof *thread);
    Call *call = malloc(sizeof *call);
    if (thread && call) {
        *call = (Call){run, argument};
        if (create_thread(thread, call))
            return thread;
    }
    free(thread);
    free(call);
    return NULL;
}

void os_thread_join(Thread *thread) {
    (void)pthread_join(thread->id, NULL);
    free(thread);
}

void os_thread_detach(Thread *thread) {
    (void)pthread_detach(thread->id);
    free(thread);
}

struct Monitor {
    pthread_mutex_t mutex;
    pthread_cond_t condition;
};

Monitor *os_monitor_create(void) {
    Monitor *monitor = malloc(sizeof *monitor);
    if (monitor && pthread_mutex_init(&monitor->mutex, NULL) == 0) {
        if (pthread_cond_init(&monitor->condition, NULL) == 0)
            return monitor;
        (void)pthread_mutex_destroy(&monitor->mutex);
    }
    free(monitor);
    return NULL;
}

void os_monitor_destroy(Monitor *monitor) {
    if (!monitor)
        return;
    (void)pthread_cond_destroy(&monitor->condition);
    (void)pthread_mutex_destroy(&monitor->mutex);
    free(monitor);
}

void os_monitor_lock(Monitor *monitor) {
    (void)pthread_mutex_lock(&monitor->mutex);
}

void os_monitor_unlock(Monitor *monitor) {
    (void)pthread_mutex_unlock(&monitor->mutex);
}

void os_monitor_wait(Monitor *monitor) {
    (void)pthread_cond_wait(&monitor->condition, &monitor->mutex);
}

void os_monitor_wake_all(Monitor *monitor) {
    (void)pthread_cond_broadcast(&monitor->condition);
}

#include "os/threads.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdlib.h>

int os_core_count(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors;
}

/* The new thread frees this. */
typedef struct {
    void (*run)(void *);
    void *argument;
} Call;

static DWORD WINAPI make_call(void *given) {
    const Call call = *(Call *)given;
    free(given);
    call.run(call.argument);
    return 0;
}

/* A pointer to a Thread is the system's handle. */
Thread *os_thread_start(void (*run)(void *), void *argument) {
    Call *call = malloc(sizeof *call);
    if (!call)
        return NULL;
    *call = (Call){run, argument};
    HANDLE thread = CreateThread(NULL, THREAD_STACK_SIZE, make_call, call,
                                 STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (!thread)
        free(call);
    return thread;
}

void os_thread_join(Thread *thread) {
    WaitForSingleObject(thread, INFINITE);
    CloseHandle(thread);
}

void os_thread_detach(Thread *thread) {
    CloseHandle(thread);
}

struct Monitor {
    SRWLOCK lock;
    CONDITION_VARIABLE condition;
};

Monitor *os_monitor_create(void) {
    Monitor *monitor = malloc(sizeof *monitor);
    if (monitor) {
        InitializeSRWLock(&monitor->lock);
        InitializeConditionVariable(&monitor->condition);
    }
    return monitor;
}

void os_monitor_destroy(Monitor *monitor) {
    free(monitor);
}

void os_monitor_lock(Monitor *monitor) {
    AcquireSRWLockExclusive(&monitor->lock);
}

void os_monitor_unlock(Monitor *monitor) {
    ReleaseSRWLockExclusive(&monitor->lock);
}

void os_monitor_wait(Monitor *monitor) {
    SleepConditionVariableSRW(&monitor->condition, &monitor->lock, INFINITE, 0);
}

void os_monitor_wake_all(Monitor *monitor) {
    WakeAllConditionVariable(&monitor->condition);
}

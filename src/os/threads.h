/* Threads, and a lock to share data between them. The browser build has neither. */
#ifndef PONG_OS_THREADS_H
#define PONG_OS_THREADS_H

/* Left to itself, musl gives a thread 128 kB of stack, and macOS 512 kB. */
enum { THREAD_STACK_SIZE = 4 << 20 };

/* How many threads of this process can run at once. At least 1. */
int os_core_count(void);

typedef struct Thread Thread;

/* Calls `run` on a new thread, which leaves Ctrl-C to the main one. NULL if the system refuses.
   Otherwise call os_thread_join, which waits for its end, or os_thread_detach, which does not. */
Thread *os_thread_start(void (*run)(void *), void *argument);
void os_thread_join(Thread *thread);
void os_thread_detach(Thread *thread);

/* A mutex and a condition variable. */
typedef struct Monitor Monitor;

Monitor *os_monitor_create(void);          /* or NULL */
void os_monitor_destroy(Monitor *monitor); /* it may be NULL */
void os_monitor_lock(Monitor *monitor);
void os_monitor_unlock(Monitor *monitor);

/* Unlocks, sleeps until os_monitor_wake_all or for no reason, and locks again. */
void os_monitor_wait(Monitor *monitor);
void os_monitor_wake_all(Monitor *monitor);

#endif

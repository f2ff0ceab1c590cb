#include "run/jobs.h"

#include "os/threads.h"

#include <stdlib.h>
#include <string.h>

/* Finished results wait in slots for earlier ones. When no slot is free, the workers wait too. */
enum { SLOTS_PER_WORKER = 16 };

/* Job n has slot n % slot_count, from when it begins until it is collected. */
typedef struct {
    const Jobs *jobs;
    int slot_count;
    char *results;
    Monitor *monitor; /* guards the rest */
    bool *is_ready;
    int64_t begun, collected;
    bool is_stopped;
} Queue;

typedef struct {
    Queue *queue;
    void *scratch;
    Thread *thread; /* NULL for the caller's */
} Worker;

static void *result_of(const Queue *queue, int64_t number) {
    return queue->results + (size_t)(number % queue->slot_count) * queue->jobs->result_size;
}

static void collect_ready_results(Queue *queue) {
    const Jobs *jobs = queue->jobs;
    while (!queue->is_stopped && queue->is_ready[queue->collected % queue->slot_count]) {
        const int64_t number = queue->collected++;
        queue->is_ready[number % queue->slot_count] = false;
        queue->is_stopped = !jobs->collect(jobs->context, number, result_of(queue, number));
        os_monitor_wake_all(queue->monitor);
    }
}

/* Whoever ends the oldest job collects, so no thread is woken just for that. */
static void work(void *argument) {
    const Worker *worker = argument;
    Queue *queue = worker->queue;
    const Jobs *jobs = queue->jobs;
    os_monitor_lock(queue->monitor);
    while (!queue->is_stopped && queue->begun < jobs->count) {
        if (queue->begun - queue->collected == queue->slot_count) {
            os_monitor_wait(queue->monitor);
            continue;
        }
        const int64_t number = queue->begun++;
        os_monitor_unlock(queue->monitor);
        void *result = memset(result_of(queue, number), 0, jobs->result_size);
        jobs->run(jobs->context, number, worker->scratch, result);
        os_monitor_lock(queue->monitor);
        queue->is_ready[number % queue->slot_count] = true;
        collect_ready_results(queue);
    }
    os_monitor_unlock(queue->monitor);
}

/* If the system refuses a thread, the others do its share. */
static void work_together(Worker *workers, int count) {
    for (int i = 1; i < count; i++)
        workers[i].thread = os_thread_start(work, &workers[i]);
    work(&workers[0]);
    for (int i = 1; i < count; i++) {
        if (workers[i].thread)
            os_thread_join(workers[i].thread);
    }
}

bool jobs_run(const Jobs *jobs, Error *error) {
    const int wanted = jobs->workers > 0 ? jobs->workers : os_core_count();
    const int count = wanted < jobs->count ? wanted : (int)jobs->count;
    if (count < 1)
        return true;
    Queue queue = {jobs, count > 1 ? count * SLOTS_PER_WORKER : 1, .monitor = os_monitor_create()};
    queue.results = calloc((size_t)queue.slot_count, jobs->result_size);
    queue.is_ready = calloc((size_t)queue.slot_count, sizeof *queue.is_ready);
    Worker *workers = calloc((size_t)count, sizeof *workers);
    bool has_memory = queue.monitor && queue.results && queue.is_ready && workers;
    for (int i = 0; has_memory && i < count; i++) {
        workers[i] = (Worker){&queue, .scratch = calloc(1, jobs->scratch_size)};
        has_memory = workers[i].scratch != NULL;
    }
    if (has_memory)
        work_together(workers, count);
    for (int i = 0; workers && i < count; i++)
        free(workers[i].scratch);
    free(workers);
    free(queue.is_ready);
    free(queue.results);
    os_monitor_destroy(queue.monitor);
    return has_memory || error_set(error, "pong: out of memory");
}

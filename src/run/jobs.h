/* Runs numbered jobs on several threads, and hands their results over in order, so that the number
   of threads changes no output. Memory does not grow with the number of jobs. In a browser they
   run in turn. */
#ifndef PONG_RUN_JOBS_H
#define PONG_RUN_JOBS_H

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

typedef struct {
    int64_t count;
    int workers; /* as --jobs: 0 is one for each core, and 1 starts no thread */
    void *context;
    size_t result_size;  /* neither size may be 0 */
    size_t scratch_size; /* for what is too large for a stack */

    /* Does job `number`, from 0 up, and fills `result`, which starts zeroed. Several run at once,
       and beside `collect`, so whatever they share and change needs a lock, the terminal included.
       `scratch` is the thread's own: zeroed at first, and then as its last job left it. A long job
       should watch os_interrupted. */
    void (*run)(void *context, int64_t number, void *scratch, void *result);

    /* Takes each result, in order and one at a time, but on any thread. If it returns false, no
       more jobs begin and later results are dropped, so a result should own no memory. */
    bool (*collect)(void *context, int64_t number, void *result);
} Jobs;

/* Returns when every job that began has ended. False, with none begun, if memory is short. */
bool jobs_run(const Jobs *jobs, Error *error);

#endif

#include "run/jobs.h"

#include <stdlib.h>
#include <string.h>

bool jobs_run(const Jobs *jobs, Error *error) {
    void *result = malloc(jobs->result_size);
    void *scratch = calloc(1, jobs->scratch_size);
    const bool has_memory = result && scratch;
    for (int64_t number = 0; has_memory && number < jobs->count; number++) {
        memset(result, 0, jobs->result_size);
        jobs->run(jobs->context, number, scratch, result);
        if (!jobs->collect(jobs->context, number, result))
            break;
    }
    free(result);
    free(scratch);
    return has_memory || error_set(error, "pong: out of memory");
}

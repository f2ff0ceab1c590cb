/* Windows cannot say whether a pipe is ready, so a thread for each stream does the waiting. */
#include "os/os.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdbool.h>
#include <string.h>

typedef struct {
    DWORD stream_id;
    HANDLE requested, done; /* while `done` is set, the main thread owns the fields below */
    bool ended;
    DWORD start, end;
    char bytes[4096];
} Worker;

static Worker input = {.stream_id = STD_INPUT_HANDLE};
static Worker output = {.stream_id = STD_OUTPUT_HANDLE};

static bool transfer(Worker *worker) {
    HANDLE stream = GetStdHandle(worker->stream_id);
    DWORD count = 0;
    if (worker->stream_id == STD_INPUT_HANDLE)
        return ReadFile(stream, worker->bytes, sizeof worker->bytes, &worker->end, NULL) &&
               worker->end > 0;
    for (; worker->start < worker->end; worker->start += count) {
        if (!WriteFile(stream, worker->bytes + worker->start, worker->end - worker->start, &count,
                       NULL))
            return false;
    }
    return true;
}

static DWORD WINAPI run_worker(void *context) {
    Worker *worker = context;
    while (WaitForSingleObject(worker->requested, INFINITE) == WAIT_OBJECT_0) {
        worker->ended = !transfer(worker);
        SetEvent(worker->done);
    }
    return 0;
}

static StreamState await(Worker *worker, int wait_ms) {
    if (!worker->done) {
        worker->requested = CreateEventW(NULL, FALSE, FALSE, NULL);
        worker->done = CreateEventW(NULL, TRUE, TRUE, NULL);
        worker->ended = !worker->requested || !CreateThread(NULL, 0, run_worker, worker, 0, NULL);
    }
    const DWORD result = WaitForSingleObject(worker->done, (DWORD)wait_ms);
    if (result == WAIT_TIMEOUT)
        return STREAM_WAITING;
    return result != WAIT_OBJECT_0 || worker->ended ? STREAM_ENDED : STREAM_READY;
}

static void start_transfer(Worker *worker, size_t size) {
    worker->start = 0;
    worker->end = (DWORD)size;
    ResetEvent(worker->done);
    SetEvent(worker->requested);
}

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

StreamState os_stdin_read(char *bytes, size_t *size, int wait_ms) {
    StreamState state = await(&input, wait_ms);
    if (state == STREAM_READY && input.start == input.end) {
        start_transfer(&input, 0);
        state = await(&input, wait_ms);
    }
    *size = state == STREAM_READY ? smaller(*size, input.end - input.start) : 0;
    if (*size > 0) {
        memcpy(bytes, input.bytes + input.start, *size);
        input.start += (DWORD)*size;
    }
    return state;
}

StreamState os_stdout_write(const char *bytes, size_t *size, int wait_ms) {
    const StreamState state = await(&output, wait_ms);
    *size = state == STREAM_READY ? smaller(*size, sizeof output.bytes) : 0;
    if (*size > 0) {
        memcpy(output.bytes, bytes, *size);
        start_transfer(&output, *size);
    }
    return state;
}

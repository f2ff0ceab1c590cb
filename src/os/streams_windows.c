/* Windows cannot say whether a pipe is ready, so a thread for each stream does the waiting. */
#include "os/os.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdbool.h>
#include <string.h>

typedef struct {
    DWORD which;
    HANDLE asked, done; /* while `done` is set, the fields below are the caller's */
    bool ended;
    DWORD start, end;
    char bytes[4096];
} Worker;

static Worker input = {.which = STD_INPUT_HANDLE};
static Worker output = {.which = STD_OUTPUT_HANDLE};

static bool transfer(Worker *worker) {
    HANDLE stream = GetStdHandle(worker->which);
    DWORD count = 0;
    if (worker->which == STD_INPUT_HANDLE)
        return ReadFile(stream, worker->bytes, sizeof worker->bytes, &worker->end, NULL) &&
               worker->end > 0;
    for (; worker->start < worker->end; worker->start += count) {
        if (!WriteFile(stream, worker->bytes + worker->start, worker->end - worker->start, &count,
                       NULL))
            return false;
    }
    return true;
}

static DWORD WINAPI work(void *context) {
    Worker *worker = context;
    while (WaitForSingleObject(worker->asked, INFINITE) == WAIT_OBJECT_0) {
        worker->ended = !transfer(worker);
        SetEvent(worker->done);
    }
    return 0;
}

static StreamState await(Worker *worker, int wait_ms) {
    if (!worker->done) {
        worker->asked = CreateEventW(NULL, FALSE, FALSE, NULL);
        worker->done = CreateEventW(NULL, TRUE, TRUE, NULL);
        worker->ended = !worker->asked || !CreateThread(NULL, 0, work, worker, 0, NULL);
    }
    const DWORD result = WaitForSingleObject(worker->done, (DWORD)wait_ms);
    if (result == WAIT_TIMEOUT)
        return STREAM_WAITING;
    return result != WAIT_OBJECT_0 || worker->ended ? STREAM_ENDED : STREAM_READY;
}

static void ask(Worker *worker, size_t size) {
    worker->start = 0;
    worker->end = (DWORD)size;
    ResetEvent(worker->done);
    SetEvent(worker->asked);
}

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

StreamState os_stdin_read(char *bytes, size_t *size, int wait_ms) {
    StreamState state = await(&input, wait_ms);
    if (state == STREAM_READY && input.start == input.end) {
        ask(&input, 0);
        state = await(&input, wait_ms);
    }
    *size = state == STREAM_READY ? least(*size, input.end - input.start) : 0;
    if (*size > 0) {
        memcpy(bytes, input.bytes + input.start, *size);
        input.start += (DWORD)*size;
    }
    return state;
}

StreamState os_stdout_write(const char *bytes, size_t *size, int wait_ms) {
    const StreamState state = await(&output, wait_ms);
    *size = state == STREAM_READY ? least(*size, sizeof output.bytes) : 0;
    if (*size > 0) {
        memcpy(output.bytes, bytes, *size);
        ask(&output, *size);
    }
    return state;
}

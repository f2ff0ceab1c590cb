#define _XOPEN_SOURCE 700 // NOLINT: the C library asks for this name

#include "os/os.h"

#include <errno.h>
#include <iconv.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdint.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

// NOLINTNEXTLINE(readability-non-const-parameter): Windows writes to them
void os_init(int *count, char ***arguments) {
    (void)count;
    (void)arguments;
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
}

void os_give_back_large_blocks(int bytes) {
    (void)bytes;
#ifdef __GLIBC__
    (void)mallopt(M_MMAP_THRESHOLD, bytes);
#endif
}

static atomic_int interruption; /* the first signal's number, or 0 */

static long long cpu_milliseconds(void) {
    struct timespec used = {0};
    (void)clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    return used.tv_sec * 1000LL + used.tv_nsec / 1000000;
}

static void set_handler(int number, void (*handler)(int)) {
    /* SA_RESTART lets a write to a slow reader finish, so that the output ends on a whole line. */
    struct sigaction action = {.sa_flags = SA_RESTART};
    action.sa_handler = handler;
    (void)sigfillset(&action.sa_mask);
    (void)sigaction(number, &action, NULL);
}

/* Runs at the first signal, and then once a second on SIGALRM, to kill a process that does not stop
   by itself. */
static void on_interrupt(int number) {
    static int seconds;
    static long long used;
    if (interruption && number != SIGALRM)
        return;
    const int cause = errno;
    const long long now = cpu_milliseconds();
    if (!interruption) {
        interruption = number;
        set_handler(SIGALRM, on_interrupt);
    } else if (now - used < INTERRUPT_BUSY_MS || ++seconds == INTERRUPT_TIMEOUT_SECONDS) {
        set_handler(interruption, SIG_DFL);
        (void)raise(interruption);
    }
    used = now;
    (void)alarm(1);
    errno = cause;
}

void os_catch_interrupts(void) {
    struct sigaction hangup;
    set_handler(SIGINT, on_interrupt);
    set_handler(SIGTERM, on_interrupt);
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN) /* as under nohup */
        set_handler(SIGHUP, on_interrupt);
}

bool os_interrupted(void) {
    return interruption != 0;
}

bool os_has_terminal(void) {
    return isatty(STDERR_FILENO) != 0;
}

double os_wall_clock(void) {
    struct timespec now;
    (void)timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double os_steady_clock(void) {
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

bool os_random(void *bytes, size_t size) {
    FILE *source = fopen("/dev/urandom", "rb");
    if (!source)
        return false;
    (void)setvbuf(source, NULL, _IONBF, 0);
    const bool filled = fread(bytes, 1, size, source) == size;
    (void)fclose(source);
    return filled;
}

#ifndef __EMSCRIPTEN__ /* the browser build uses encoding_web.c */
bool os_to_utf8(Encoding encoding, const void *bytes, size_t *size, char *out) {
    static const char *const names[] = {[ENCODING_UTF8] = "UTF-8",
                                        [ENCODING_UTF16_LITTLE] = "UTF-16LE",
                                        [ENCODING_UTF16_BIG] = "UTF-16BE",
                                        [ENCODING_WINDOWS_1252] = "CP1252"};
    static const char replacement[] = {'\xEF', '\xBF', '\xBD'};
    const bool is_wide = encoding == ENCODING_UTF16_LITTLE || encoding == ENCODING_UTF16_BIG;
    iconv_t converter = iconv_open("UTF-8", names[encoding]);
    if ((intptr_t)converter == -1)
        return false;
    union { /* iconv only reads its input, but does not declare it const */
        const void *given;
        char *next;
    } in = {bytes};
    char *end = out;
    size_t left = *size;
    size_t room = UTF8_GROWTH * left;
    while (left > 0 && iconv(converter, &in.next, &left, &end, &room) == (size_t)-1) {
        const size_t bad = is_wide && left > 1 ? 2 : 1;
        memcpy(end, replacement, sizeof replacement);
        end += sizeof replacement;
        room -= sizeof replacement;
        in.next += bad;
        left -= bad;
    }
    iconv_close(converter);
    *size = (size_t)(end - out);
    return true;
}
#endif

/* What differs between operating systems, for the process itself: its arguments, signals, clocks,
   standard streams and text conversion. Call os_init first. files.h, which this includes, has
   files and folders, and sockets.h has the network. */
#ifndef PONG_OS_OS_H
#define PONG_OS_OS_H

#include "os/files.h"

/* Converts the arguments of main to UTF-8, and prepares the standard streams: they reach the
   terminal if there is one, and a closed pipe or a full disk fails a write rather than killing the
   process. */
void os_init(int *count, char ***arguments);

/* From now on SIGINT, SIGTERM and SIGHUP only make os_interrupted true. The signal still kills a
   process that then spends a second waiting, as on a full pipe, or ten seconds working. */
void os_catch_interrupts(void);
bool os_interrupted(void);

enum {
    INTERRUPT_TIMEOUT_SECONDS = 10,
    INTERRUPT_BUSY_MS = 50 /* with less CPU time than this in a second, the process is waiting */
};

/* From now on, a freed block of at least `bytes` goes back to the system, if the C library can be
   told so. Otherwise it stays in the process, as a hole that the next block may not fit. */
void os_give_back_large_blocks(int bytes);

/* Is standard error a terminal? */
bool os_has_terminal(void);

/* Seconds since 1970. */
double os_wall_clock(void);

/* Seconds on a monotonic clock, from an arbitrary start. */
double os_steady_clock(void);

/* Fills `bytes` from the system's secure random generator. False if that is not available. */
bool os_random(void *bytes, size_t size);

typedef enum {
    STREAM_READY,
    STREAM_WAITING, /* the wait ran out, or a signal came */
    STREAM_ENDED    /* the other end has closed */
} StreamState;

/* Reads up to `*size` bytes of standard input, and sets `*size` to how many came. Waits at most
   `wait_ms`, which may be 0, and bypasses the C library's buffer. */
StreamState os_stdin_read(char *bytes, size_t *size, int wait_ms);

/* The same for writing to standard output. With a `*size` of 0, it is STREAM_READY once all earlier
   bytes are written and there is room for more. */
StreamState os_stdout_write(const char *bytes, size_t *size, int wait_ms);

typedef enum {
    ENCODING_UTF8,
    ENCODING_UTF16_LITTLE,
    ENCODING_UTF16_BIG,
    ENCODING_WINDOWS_1252
} Encoding;

enum { UTF8_GROWTH = 3 }; /* text is at most this many times as long in UTF-8 */

/* Converts `*size` bytes to UTF-8 in `out`, which must hold UTF8_GROWTH times as many, and sets
   `*size` to the new length. Invalid bytes become a replacement character. False if the system
   cannot convert from the encoding. */
bool os_to_utf8(Encoding encoding, const void *bytes, size_t *size, char *out);

#endif

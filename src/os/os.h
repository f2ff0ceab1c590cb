/* The few things that differ between operating systems. Every path is UTF-8. */
#ifndef PONG_OS_OS_H
#define PONG_OS_OS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

/* Asks the compiler to check a printf-like function's arguments, where it can. */
#if defined(__MINGW32__)
#define OS_PRINTF(at) __attribute__((format(gnu_printf, at, (at) + 1)))
#elif defined(__GNUC__)
#define OS_PRINTF(at) __attribute__((format(printf, at, (at) + 1)))
#else
#define OS_PRINTF(at)
#endif

/* Makes the arguments of main UTF-8, and prepares the standard streams: they reach the terminal if
   there is one, and a closed pipe or a full disk is an error that we see. */
void os_init(int *count, char ***arguments);

/* Like fopen. */
FILE *os_open(const char *path, const char *mode);

/* Replaces a file's contents by writing a sibling and renaming it, so that a crash leaves either
   the old file or the new one. False, with errno set, leaves the old one. */
bool os_replace_file(const char *path, const char *bytes, size_t size);

/* Is standard error a terminal? */
bool os_has_terminal(void);

/* Wall-clock seconds since 1970. */
double os_clock(void);

#endif

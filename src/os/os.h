/* The few things that differ between operating systems. Every path is UTF-8. */
#ifndef PONG_OS_OS_H
#define PONG_OS_OS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

/* Makes the arguments of main UTF-8, and prepares the standard streams: they reach the terminal if
   there is one, and a closed pipe or a full disk is an error that we see. */
void os_init(int *count, char ***arguments);

/* From now on SIGINT, SIGTERM and SIGHUP only ask the run to stop, which os_interrupted reports. If
   it then spends a second waiting, as on a full pipe, or ten working, the signal ends it after
   all. */
void os_catch_interrupts(void);
bool os_interrupted(void);

enum { INTERRUPT_TIMEOUT_SECONDS = 10, INTERRUPT_BUSY_MS = 50 /* of CPU time in a second */ };

/* Is standard error a terminal? */
bool os_has_terminal(void);

/* Wall-clock seconds since 1970. */
double os_wall_clock(void);

/* Seconds since some moment, on a clock that is never set. */
double os_steady_clock(void);

/* Fills `bytes` from the system's source of secrets. False if it has none to give. */
bool os_random(void *bytes, size_t size);

/* Like fopen. */
FILE *os_open(const char *path, const char *mode);

/* Opens a file to add to its end, and makes it if it is missing. Until it is closed, others can
   read it, but this call fails for them with EBUSY. NULL sets errno. */
FILE *os_open_exclusive(const char *path);

/* Opens what os_is_stream is true of, to write to it. NULL sets errno. */
FILE *os_open_stream(const char *path);

/* Cuts a file to no bytes. False sets errno. */
bool os_empty_file(FILE *file);

/* Is it a pipe, a device, or a descriptor that we were given, as /dev/stdout is? Those can only be
   added to, and never emptied or replaced. */
bool os_is_stream(const char *path);

typedef enum {
    FILE_IS_MISSING,
    FILE_IS_PLAIN,
    FILE_IS_READ_ONLY,  /* even if root could write to it */
    FILE_IS_SPECIAL,    /* a folder, pipe or device */
    FILE_IS_UNREACHABLE /* opening it says why */
} FileKind;

/* What a path leads to, through any symbolic links. It never waits, even for a pipe. */
FileKind os_file_kind(const char *path);

/* Do two paths lead to one file on a disk, whether or not it exists yet? NULL is standard output.
   Pipes and devices hold nothing that could be overwritten, and never count. */
bool os_same_file(const char *first, const char *second);

/* Could the path be opened for writing? It is left as it was. False sets errno. */
bool os_can_write(const char *path);

/* Replaces a plain or missing file by writing a sibling and renaming it, so that a crash leaves the
   old file or the new one. A symbolic link stays one. False, with errno set, leaves the old one. */
bool os_replace_file(const char *path, const char *bytes, size_t size);

/* Renames a file, in place of any that has the new name. False sets errno. */
bool os_rename(const char *from, const char *to);

typedef union {
    int folder;  /* POSIX */
    void *mutex; /* Windows */
} FileLock;

enum { LOCK_TIMEOUT_MS = 500 };

/* Takes a turn at changing a file, until os_unlock or the end of the process. False if another
   keeps its turn for too long. Where the system has no locks, everyone's turn is now. */
bool os_lock(const char *path, FileLock *lock);
void os_unlock(FileLock lock);

/* The path of `name` in the folder where programs keep the user's data, if there is one. It is
   where SDL_GetPrefPath looks, but needs no SDL and makes no folder. */
bool os_data_path(const char *name, char *path, size_t size);

#endif
